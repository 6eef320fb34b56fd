"""The log, which must hold no secret, whoever writes to it."""

import logging
import re

import discord

# aiohttp's errors quote the URL of the request, and discord.py logs some of them whole.
_TOKEN_IN_URL = re.compile(r"(/(?:interactions|webhooks)/\d+/)[\w.-]+")
_DICE_SEED = re.compile(r"\b[0-9a-f]{32}\b")


class _Redacting(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("{asctime} {levelname} {name}: {message}", style="{")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        text = super().format(record).replace(self._token, "[token]")
        return _DICE_SEED.sub("[seed]", _TOKEN_IN_URL.sub(r"\1[token]", text))


def start_logging(token: str) -> None:
    discord.utils.setup_logging(formatter=_Redacting(token))
    logging.getLogger("alembic").setLevel(logging.WARNING)  # it narrates every start

"""Run a bot against the stand-in: `python -P launcher.py URL module:function [argument ...]`.

It is run as a script, so that none of the stand-in's own code weighs on the bot's process.
"""

import pkgutil
import sys

import aiohttp
import discord
from discord.backoff import ExponentialBackoff
from discord.gateway import DiscordWebSocket
from yarl import URL


def point_discord_at(url):
    discord.http.Route.BASE = str(url / "api")
    DiscordWebSocket.DEFAULT_GATEWAY = url.with_scheme("ws") / "gateway"

    async def identify_at_once(self, shard_id, *, initial=False):
        """Discord wants 5 s between shards; the stand-in does not."""

    discord.Client.before_identify_hook = identify_at_once


def shorten_backoffs():
    """The stand-in's outages last a number of attempts, so waiting longer would show nothing."""
    delay = ExponentialBackoff.delay
    ExponentialBackoff.delay = lambda self: delay(self) / 1000


def refuse_all_but(url):
    """Stop aiohttp, discord.py's only way out, before it looks up or dials anything else."""
    connect = aiohttp.TCPConnector.connect

    async def guarded(self, request, *arguments, **options):
        if (request.url.host, request.url.port) != (url.host, url.port):
            raise RuntimeError(f"{request.url.origin()} is not the stand-in")
        return await connect(self, request, *arguments, **options)

    aiohttp.TCPConnector.connect = guarded


if __name__ == "__main__":
    _, address, target, *arguments = sys.argv
    point_discord_at(URL(address))
    shorten_backoffs()
    refuse_all_but(URL(address))
    sys.argv = [target, *arguments]
    sys.exit(pkgutil.resolve_name(target)())

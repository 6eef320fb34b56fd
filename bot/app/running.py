"""Running the bot on Discord until it is told to stop."""

import asyncio
import gc
import logging
import multiprocessing
import signal
import sys
from contextlib import suppress
from pathlib import Path

import discord

from bot.app.client import RefereeClient
from bot.app.process_log import start_logging
from bot.app.settings import Settings
from bot.app.steady_client import UntrustedCertificate
from bot.chat.sending.responder import Undelivered
from bot.host_error import HostError
from bot.storage.upkeep import is_outdated, migrate, sole_use

if sys.platform == "win32":
    from asyncio import run as run_loop
else:
    from uvloop import run as run_loop

log = logging.getLogger(__name__)

TOKEN_HELP = (
    "copy the bot's token from https://discord.com/developers/applications (Bot, Reset Token) "
    "into DISCORD_TOKEN, in the environment or in .env"
)
CERTIFICATE_HELP = (
    "on macOS, run Install Certificates.command in Python's folder under Applications; elsewhere, "
    "check the clock, and install the system's root certificates or name a file of them in "
    "SSL_CERT_FILE"
)


def host(settings: Settings) -> None:
    token = settings.discord_token.get_secret_value().strip() if settings.discord_token else ""
    if not token:
        raise HostError(f"There is no token: {TOKEN_HELP}, or try `referee demo` without one.")
    try:
        with sole_use(settings.database_path):
            if is_outdated(settings.database_path):
                _migrate_apart(settings.database_path, token)
            start_logging(token)
            migrate(settings.database_path)
            _calm_the_collector()
            run_loop(_run(RefereeClient(settings.database_path), token))
    except (discord.DiscordException, UntrustedCertificate) as error:
        raise HostError(_explain(error)) from None


def _migrate_apart(path: Path, token: str) -> None:
    """In a process of its own, which takes Alembic's 10 MB with it."""
    child = multiprocessing.Process(target=_migrate_or_exit, args=(path, token))
    child.start()
    child.join()
    if child.exitcode:
        raise HostError(f"Migrating {path} did not finish, and the referee has not started.")


def _migrate_or_exit(path: Path, token: str) -> None:
    start_logging(token)
    try:
        migrate(path)
    except HostError as error:
        sys.exit(str(error))


def _calm_the_collector() -> None:
    """With its defaults, looking for garbage takes half of the time in a burst of taps."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(10_000, 1, 10)


def _explain(error: BaseException) -> str:
    match error:
        case discord.GatewayNotFound(__cause__=discord.HTTPException() as cause):
            return _explain(cause)
        # The last two are how a token that is reset while the bot runs comes to light.
        case (
            discord.LoginFailure()
            | discord.ConnectionClosed(code=4004)
            | discord.HTTPException(status=401)
        ):
            return f"Discord rejected the token: {TOKEN_HELP}."
        case discord.ConnectionClosed(code=code):
            return f"Discord closed the connection (code {code}): start the referee again."
        case discord.HTTPException():
            return f"Discord turned the referee away ({Undelivered(error)}): try again later."
        case UntrustedCertificate():
            return f"Python cannot verify Discord's certificate ({error}): {CERTIFICATE_HELP}."
    raise error


async def _run(client: RefereeClient, token: str) -> None:
    stop = asyncio.Event()
    for each in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # on Windows, Ctrl+C arrives as a cancellation
            asyncio.get_running_loop().add_signal_handler(each, stop.set)
    async with client:
        connecting = asyncio.create_task(client.start(token))
        connecting.add_done_callback(lambda _: stop.set())
        await stop.wait()
        log.info("Stopping")
        connecting.cancel()  # shards that are connected go on serving until the client closes
        with suppress(asyncio.CancelledError):
            await connecting
    log.info("Stopped")

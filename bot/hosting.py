"""Running the bot on Discord until it is told to stop."""

import asyncio
import gc
import logging
import signal
from contextlib import suppress

import discord

from bot.client import RefereeClient
from bot.logs import start_logging
from bot.settings import HostError, Settings
from bot.storage.upkeep import migrate, sole_use
from bot.transport.responder import DISCORD_FAILURES, Undelivered

log = logging.getLogger(__name__)

TOKEN_HELP = (
    "copy the bot's token from https://discord.com/developers/applications (Bot, Reset Token) "
    "into DISCORD_TOKEN, in the environment or in .env"
)
LOGINS_TO_SPARE = 500


def host(settings: Settings) -> None:
    token = settings.discord_token.get_secret_value().strip() if settings.discord_token else ""
    if not token:
        raise HostError(f"There is no token: {TOKEN_HELP}, or try `referee demo` without one.")
    start_logging(token)
    try:
        with sole_use(settings.database_path):
            migrate(settings.database_path)
            _calm_the_collector()
            asyncio.run(_run(RefereeClient(settings.database_path), token))
    except (
        discord.LoginFailure,
        discord.ConnectionClosed,
        discord.GatewayNotFound,
        *DISCORD_FAILURES,
    ) as error:
        raise HostError(_explain(error)) from None


def _calm_the_collector() -> None:
    """With its defaults, looking for garbage takes half of the time in a burst of taps."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(10_000, 1, 10)


def _explain(error: Exception) -> str:
    match error:
        # The gateway says so when the token is reset while the bot runs.
        case discord.LoginFailure() | discord.ConnectionClosed(code=4004):
            return f"Discord rejected the token: {TOKEN_HELP}."
        case discord.ConnectionClosed(code=code):
            return f"Discord closed the connection (code {code}): start the referee again."
        case discord.HTTPException(status=status) if status < 500:
            return f"Discord turned the referee away ({Undelivered(error)}): try again later."
    return "Discord cannot be reached: check the network and try again."


async def _run(client: RefereeClient, token: str) -> None:
    stop = asyncio.Event()
    for each in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # on Windows, Ctrl+C arrives as a cancellation
            asyncio.get_running_loop().add_signal_handler(each, stop.set)
    async with client:
        connecting = asyncio.create_task(_connect(client, token))
        connecting.add_done_callback(lambda _: stop.set())
        await stop.wait()
        log.info("Stopping")
        connecting.cancel()  # shards that are connected go on serving until the client closes
        with suppress(asyncio.CancelledError):
            await connecting
    log.info("Stopped")


async def _connect(client: RefereeClient, token: str) -> None:
    await client.login(token)
    await _ration_logins(client)
    await client.connect()


async def _ration_logins(client: RefereeClient) -> None:
    """Discord resets the token of a bot that uses up its logins, as a crash loop would."""
    shards, _, limit = await client.http.get_bot_gateway()
    if limit["remaining"] < LOGINS_TO_SPARE:
        starts_left = limit["remaining"] // shards  # each shard logs in
        pause = limit["reset_after"] / 1000 / max(1, starts_left - 1)
        log.warning("Only %d logins are left today, so waiting %.0f s", limit["remaining"], pause)
        await asyncio.sleep(pause)

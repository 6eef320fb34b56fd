"""Running the bot on Discord until it is told to stop."""

import asyncio
import logging
import signal
from contextlib import suppress

import aiohttp
import discord

from bot.client import RefereeClient
from bot.settings import HostError, Settings
from bot.storage.upkeep import migrate

log = logging.getLogger(__name__)

TOKEN_HELP = (
    "copy the bot's token from https://discord.com/developers/applications (Bot, Reset Token) "
    "into DISCORD_TOKEN, in the environment or in .env"
)
LOGINS_TO_SPARE = 500


def host(settings: Settings) -> None:
    if settings.discord_token is None:
        raise HostError(f"There is no token: {TOKEN_HELP}, or try `referee demo` without one.")
    migrate(settings.database_path)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # there is no voice here
    discord.utils.setup_logging()
    try:
        asyncio.run(
            _run(RefereeClient(settings.database_path), settings.discord_token.get_secret_value())
        )
    except discord.LoginFailure:
        raise HostError(f"Discord rejected the token: {TOKEN_HELP}.") from None
    except (aiohttp.ClientError, discord.DiscordServerError, TimeoutError):
        raise HostError("Discord cannot be reached: check the network and try again.") from None


async def _run(client: RefereeClient, token: str) -> None:
    stop = asyncio.Event()
    for each in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # on Windows, Ctrl+C arrives as a cancellation
            asyncio.get_running_loop().add_signal_handler(each, stop.set)
    async with client:
        playing = asyncio.create_task(_connect(client, token))
        playing.add_done_callback(lambda _: stop.set())
        await stop.wait()
        if playing.done():
            playing.result()
        await client.close()
        playing.cancel()
    log.info("Stopped")


async def _connect(client: RefereeClient, token: str) -> None:
    await client.login(token)
    limits = await client.fetch_session_start_limits()
    if limits.remaining < LOGINS_TO_SPARE:
        # Discord resets the token of a bot that uses up its logins, as a crash loop would.
        pause = limits.reset_after / 1000 / max(1, limits.remaining - 1)
        log.warning("Only %d logins are left today, so waiting %.0f s", limits.remaining, pause)
        await asyncio.sleep(pause)
    await client.connect()

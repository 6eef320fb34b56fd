"""The real bot in a simulated Discord, served to a browser on this machine."""

import asyncio
import logging
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
import simcord
from aiohttp import web

from bot.app.client import RefereeClient
from bot.host_error import HostError
from bot.storage.upkeep import migrate

PLAYERS = ("Player 1", "Player 2")
ARBITRATOR = "Arbitrator"
HINT = (
    "## Underhive Referee\n"
    "1. Type `/looters start` below, pick it from the list, and press **Send**.\n"
    "2. Change **Viewing as**, at the top, to Player 2, and tap **Accept**.\n"
    "3. Follow the ▶ line. Player 1 attacks and Player 2 defends, so view as whoever it asks.\n\n"
    "`/help` tells the rest, and `/battle start` has the other scenarios. "
    "The **Arbitrator** can act for either side."
)


def run_demo(port: int | None, *, open_browser: bool) -> None:
    discord.utils.setup_logging(level=logging.WARNING)
    # The simulated server is new each time, so an old database would be of no use to it.
    with TemporaryDirectory(prefix="referee-demo-") as folder:
        try:
            asyncio.run(_serve(Path(folder, "demo.db"), port, open_browser=open_browser))
        except simcord.SetupError as error:
            raise HostError(f"The demo could not start: {error}") from None


async def _serve(database: Path, port: int | None, *, open_browser: bool) -> None:
    async with demo(database, port) as preview:
        print(f"The demo is at {preview.url}\nPress Ctrl+C to stop it.", flush=True)
        if open_browser:
            webbrowser.open(preview.url)
        await preview.wait_closed()


@asynccontextmanager
async def demo(database: Path, port: int | None = None) -> AsyncIterator[simcord.Preview]:
    migrate(database)
    client = RefereeClient(database, shard_count=1)
    try:
        async with simcord.run(client) as env:
            server = env.create_guild("The Underhive")
            channel = server.create_text_channel("battle")
            players = [server.add_member(env.create_user(name)) for name in PLAYERS]
            role = server.create_role("Staff", permissions=discord.Permissions(manage_guild=True))
            viewers = [*players, server.add_member(env.create_user(ARBITRATOR), roles=[role])]
            await env.settle()
            if client.user:
                await client.user.edit(username="Referee")
            await client.get_partial_messageable(channel.id).send(HINT)
            preview = env.preview(channel, viewers=viewers, layout="channel", port=port)
            _follow_newest(preview)
            async with preview:
                yield preview
    finally:
        await client.database.close()


def _follow_newest(preview: simcord.Preview) -> None:
    """Add a script to the page. simcord has no hook for one, which is one reason it is pinned."""
    serve_file = preview._server._static
    script = Path(__file__).with_name("follow_newest.js").read_text(encoding="utf-8")

    async def serve(request: web.Request) -> web.Response:
        response: web.Response = await serve_file(request)
        if request.path == "/app.js":
            response.text = f"{response.text}{script}"
        return response

    preview._server._static = serve  # type: ignore[method-assign]

"""A sharded client that stays up through an outage.

discord.py speaks the gateway's protocol, but its own reconnecting is replaced. That ends the client
if a socket closes before HELLO, redials some failures with no pause, overflows the stack in a long
outage at the start, and logs in without counting.
"""

import asyncio
import logging
from contextlib import suppress
from functools import partial
from typing import Any

import aiohttp
import discord
from discord.gateway import DiscordWebSocket
from yarl import URL

from bot.app.outages import outlast

log = logging.getLogger(__name__)

LOGINS_TO_SPARE = 500
SECONDS_TO_OPEN = 60
SECONDS_TO_CLOSE = 1
SECONDS_KEPT_OPEN = 120
"""An idle connection for answers. With aiohttp's 15, most taps would wait for a TLS handshake."""
END_SESSION, KEEP_SESSION = 1000, 4000  # the codes to close a socket with


class UntrustedCertificate(Exception):
    """This machine could not verify Discord's certificate at the start. It holds the reason."""


class SteadyClient(discord.AutoShardedClient):
    """It holds the sockets itself, so `shards`, `latency` and `change_presence` do not work."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._own_shards: dict[int, _Shard] = {}
        self._shard_tasks: list[asyncio.Task[None]] = []
        self._identifying = asyncio.Lock()

    async def login(self, token: str) -> None:
        await outlast(partial(self._log_in_once, token))

    async def _log_in_once(self, token: str) -> None:
        # Each login opens an HTTP session, and discord.py would leave the last one unclosed.
        await self.http.close()
        self.http.connector = aiohttp.TCPConnector(limit=0, keepalive_timeout=SECONDS_KEPT_OPEN)
        try:
            await super().login(token)
        except aiohttp.ClientConnectorCertificateError as error:
            # Once a login has shown that the machine is set up, the same error is an outage.
            reason = getattr(error.certificate_error, "verify_message", error.certificate_error)
            raise UntrustedCertificate(reason) from error

    async def connect(self, *, reconnect: bool = True) -> None:
        """Run until a shard fails for good. If this is cancelled, the shards run until `close`."""
        await outlast(self.launch_shards)
        ended, _ = await asyncio.wait(self._shard_tasks, return_when=asyncio.FIRST_COMPLETED)
        await ended.pop()

    async def launch_shard(self, gateway: URL, shard_id: int, *, initial: bool = False) -> None:
        shard = _Shard(self, gateway, shard_id, self._identifying, first=initial)
        self._own_shards[shard_id] = shard
        self._shard_tasks.append(asyncio.create_task(outlast(shard.listen)))

    def _get_websocket(
        self, guild_id: int | None = None, *, shard_id: int | None = None
    ) -> DiscordWebSocket:
        """Where discord.py sends a request for a server's members."""
        if shard_id is None:
            shard_id = ((guild_id or 0) >> 22) % (self.shard_count or 1)  # Discord's formula
        if shard_id not in self._own_shards:  # the demo's simulator brings its own
            return super()._get_websocket(guild_id, shard_id=shard_id)
        socket = self._own_shards[shard_id].socket
        if socket is None:
            raise ConnectionError("the shard has not connected yet")
        return socket

    async def close(self) -> None:
        for task in self._shard_tasks:
            task.cancel()
        await asyncio.gather(*self._shard_tasks, return_exceptions=True)
        await super().close()


class _Shard:
    def __init__(
        self,
        client: discord.Client,
        gateway: URL,
        shard_id: int,
        identifying: asyncio.Lock,
        *,
        first: bool,
    ) -> None:
        self._client = client
        self._gateway = gateway
        self._id = shard_id
        self._identifying = identifying
        self._first = first
        self._dropped: DiscordWebSocket | None = None
        self.socket: DiscordWebSocket | None = None

    async def listen(self) -> None:
        """Open one connection, and pass on its events until it fails."""
        # A session gets one try, as the server that held it may be gone for good.
        dropped, self._dropped = self._dropped, None
        self.socket = socket = await (self._resume(dropped) if dropped else self._identify())
        try:
            while True:
                await socket.poll_event()
        except asyncio.CancelledError:
            await _close(socket, END_SESSION)
            raise
        except Exception:
            await _close(socket, KEEP_SESSION)
            self._dropped = socket if socket.session_id else None
            raise

    async def _resume(self, dropped: DiscordWebSocket) -> DiscordWebSocket:
        return await self._open(
            dropped.gateway, resume=True, session=dropped.session_id, sequence=dropped.sequence
        )

    async def _identify(self) -> DiscordWebSocket:
        # Discord takes a login every 5 s, which discord.py waits before all but the initial one.
        async with self._identifying:
            await _ration_logins(self._client)
            initial, self._first = self._first, False
            return await self._open(self._gateway, initial=initial)

    async def _open(self, gateway: URL, **options: Any) -> DiscordWebSocket:
        async with asyncio.timeout(SECONDS_TO_OPEN):
            return await DiscordWebSocket.from_client(
                self._client, gateway=gateway, shard_id=self._id, **options
            )


async def _close(socket: DiscordWebSocket, code: int) -> None:
    with suppress(TimeoutError):  # in an outage, nothing may answer the farewell
        async with asyncio.timeout(SECONDS_TO_CLOSE):
            await socket.close(code)


async def _ration_logins(client: discord.Client) -> None:
    """Discord resets the token of a bot that uses up its logins, as any loop of failures would."""
    _, _, limit = await client.http.get_bot_gateway()
    if limit["remaining"] < LOGINS_TO_SPARE:
        pause = limit["reset_after"] / 1000 / max(1, limit["remaining"] - 1)
        log.warning("Only %d logins are left today, so waiting %.0f s", limit["remaining"], pause)
        await asyncio.sleep(pause)

"""The websocket: a session for each shard, whose events can be replayed."""

import asyncio
import json
from collections import deque
from contextlib import contextmanager, suppress
from enum import Enum, auto

from aiohttp import WSMsgType, web

from tests.standin.identity import APPLICATION, BOT_USER, snowflake

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
REQUEST_MEMBERS = 8
AUTHENTICATION_FAILED, INVALID_SHARD = 4004, 4010


class Trouble(Enum):
    """What an outage can do to one attempt to connect."""

    UNAVAILABLE = auto()  # a 503 in place of the upgrade
    RESET = auto()
    CLOSED_BEFORE_HELLO = auto()
    SESSION_REFUSED = auto()  # which still costs a login


class Session:
    """A shard's events since it identified. It outlives any one connection."""

    def __init__(self):
        self.id = str(snowflake())
        self.ready = False
        self._frames = []
        self._outbox = asyncio.Queue()

    def dispatch(self, event, payload):
        sequence = len(self._frames) + 1
        self._frames.append(json.dumps({"op": DISPATCH, "t": event, "s": sequence, "d": payload}))
        self._outbox.put_nowait(self._frames[-1])

    def connect(self, socket, seen):
        """Start sending, from the event after the `seen`th. Returns the task that does so."""
        self._outbox = asyncio.Queue()
        for frame in self._frames[seen:]:
            self._outbox.put_nowait(frame)
        # The bot reads in order, so its answer to this shows that it has read all the rest.
        self._outbox.put_nowait(json.dumps({"op": HEARTBEAT, "d": None}))
        return asyncio.create_task(self._send(socket, self._outbox))

    @staticmethod
    async def _send(socket, outbox):
        with suppress(ConnectionError):
            while True:
                await socket.send_str(await outbox.get())


class Gateway:
    def __init__(self, standin, shards):
        self.shards = shards
        self.duplicate = False
        self.logins_left = 1000
        self.identifies = self.resumes = 0
        self.troubles = deque()
        """What the next attempts to connect will meet, one each."""
        self.close_codes = []
        self._standin = standin
        self._sessions = {}
        self._transports = set()
        self._reachable = asyncio.Event()
        self._reachable.set()

    @property
    def url(self):
        return self._standin.url.replace("http", "ws") + "/gateway"

    @property
    def ready(self):
        return sum(session.ready for session in self._sessions.values()) == self.shards

    def dispatch(self, shard, event, payload):
        """Send an event. As on Discord, one for a bot that never resumes is lost."""
        if session := self._sessions.get(shard):
            for _ in range(2 if self.duplicate else 1):
                session.dispatch(event, payload)

    @contextmanager
    def dropped(self):
        """Cut every connection, and keep the bot waiting to reconnect until the block ends."""
        self._reachable.clear()
        self.cut()
        try:
            yield
        finally:
            self._reachable.set()

    def cut(self):
        for session in self._sessions.values():
            session.ready = False
        for transport in self._transports:
            transport.abort()

    def go_silent(self):
        """Leave every connection open, but read nothing more from it."""
        for transport in self._transports:
            transport.pause_reading()

    def forget_sessions(self):
        """Make the bot identify afresh, rather than resume."""
        self._sessions.clear()

    async def serve(self, request):
        transport = request.transport
        await self._reachable.wait()
        trouble = self.troubles.popleft() if self.troubles else None
        if trouble is Trouble.RESET:
            transport.abort()
        if trouble in (Trouble.RESET, Trouble.UNAVAILABLE):
            return web.Response(status=503)
        socket = web.WebSocketResponse(compress=False)
        self._transports.add(transport)
        try:
            with suppress(ConnectionError):
                await socket.prepare(request)
                if trouble is not Trouble.CLOSED_BEFORE_HELLO:
                    await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41_250}})
                    await self._converse(socket, refusing=trouble is Trouble.SESSION_REFUSED)
        finally:
            self._transports.discard(transport)
            self.close_codes.append(socket.close_code)
        return socket

    async def _converse(self, socket, *, refusing):
        session = sender = None
        try:
            async for frame in socket:
                if frame.type is not WSMsgType.TEXT:
                    break
                message = frame.json()
                if message["op"] == HEARTBEAT:
                    if session:
                        session.ready = True
                    await socket.send_json({"op": HEARTBEAT_ACK})
                elif message["op"] in (IDENTIFY, RESUME):
                    if message["op"] == IDENTIFY:
                        self.logins_left -= 1
                    if refusing:
                        await socket.send_json({"op": INVALID_SESSION, "d": False})
                        continue
                    session = await self._admit(socket, message["op"], message["d"])
                    sender = session and session.connect(socket, message["d"].get("seq") or 0)
                elif message["op"] == REQUEST_MEMBERS:
                    guilds = {guild.id: guild for guild in self._standin.guilds}
                    guilds[int(message["d"]["guild_id"])].send_members(message["d"])
        finally:
            if session:
                session.ready = False
                sender.cancel()

    async def _admit(self, socket, op, data):
        """The session that the bot asks for, or None once it has been told why not."""
        shard, shards = data.get("shard", (0, 1))
        if data["token"] != self._standin.token:
            await socket.close(code=AUTHENTICATION_FAILED)
        elif op == IDENTIFY and shards != self.shards:
            await socket.close(code=INVALID_SHARD)
        elif op == IDENTIFY:
            return self._identify(shard)
        elif session := self._resume(data["session_id"]):
            return session
        else:
            await socket.send_json({"op": INVALID_SESSION, "d": False})
        return None

    def _identify(self, shard):
        self.identifies += 1
        session = self._sessions[shard] = Session()
        guilds = [guild for guild in self._standin.guilds if guild.shard == shard]
        ready = {
            "v": 10,
            "user": BOT_USER,
            "application": APPLICATION,
            "session_id": session.id,
            "resume_gateway_url": self.url,
            "shard": [shard, self.shards],
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
        }
        session.dispatch("READY", ready)
        for guild in guilds:
            if guild.available:
                # Without this key, discord.py takes the guild for one that the bot has just joined.
                session.dispatch("GUILD_CREATE", guild.payload() | {"unavailable": False})
        return session

    def _resume(self, session_id):
        for session in self._sessions.values():
            if session.id == session_id:
                self.resumes += 1
                session.dispatch("RESUMED", {})
                return session
        return None

"""The stand-in itself: it holds the world, and takes each request through faults to its route."""

import asyncio
import json
from functools import partial

from aiohttp import web

from tests.standin.api import ROUTES, Call
from tests.standin.errors import ApiError, error
from tests.standin.faults import Faults
from tests.standin.gateway import Gateway
from tests.standin.guilds import Guild
from tests.standin.messages import Attachment

POLL = 0.005
CUT_OFF = 499  # only ever seen in `calls`


class StandIn:
    def __init__(self, shards=1, tls=None):
        self.token = "stand-in-token"
        self.url = None
        self.gateway = Gateway(self, shards)
        self.faults = Faults(ROUTES)
        self.commands, self.guilds, self.calls = [], [], []
        self.channels, self.interactions, self.attachments = {}, {}, {}
        self._tls = tls
        self._delayed = 0

    async def __aenter__(self):
        app = web.Application(client_max_size=32 * 1024 * 1024)
        app.router.add_get("/gateway", self.gateway.serve)
        for name, (method, path, handler) in ROUTES.items():
            app.router.add_route(method, path, partial(self._serve, name, handler))
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        # In a burst the bot opens a connection for each answer, and one refused costs a second.
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=2048, ssl_context=self._tls).start()
        scheme = "https" if self._tls else "http"
        self.url = f"{scheme}://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *exception):
        self.gateway.cut()
        await self._runner.cleanup()

    def add_guild(self, name="Underhive"):
        guild = Guild(self, name, shard=len(self.guilds) % self.gateway.shards)
        self.guilds.append(guild)
        guild.dispatch("GUILD_CREATE", guild.payload())
        return guild

    def remove_guild(self, guild):
        self.guilds.remove(guild)
        guild.has_bot = False
        guild.dispatch("GUILD_DELETE", {"id": str(guild.id)})

    async def until(self, condition, within=10):
        """Wait for `condition()` to be true, and return what it gave."""
        async with asyncio.timeout(within):
            while not (result := condition()):  # noqa: ASYNC110 - any condition, so no event
                await asyncio.sleep(POLL)
        return result

    async def settle(self, quiet=0.2):
        """Wait until the bot has made no call for `quiet` seconds."""
        seen = None
        while seen != len(self.calls) or self._delayed:
            seen = len(self.calls)
            await asyncio.sleep(quiet)

    async def _serve(self, name, handler, request):
        try:
            call = Call(name, dict(request.match_info), *await _read(request))
        except ConnectionError:  # the bot was killed in mid-request
            return web.Response(status=400)
        self._record(call)
        try:
            response = _response(200, await self._perform(call, handler, request))
        except ApiError as refusal:
            call.code, call.problem = refusal.body.get("code"), refusal.body["message"]
            response = _response(refusal.status, refusal.body, refusal.headers)
        call.status = response.status
        return response

    def _record(self, call):
        self.calls.append(call)
        channel = self.channels.get(int(call.path.get("channel", 0)))
        by_token = self.interactions.get(call.path.get("token"))
        if interaction := channel.latest_interaction if channel else by_token:
            interaction.calls.append(call)

    async def _perform(self, call, handler, request):
        needs_bot_token = request.path.startswith("/api/") and "token" not in call.path
        if needs_bot_token and request.headers.get("Authorization") != f"Bot {self.token}":
            raise error(0)
        fault = self.faults.take(call.route)
        if fault.delay:
            self._delayed += 1
            await self.faults.sit_out(fault)
            self._delayed -= 1
        if not fault.error and fault.wire is None:
            return handler(self, call)
        if fault.applied:
            handler(self, call)
        if fault.error:
            raise fault.error
        request.transport.write(fault.wire)
        request.transport.close()
        raise ApiError(CUT_OFF, {"message": "The connection was cut"})


async def _read(request):
    """A request's JSON and files."""
    if request.content_type != "multipart/form-data":
        return json.loads(await request.read() or "{}"), []
    body, files = {}, []
    async for part in await request.multipart():
        data = bytes(await part.read())
        if part.name == "payload_json":
            body = json.loads(data)
        else:
            files.append(Attachment(part.filename, data))
    return body, files


def _response(status, answer, headers=None):
    if answer is None:
        return web.Response(status=204)
    if isinstance(answer, bytes):
        return web.Response(body=answer)
    # Given text, aiohttp adds a charset, and discord.py then does not read the answer as JSON.
    body = json.dumps(answer).encode()
    return web.Response(status=status, body=body, content_type="application/json", headers=headers)

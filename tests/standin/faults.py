"""Trouble that a test orders in advance for the next calls to a route."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

from tests.standin.errors import ApiError, error


@dataclass
class Fault:
    route: str
    times: float
    delay: float = 0
    error: ApiError | None = None
    wire: bytes | None = None  # sent in place of an answer, before the connection is cut
    applied: bool = False  # the call takes effect, and only its answer is the error


class Faults:
    def __init__(self, routes):
        self._routes = routes
        self._waiting = []
        self._cleared = asyncio.Event()

    def rate_limit(self, route, retry_after=0.05, *, times=1):
        body = {"message": "You are being rate limited.", "retry_after": retry_after}
        # Without Via, discord.py takes a 429 for a ban by Cloudflare and does not retry.
        self._add(Fault(route, times, error=ApiError(429, body, {"Via": "1.1 google"})))

    def outage(self, route, status=502, *, applied=False, times=1):
        failure = ApiError(status, {"message": "Server error"})
        self._add(Fault(route, times, error=failure, applied=applied))

    def hang_up(self, route, last_words=b"", *, applied=False, times=1):
        self._add(Fault(route, times, wire=last_words, applied=applied))

    def refuse(self, route, code, *, times=1):
        self._add(Fault(route, times, error=error(code)))

    def delay(self, route, seconds, *, times=1):
        self._add(Fault(route, times, delay=seconds))

    def clear(self):
        """Drop the faults still to come, and let the calls that are being delayed go on."""
        self._waiting.clear()
        self._cleared.set()
        self._cleared = asyncio.Event()

    async def sit_out(self, fault):
        with suppress(TimeoutError):
            async with asyncio.timeout(fault.delay):
                await self._cleared.wait()

    def take(self, route):
        """The oldest fault still due on a route, or one that does nothing."""
        for fault in self._waiting:
            if fault.route == route and fault.times > 0:
                fault.times -= 1
                return fault
        return Fault(route, times=0)

    def _add(self, fault):
        if fault.route not in self._routes:
            raise LookupError(f"{fault.route!r} is not among {list(self._routes)}")
        self._waiting.append(fault)

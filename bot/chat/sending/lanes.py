"""Keeping a burst of interactions from being answered, and held in memory, all at once."""

import asyncio


class Lane:
    """One interaction's place among the answers under way, to use with `async with`.

    It can be entered again from inside. Take it after a channel, never before.
    """

    def __init__(self, lanes: asyncio.Semaphore) -> None:
        self._lanes = lanes
        self._depth = 0

    async def __aenter__(self) -> None:
        if not self._depth:
            await self._lanes.acquire()
        self._depth += 1

    async def __aexit__(self, *exception: object) -> None:
        self._depth -= 1
        if not self._depth:
            self._lanes.release()

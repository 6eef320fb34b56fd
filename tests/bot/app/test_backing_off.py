"""The pauses between attempts to reach Discord, on a clock that the test winds."""

import random
from types import SimpleNamespace

from bot.app import outages


async def pauses_after(monkeypatch, *lifetimes):
    """The longest pause that can follow each connection, given the seconds that each lasts."""
    pauses, clock, left = [], [0], list(lifetimes)

    async def sleep(seconds):
        pauses.append(seconds)

    async def connect():
        if left:
            clock[0] += left.pop(0)
            raise ConnectionResetError

    monkeypatch.setattr(random.Random, "uniform", lambda self, least, most: most)
    monkeypatch.setattr(outages, "asyncio", SimpleNamespace(sleep=sleep))
    monkeypatch.setattr(outages, "time", SimpleNamespace(monotonic=lambda: clock[0]))
    await outages.outlast(connect)
    return pauses


async def test_pauses_double_up_to_a_minute(monkeypatch):
    assert await pauses_after(monkeypatch, *[1] * 7) == [2, 4, 8, 16, 32, 60, 60]


async def test_a_connection_that_lasted_is_reopened_at_once_and_starts_afresh(monkeypatch):
    assert await pauses_after(monkeypatch, 1, 1, 3600, 1) == [2, 4, 0, 2]

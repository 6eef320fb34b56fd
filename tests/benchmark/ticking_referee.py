"""An entry point that runs the referee with a ticker, which prints how late its loop wakes it."""

import asyncio
import re
import time

from bot.app import cli
from bot.app.client import RefereeClient

TARGET = f"{__name__}:main"
TICK = 0.001
WORTH_PRINTING = 0.001


def longest_stall(output):
    """In seconds, from a stretch of the process's output."""
    return max(map(float, re.findall(r"^stalled ([\d.]+)$", output, re.MULTILINE)), default=0)


async def _tick():
    while True:
        due = time.perf_counter() + TICK
        await asyncio.sleep(TICK)
        if (late := time.perf_counter() - due) > WORTH_PRINTING:
            print(f"stalled {late:.4f}")


def main():
    set_up = RefereeClient.setup_hook

    async def set_up_and_tick(client):
        await set_up(client)
        client.ticker = asyncio.create_task(_tick())

    RefereeClient.setup_hook = set_up_and_tick
    cli.main()

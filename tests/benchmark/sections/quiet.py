"""Players often move models for a while between taps. Each of these taps follows 20 s of quiet,
and the stand-in speaks TLS, as Discord does. By then the bare bot has closed its connection, as
discord.py does by default, and must open another.
"""

import asyncio

from tests.benchmark import battles
from tests.benchmark.hosts import side_by_side
from tests.benchmark.markdown import milliseconds, tabulate, times
from tests.benchmark.stopwatch import AS_IN_PLAY, Summary
from tests.benchmark.table import Table

TITLE = "After a quiet spell"
HEADINGS = ("Taps", "Count", "Median", "Bare bot", "Ratio")
QUIET = 20
TAPS = 5


async def measure(folder):
    samples = []
    async with side_by_side(folder, AS_IN_PLAY, secure=True) as (referee, stopwatch):
        table = Table(referee, stopwatch)
        await battles.open_battle(table, battles.LOOTERS, rounds=1)
        with stopwatch.recording(samples):
            for _ in range(TAPS):
                await asyncio.sleep(QUIET)
                await table.tap_primary()
    summary = Summary(samples)
    medians = map(milliseconds, (summary.median, summary.bare_median))
    return tabulate(HEADINGS, [("Actions", summary.count, *medians, times(summary.ratio))])

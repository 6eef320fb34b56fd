"""The longest that the referee's event loop kept a 1 ms ticker waiting: the first time that the
process does the work, and the median of four more times. Last is the longest that the work took.
"""

import asyncio
import random
import string
import time
from dataclasses import replace
from functools import partial
from statistics import median

from bot.gangs.files.limits import MAX_COLUMNS, MAX_LINE
from tests.benchmark import battles, scenarios, ticking_referee
from tests.benchmark.gangs import LARGEST, USUAL
from tests.benchmark.hosts import hosting
from tests.benchmark.markdown import milliseconds, size, tabulate
from tests.benchmark.table import Table
from tests.bot.gangs.files.hostile import SLOW_BOOK, one_string_everywhere
from tests.standin import Attachment

TITLE = "The event loop"
REPEATS = 5
QUIET = 0.05
UNTIL_ON_READY = 2.5
"""Seconds, after which discord.py and the referee have done with starting up."""


async def measure(folder):
    async with hosting(ticking_referee.TARGET, folder) as host:
        await asyncio.sleep(UNTIL_ON_READY)
        rows = [await _row(host, "Idle", [partial(asyncio.sleep, 0.1)] * REPEATS)]
        upload = partial(Table(host).first.command, "gang import")
        for name, file in _files().items():
            label = f"Import {name}, {size(len(file.data))}"
            rows.append(await _row(host, label, [partial(upload, file=file)] * REPEATS))
        for name, data in (("xlsx", one_string_everywhere()), ("empty rows", SLOW_BOOK)):
            label = f"Refuse hostile {name}, {size(len(data))}"
            rows.append(await _row(host, label, [partial(_refused, host, data)] * REPEATS))
        previewing = partial(Table(host).arbitrator.command, "scenario import")
        files = [scenarios.file(f"Number {number}", LARGEST) for number in range(REPEATS)]
        label = f"Import a scenario, {size(len(files[0].data))}"
        rows.append(await _row(host, label, [partial(previewing, file=file) for file in files]))
        for scenario in battles.SCENARIOS:
            set_ups = [(await _accepted(host, scenario)).carry_on for _ in range(REPEATS)]
            rows.append(await _row(host, f"Set-up of `/{scenario}`, with its pictures", set_ups))
        for roster, rounds in ((USUAL, battles.USUAL_ROUNDS), (LARGEST, battles.LONG_ROUNDS)):
            table = Table(host, roster=roster)
            await battles.play(table, battles.RICHES, rounds)
            for name, path in (("Report", "battle report"), ("Export", "gang export")):
                label = f"{name} after {rounds} rounds, gangs of {roster.size}"
                rows.append(await _row(host, label, [partial(table.first.command, path)] * REPEATS))
    return tabulate(("Work", "First time", "Later", "Slowest answer"), rows)


def _files():
    long, wide = (replace(LARGEST, padding=padding) for padding in (_long_notes, _many_columns))
    return {
        "JSON": LARGEST.json(),
        "CSV": LARGEST.csv(),
        "xlsx": LARGEST.xlsx(),
        "JSON with long notes": long.json(),
        "CSV with long notes": long.csv(),
        "Windows-1252 CSV with long notes": long.csv("cp1252"),
        "xlsx with long notes": long.xlsx(),
        "xlsx with many columns": wide.xlsx(),
    }


def _long_notes():
    """Enough to bring a full gang close to 1 MiB. They are random, so that xlsx cannot hide it."""
    return {"notes": "".join(random.choices(string.ascii_letters + " ", k=MAX_LINE - 200))}


def _many_columns():
    return {f"Extra {number}": number for number in range(MAX_COLUMNS - 10)}


async def _refused(host, data):
    guild = host.standin.add_guild()
    file = Attachment("gang", data)
    command = guild.add_player("Kim").command(guild.add_channel(), "gang import", file=file)
    assert "too big" in (await command.reply()).text


async def _accepted(host, scenario):
    table = Table(host)
    await battles.challenge(table, scenario)
    await battles.accept(table)
    return table


async def _row(host, label, works):
    stalls, durations = zip(*[await _timed(host, work) for work in works], strict=True)
    first, *later = stalls
    return label, milliseconds(first), milliseconds(median(later)), milliseconds(max(durations))


async def _timed(host, work):
    """The longest stall during the work, and how long the work took."""
    start, began = len(host.process.output), time.perf_counter()
    await work()
    duration = time.perf_counter() - began
    await host.standin.settle(QUIET)
    return ticking_referee.longest_stall(host.process.output[start:]), duration

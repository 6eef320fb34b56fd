"""500 battles, three rounds in, record a casualty at the same moment. After a restart, the taps
come as soon as the bot has connected. The stand-in's own work shares the machine, and is included.
Memory is resident memory. The file reader is a process of its own, which the first import starts.
"""

import asyncio
import time
from functools import partial

import psutil

from rules.battle.casualties import TakeOut
from tests.benchmark import battles
from tests.benchmark.answers import NotCarriedOut, answered, ends_in_refusal
from tests.benchmark.cloning import clone
from tests.benchmark.controls import by_fighter
from tests.benchmark.hosts import BARE_BOT, REFEREE, bare_button, hosting
from tests.benchmark.markdown import milliseconds, size, tabulate
from tests.benchmark.table import Table
from tests.standin import Response

TITLE = "500 battles at once"
BATTLES = 500
ROUNDS = 3
DEFERRALS = (Response.deferred_channel_message, Response.deferred_message_update)
HEADINGS = (
    *("Bot", "In time", "Slowest response", "Deferred", "Last real answer"),
    *("Peak memory", "File reader"),
)


async def measure(folder):
    async with hosting(BARE_BOT, folder / "bare") as bare, hosting(REFEREE, folder) as referee:
        buttons = [await bare_button(bare) for _ in range(BATTLES)]
        tables = [table for each in battles.SCENARIOS for table in await _tables(referee, each)]
        rows = [
            await _burst("Bare bot, first run", bare, buttons, may_miss=True),
            await _burst("Referee, first run", referee, await _casualties(tables)),
        ]
        taps = await _casualties(tables)
        await referee.restart()
        rows.append(await _burst("Referee, after a restart", referee, taps))
        await bare.restart()
        rows.append(await _burst("Bare bot, after a restart", bare, buttons, may_miss=True))
    return tabulate(HEADINGS, rows)


async def _tables(referee, scenario):
    """Copies of one battle, each in memory and with a live panel."""
    original = Table(referee)
    await battles.open_battle(original, scenario, ROUNDS)
    tables = [Table(referee) for _ in range(BATTLES // len(battles.SCENARIOS))]
    places = [(each.channel.id, each.first.player.id, each.second.player.id) for each in tables]
    await clone(referee, original, places)
    for table in tables:
        await table.command("battle status")
    return tables


async def _casualties(tables):
    """For each table, a function that takes a fighter Out of Action from its list of names."""
    taps = []
    for table in tables:
        table.panel = table.channel.messages[-1]
        buttons = by_fighter(TakeOut, await table.names_for("out"))
        button = buttons[battles.victim(buttons)]
        taps.append(partial(table.first.player.click, button.message, button.custom_id))
    return taps


async def _burst(name, host, taps, *, may_miss=False):
    """The bare bot commits one tap at a time and never defers, so it may miss the deadline."""
    started = time.perf_counter()
    interactions = [tap() for tap in taps]
    outcomes = await asyncio.gather(*map(answered, interactions), return_exceptions=True)
    finished = time.perf_counter()
    await host.standin.settle(quiet=0.5)

    errors = [each for each in outcomes if isinstance(each, Exception)]
    if errors and not may_miss:
        raise RuntimeError(f"{name}: {len(errors)} taps were refused or unanswered") from errors[0]
    in_time = [each for each in interactions if each.response]
    if refused := next(filter(ends_in_refusal, in_time), None):  # after a repeated record
        raise NotCarriedOut(refused)
    readers = psutil.Process(host.process.pid).children()
    return (
        name,
        len(in_time),
        "too late" if errors else milliseconds(max(each.latency for each in in_time)),
        sum(each.response in DEFERRALS for each in in_time),
        "never" if errors else milliseconds(finished - started),
        size(host.process.peak_rss),
        size(sum(each.memory_info().rss for each in readers)) if readers else "none",
    )

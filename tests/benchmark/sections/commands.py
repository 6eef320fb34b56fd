"""Median time to the first response, and its ratio to the bare bot's, worst first. Small is gangs
of 12 and an almost empty database. Large is gangs of 100 with long names and 10,000 battles stored.
A small scenario is Looters, and a large one is a file of 64 KiB on a server that has 49 more.
Report, status, undo and the rewards so far are timed after 6 rounds and after 60. Each
interaction follows a pause of 10 ms, and is timed at least 4 times.
"""

from collections import defaultdict

from tests.benchmark import battles, scenarios, tour
from tests.benchmark.cloning import store_finished_battles
from tests.benchmark.gangs import LARGEST, USUAL
from tests.benchmark.hosts import side_by_side
from tests.benchmark.markdown import milliseconds, tabulate, times
from tests.benchmark.stopwatch import BRIEF, Summary
from tests.benchmark.table import Table
from tests.standin.inputs import GROUPS

TITLE = "Commands"
REPEATS = 4
HEADINGS = ("Interaction", "Small", "Ratio", "Large", "Ratio", "Calls to Discord: small, large")


async def measure(folder):
    async with side_by_side(folder, BRIEF) as (referee, stopwatch):
        small = await _summaries(referee, stopwatch, USUAL, battles.USUAL_ROUNDS)
        _require_every_command(referee.standin.commands, small)
        await store_finished_battles(referee)
        await scenarios.fill_server(Table(referee))
        large = await _summaries(referee, stopwatch, LARGEST, battles.LONG_ROUNDS)
    labels = sorted(small, key=lambda label: -max(small[label].ratio, large[label].ratio))
    return tabulate(HEADINGS, [_row(label, small[label], large[label]) for label in labels])


async def _summaries(referee, stopwatch, roster, rounds):
    fought = Table(referee, stopwatch, roster)
    await battles.open_battle(fought, battles.RICHES, rounds)
    samples = []
    with stopwatch.recording(samples):
        for _ in range(REPEATS):
            await tour.everything(Table(referee, stopwatch, roster))
            await tour.looking_back(fought)
    by_label = defaultdict(list)
    for sample in samples:
        by_label[sample.label].append(sample)
    return {label: Summary(group) for label, group in by_label.items()}


def _require_every_command(registered, labels):
    timed = {label.split(",")[0] for label in labels}
    if missing := [path for path in _paths(registered) if f"`/{path}`" not in timed]:
        raise LookupError(f"Add these commands to the tour: {missing}")


def _paths(commands):
    for command in commands:
        children = [each for each in command.get("options", ()) if each["type"] in GROUPS]
        yield from [f"{command['name']} {path}" for path in _paths(children)] or [command["name"]]


def _row(label, small, large):
    return (
        label,
        *(milliseconds(small.median), times(small.ratio)),
        *(milliseconds(large.median), times(large.ratio)),
        f"{small.most_calls}, {large.most_calls}",
    )

"""Time to the first response for the buttons, menus and forms of whole battles of both scenarios,
from Accept to the payout, with casualties and undo. Of a long battle's rounds, the last 6 count.
"Against usual" divides a row's ratio by the first row's.
"""

from discord import InteractionType

from tests.benchmark import battles
from tests.benchmark.battles import LONG_ROUNDS, USUAL_ROUNDS
from tests.benchmark.cloning import STORED_BATTLES, store_finished_battles
from tests.benchmark.gangs import LARGEST, USUAL
from tests.benchmark.hosts import side_by_side
from tests.benchmark.markdown import milliseconds, tabulate, times
from tests.benchmark.stopwatch import Summary
from tests.benchmark.table import Table

HEADINGS = (
    *("Battle", "Actions", "Median", "p95", "Bare bot", "Ratio", "Against usual"),
    "Calls to Discord: mean (most)",
)


async def measure(folder):
    async with side_by_side(folder) as rig:
        await _actions(*rig)  # to warm both bots up
        cases = {
            f"Usual: {USUAL_ROUNDS} rounds, gangs of {USUAL.size}": await _actions(*rig, repeats=2),
            f"{LONG_ROUNDS} rounds": await _actions(*rig, rounds=LONG_ROUNDS),
            f"Gangs of {LARGEST.size}, long names": await _actions(*rig, roster=LARGEST),
        }
        await store_finished_battles(rig[0])
        cases[f"{STORED_BATTLES:,} battles stored"] = await _actions(*rig, repeats=2)
    usual, *_ = cases.values()
    return tabulate(HEADINGS, [_row(name, summary, usual) for name, summary in cases.items()])


async def _actions(referee, stopwatch, *, rounds=USUAL_ROUNDS, roster=USUAL, repeats=1):
    samples = []
    with stopwatch.recording(samples):
        for scenario in battles.SCENARIOS * repeats:
            await battles.play(Table(referee, stopwatch, roster), scenario, rounds)
    return Summary([sample for sample in samples if _is_action(sample.referee)])


def _is_action(interaction):
    return interaction.kind is not InteractionType.application_command and not interaction.form


def _row(name, summary, usual):
    return (
        name,
        summary.count,
        *map(milliseconds, (summary.median, summary.p95, summary.bare_median)),
        times(summary.ratio),
        times(summary.ratio / usual.ratio),
        f"{summary.mean_calls:.2f} ({summary.most_calls})",
    )

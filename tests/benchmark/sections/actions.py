"""Time to the first response for the buttons, menus and forms of whole battles of both scenarios,
from Accept to the payout, with casualties and undo. Of a long battle's rounds, the last 6 count.
An action is a tap that is committed before it is answered. The other taps only list the fighters
to pick from. The referee rehearses most blue buttons, so the actions that are not blue, such as
casualties and Undo, also have a row of their own. An attack is the tap that rolls an autogun's
shot, which is rehearsed too. Each tap on either bot follows a pause of 40 ms. The bare bot commits
one row through SQLAlchemy Core and aiosqlite, as durably as the referee, and answers with an embed
and a button.
"""

from discord import InteractionType

from tests.benchmark import battles
from tests.benchmark.answers import answered
from tests.benchmark.battles import LONG_ROUNDS, USUAL_ROUNDS
from tests.benchmark.cloning import STORED_BATTLES, store_finished_battles
from tests.benchmark.gangs import LARGEST, USUAL
from tests.benchmark.hosts import side_by_side
from tests.benchmark.markdown import milliseconds, tabulate, times
from tests.benchmark.stopwatch import AS_IN_PLAY, Summary
from tests.benchmark.table import Table

TITLE = "Actions"
HEADINGS = (
    *("Battle", "Taps", "Count", "Median", "p95", "Bare bot", "Ratio"),
    "Calls to Discord: mean (most)",
)
WARM_UP_TAPS = 150
SHOOT_OUTS, SHOTS_IN_EACH = 12, 5
BLUE = ("Button `Accept`", "Button `Answer`", "Button `Agree`")
CONTROLS = (InteractionType.component, InteractionType.modal_submit)


async def measure(folder):
    async with side_by_side(folder, AS_IN_PLAY) as rig:
        await _warm_up(*rig)
        cases = {
            f"{USUAL_ROUNDS} rounds, gangs of {USUAL.size}": await _taps(*rig),
            f"{LONG_ROUNDS} rounds": await _taps(*rig, rounds=LONG_ROUNDS),
            f"Gangs of {LARGEST.size}, long names": await _taps(*rig, roster=LARGEST),
        }
        shots = [await _shots(*rig, roster) for roster in (USUAL, LARGEST)]
        await store_finished_battles(rig[0])
        cases[f"{STORED_BATTLES:,} battles stored"] = await _taps(*rig)
    rows = [row for name, taps in cases.items() for row in _rows(name, taps)]
    return tabulate(HEADINGS, rows + shots)


async def _warm_up(referee, stopwatch):
    for scenario in battles.SCENARIOS:
        await battles.play(Table(referee), scenario)
    for _ in range(WARM_UP_TAPS):
        await answered(stopwatch.tap_bare_bot())


async def _taps(referee, stopwatch, *, rounds=USUAL_ROUNDS, roster=USUAL):
    samples = []
    with stopwatch.recording(samples):
        for scenario in battles.SCENARIOS:
            await battles.play(Table(referee, stopwatch, roster), scenario, rounds)
    return [each for each in samples if each.referee.kind in CONTROLS and not each.referee.form]


async def _shots(referee, stopwatch, roster):
    samples = []
    with stopwatch.recording(samples):
        for _ in range(SHOOT_OUTS):
            await battles.shoot_out(Table(referee, stopwatch, roster), SHOTS_IN_EACH)
    return _row(f"Gangs of {roster.size}", "Attacks", Summary(samples))


def _is_action(tap):
    answer = tap.messages[-1]
    return answer is not tap.source and not answer.private_to


def _rows(name, taps):
    actions = [sample for sample in taps if _is_action(sample.referee)]
    plain = [sample for sample in actions if not sample.label.startswith(BLUE)]
    groups = {"Actions": actions, "Actions that are not blue": plain, "All": taps}
    return [_row(name, which, Summary(samples)) for which, samples in groups.items()]


def _row(name, which, summary):
    return (
        *(name, which, summary.count),
        *map(milliseconds, (summary.median, summary.p95, summary.bare_median)),
        times(summary.ratio),
        f"{summary.mean_calls:.2f} ({summary.most_calls})",
    )

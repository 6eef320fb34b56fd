"""What a summary says of the ending, the winner and what is paid."""

from collections.abc import Iterator

from bot.scenarios.summary.conditions import ANY_GANG, COUNTS, IT, Wording
from bot.scenarios.summary.phrases import counted, gang
from rules.parts.counters import FIGHTERS
from rules.scenarios.amounts import Amount
from rules.scenarios.conditions import ALWAYS, NEVER
from rules.scenarios.document import Scenario
from rules.scenarios.results import LEADER, Earning, Reward

_WINNERS = {"gang": "a gang wins", "nobody": "it is a draw"}


def ending(scenario: Scenario) -> Iterator[str]:
    yield "the battle ends after a round that leaves a gang with nobody on the battlefield"
    if scenario.ending.after_round:
        yield f"it also ends after round {scenario.ending.after_round}"
    if scenario.ending.when != NEVER:
        when = Wording(scenario, ANY_GANG).provided(scenario.ending.when)
        yield f"it also ends after any round{when}"


def points(scenario: Scenario) -> Iterator[str]:
    for row in scenario.points:
        until = ", until it bottles out" if row.until_bottled else ""
        yield _earning(scenario, row, _change(row.points, "scores", "point")) + until


def victory(scenario: Scenario) -> Iterator[str]:
    if scenario.ending.players_decide:
        yield "the players name the winner"
        return
    for at, row in enumerate(scenario.victory):
        result = _WINNERS.get(row.winner, f"the {row.winner} wins")
        opening = "otherwise " if at else ""
        if row.when == ALWAYS:
            yield opening + result
            return
        wording = Wording(scenario, ANY_GANG if row.winner == "nobody" else IT, row.winner)
        yield f"{opening}{result} if {wording.condition(row.when)}"
    yield "otherwise it is a draw" if scenario.victory else "it is always a draw"


def rewards(scenario: Scenario) -> Iterator[str]:
    yield from (
        _earning(scenario, row, " and ".join(_gains(scenario, row))) for row in scenario.all_rewards
    )
    if scenario.ending.players_decide:
        yield "the players enter each gang's credits and Reputation"
    yield "fighters earn the standard XP"


def _earning(scenario: Scenario, row: Earning, gains: str) -> str:
    wording = Wording(scenario, role=row.to)
    per = wording.per(row.per) if row.per else ""
    return f"{gang(row.to)} {gains}{per}{wording.provided(row.when)}"


def _gains(scenario: Scenario, row: Reward) -> Iterator[str]:
    if row.credits:
        source = " from the enemy's Stash" if row.from_enemy else ""
        yield _change(row.credits, "takes" if row.from_enemy else "earns", "credit") + source
    if row.reputation:
        yield f"{_change(row.reputation, 'gains')} Reputation"
    if row.xp:
        yield f"gives {row.xp} XP to {_earners(scenario, row.fighters or LEADER)}"


def _earners(scenario: Scenario, group: str) -> str:
    if group == LEADER:
        return "its Leader"
    if group in scenario.picks:
        return f"its fighter who is “{scenario.called(group)}”"
    if group in scenario.deeds:
        return f"a fighter for each time that they did “{scenario.called(group)}”"
    if group in FIGHTERS or COUNTS.get(group, "").startswith("fighters"):
        return f"each of its {COUNTS.get(group, group)}"
    return f"a fighter for each of their {COUNTS.get(group, group)}"


def _change(amount: Amount, gains: str, noun: str = "") -> str:
    verb, size = "loses" if amount.least < 0 else gains, str(amount).removeprefix("-")
    return f"{verb} {counted(size, noun) if noun else size}"

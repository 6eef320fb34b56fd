"""Points, and who has won."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rules.engine.outcome import Award
from rules.engine.purposes import Purpose
from rules.engine.resolver import Resolver
from rules.engine.state import SEATS, Battle, Seat, other
from rules.parts.reasons import in_words, label_for, reason_for
from rules.parts.rolls import AmountRoll
from rules.parts.scope import Scope
from rules.parts.verdicts import named_winner
from rules.scenarios.document import Scenario
from rules.scenarios.results import Points, Victory


@dataclass(frozen=True)
class Verdict:
    winner: Seat | None
    reason: str


@dataclass(frozen=True)
class Score:
    """The battle's result, once the dice for points have been rolled."""

    scope: Scope
    verdict: Verdict
    points: dict[Seat, list[Award]]


def score(resolver: Resolver) -> Score:
    scope = Scope(resolver.battle)
    points = {seat: list(_roll_points(resolver, scope.of(seat))) for seat in SEATS}
    first, second = (sum(each.amount for each in points[seat] if each.dice) for seat in SEATS)
    scope = replace(scope, rolled_points=(first, second))
    verdict = _judge(scope)
    return Score(replace(scope, winner=verdict.winner), verdict, points)


def _roll_points(resolver: Resolver, scope: Scope) -> Iterator[Award]:
    scenario = scope.battle.scenario
    for row, times in scope.earnings(scenario.points):
        total, dice = _roll_for(row).make(
            resolver, scope.seat, lambda total: f"{total:+} to their points", times=times
        )
        yield Award(reason_for(scenario, row), total, dice)


def points_to_roll(battle: Battle, seat: Seat) -> list[tuple[Points, int]]:
    earned = Scope(battle, seat).earnings(battle.scenario.points)
    return [(row, times) for row, times in earned if row.points.count]


def certain_verdict(battle: Battle) -> Verdict | None:
    """The result if the battle ended now, or None if dice that are still to come decide it."""
    dice = [points_to_roll(battle, seat) for seat in SEATS]
    if not any(dice):
        return _judge(Scope(battle))
    least = [sum(row.points.least * times for row, times in rows) for rows in dice]
    most = [sum(row.points.most * times for row, times in rows) for rows in dice]
    one, another = (
        _judge(Scope(battle, rolled_points=extreme))
        for extreme in ((least[0], most[1]), (most[0], least[1]))
    )
    if one.winner != another.winner:
        return None
    return one if one == another else Verdict(one.winner, "whatever is rolled for points")


def _judge(scope: Scope) -> Verdict:
    battle = scope.battle
    if battle.scenario.ending.players_decide:
        return Verdict(named_winner(battle), "as the players agree")
    if battle.forfeit is not None:
        loser = (
            f"the {battle.role(battle.forfeit)}" if battle.scenario.has_roles else "their rivals"
        )
        return Verdict(other(battle.forfeit), f"{loser} bottled out by choice and fled")
    for row in battle.scenario.victory:
        seats = [seat for seat in SEATS if row.winner in ("gang", "nobody", battle.role(seat))]
        met = [seat for seat in seats if scope.of(seat).holds(row.when)]
        if row.winner == "nobody" and met:
            return Verdict(None, _reason(row, scope.of(met[0])))
        if len(met) == 1:
            return Verdict(met[0], _reason(row, scope.of(met[0])))
    return Verdict(None, "neither gang met the conditions for victory")


def _reason(row: Victory, scope: Scope) -> str:
    if row.reason:
        return "".join(map(str, scope.fill(row.reason)))
    return in_words(scope.battle.scenario, row.when) or "no other result applies"


def _roll_for(row: Points) -> AmountRoll:
    return AmountRoll(label_for(row), row.points, repeats=bool(row.per))


def purposes(scenario: Scenario) -> Iterator[Purpose]:
    return (_roll_for(row).purpose for row in scenario.points if row.points.count)

"""What a summary says of each gang."""

from collections.abc import Callable, Iterator

from bot.scenarios.summary.conditions import Wording
from bot.scenarios.summary.phrases import counted, gang, rows, selection
from rules.scenarios.conditions import NEVER
from rules.scenarios.document import Scenario
from rules.scenarios.sides import Reinforcements, SideRules


def crews(scenario: Scenario) -> Iterator[str]:
    return _of_each(scenario, _crew)


def cards(scenario: Scenario) -> Iterator[str]:
    return _of_each(scenario, _cards)


def special_rules(scenario: Scenario) -> Iterator[str]:
    return _of_each(scenario, _special_rules)


def _of_each(
    scenario: Scenario, describe: Callable[[Wording, SideRules], Iterator[str]]
) -> Iterator[str]:
    """What is true of both gangs is said once."""
    said = {role: list(describe(Wording(scenario), side)) for role, side in scenario.sides.items()}
    owners = {
        clause: "both" if all(clause in each for each in said.values()) else role
        for role, clauses in said.items()
        for clause in clauses
    }
    return (f"{gang(owner)} {clause}" for clause, owner in owners.items())


def _crew(wording: Wording, side: SideRules) -> Iterator[str]:
    first = side.crew[0].selection
    if side.crew_sizes:
        draws = f". It then draws {first.random} at random" if first.random.most else ""
        sizes = rows(side.crew_sizes)
        yield f"rolls {first.custom} for how many fighters it can pick: {sizes}{draws}"
    else:
        yield ". Otherwise it ".join(
            selection(c.selection, "fighter", "picks up to") + wording.provided(c.when)
            for c in side.crew
        )
    if side.vehicles != NEVER:
        yield f"can bring vehicles{wording.provided(side.vehicles)}"
    if side.reinforcements:
        yield _reinforcements(wording, side.reinforcements)


def _reinforcements(wording: Wording, rule: Reinforcements) -> str:
    if isinstance(rule.count, str):
        count = "as many Reinforcements as the round's number"
    else:
        count = counted(rule.count, "Reinforcement")
    since = f" from round {rule.from_round}" if rule.from_round > 1 else ""
    return (
        f"gets {count} at the {rule.arrive} of each End phase{since}"
        f"{wording.provided(rule.when)}. They are set up {rule.where}"
        + (". On a D6 of 1 or 2, the enemy places them" if rule.placed_by == "roll" else "")
        + (
            ". Its casualties roll no injury, and join the Reinforcements"
            if rule.casualties_return
            else ""
        )
    )


def _cards(_: Wording, side: SideRules) -> Iterator[str]:
    yield selection(side.tactics, "card") + (
        ", once the alarm is raised" if side.cards_after_alarm else ""
    )
    if side.cards_each_round:
        yield f"draws {counted(side.cards_each_round, 'card')} in each round after the first"


def _special_rules(wording: Wording, side: SideRules) -> Iterator[str]:
    flags = {
        "has Home Turf Advantage": side.home_turf,
        "takes no Bottle test, but can bottle out by choice": side.fearless,
        "acts only by its sentries until the alarm is raised": side.sentries,
        "has a gang relic": side.relic,
        "forfeits if it bottles out by choice and flees": side.forfeits,
    }
    yield from (clause for clause, applies in flags.items() if applies)
    if side.first_priority != NEVER:
        yield f"has Priority in round 1{wording.provided(side.first_priority)}"
    if escape := side.escape:
        phase = "Action" if escape.at_once else "End"
        when = wording.provided(escape.when)
        yield f"can take fighters off in the {phase} phase, {escape.where}{when}"

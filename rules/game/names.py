"""The names that a document can use, and those that it cannot give to things of its own."""

from collections.abc import Iterator

from rules.parts import counters
from rules.parts.instructions import EACH_FIGHTER
from rules.parts.scope import DRAW, LOST, NAMES, POINTS, WON
from rules.scenarios.conditions import OWNERS, Comparison, Template, Term, When
from rules.scenarios.document import DEFILED, ROLES, Scenario
from rules.scenarios.fields import Crew, suggestion
from rules.scenarios.reading import Place, walk
from rules.scenarios.results import LEADER

_BUILT_IN_DEEDS = (DEFILED, counters.TARGET_WOUNDS, counters.DESTROYERS, counters.LIBERATORS)
_OF_A_GANG = (*counters.FIGHTERS, *counters.OF_A_GANG, *_BUILT_IN_DEEDS, POINTS, WON)
_OF_THE_BATTLE = (*counters.OF_THE_BATTLE, DRAW)
COUNTERS = (*_OF_A_GANG, *_OF_THE_BATTLE)
_STEPS_AND_DECISIONS = """
    action, alert, begin, both, captive, cards, casket, claims, close, contents, cool, credits,
    crew roll, crew size, damage, defenders, each, end, example, first to deploy, house rules,
    recover, reinforce, reinforce late, reputation, return, reveal, role, roles, save, sentry,
    standard caskets, state stash, table, tally, tile, winner, wound, zone
"""


def taken_names() -> set[str]:
    own = (name.strip() for name in _STEPS_AND_DECISIONS.split(","))
    return {*own, *COUNTERS, *OWNERS, NAMES, LEADER, EACH_FIGHTER}


def _absent(scenario: Scenario) -> dict[str, str]:
    """The counters that could never count here, each with what it needs."""
    needs = [
        (scenario.has_sentries, "sentries", ["alarm"]),
        (DEFILED in scenario.all_deeds, "a relic", [DEFILED]),
        (scenario.target, "[target]", ["target destroyed", *_BUILT_IN_DEEDS[1:3]]),
        (scenario.captives, "[captives]", ["captives", "freed", "rescued", counters.LIBERATORS]),
        (scenario.caskets.hidden, "hidden contents", ["ammo closed"]),
        (scenario.caskets.carry_to, "caskets with carry_to", ["caskets"]),
        (scenario.ending.after_round, "after_round", ["time up"]),
        (scenario.points, "[[points]]", [POINTS]),
        (any(side.escape for side in scenario.sides.values()), "an escape", ["escaped"]),
    ]
    return {name: part for present, part, names in needs if not present for name in names}


def unknown_in(scenario: Scenario) -> Iterator[tuple[Place, str]]:
    """Every use of a name that means nothing where it stands."""
    for place, value in walk(scenario):
        for cause in filter(None, _causes(scenario, place, value)):
            yield place, cause


def _causes(scenario: Scenario, place: Place, value: object) -> Iterator[str | None]:
    match value:
        case When() as when:
            yield from (_wrong_comparison(scenario, place, each) for each in when.comparisons)
        case Crew(when=when):
            yield from _causes(scenario, place, when)
        case Template():
            yield from (_wrong_blank(scenario, place, each) for each in value.blanks)
        case Term() if (place[-1], value.written) != ("each", EACH_FIGHTER):
            yield _wrong_counter(scenario, place, value)
        case str() if place[0] == "rewards" and place[-1] == "fighters":
            groups = [LEADER, *counters.FIGHTERS, *_BUILT_IN_DEEDS, *scenario.deeds]
            if value not in groups:
                yield f"{value} names no fighters. {_suggest(value, groups)}"
            elif part := _absent(scenario).get(value):
                yield f"{value} needs {part}"


def _wrong_comparison(scenario: Scenario, place: Place, comparison: Comparison) -> str | None:
    left, right = comparison.left, comparison.right
    step = scenario.named_steps.get(left.name)
    if step and right.written in step.words:
        is_equality = comparison.sign in ("=", "!=")
        return _wrong_counter(scenario, place, left) if is_equality else "compare words by = or !="
    if step and step.words and right.number is None and _wrong_counter(scenario, place, right):
        return (
            f"{left.name} is never {right.written}. {suggestion(right.written, sorted(step.words))}"
        )
    return _wrong_counter(scenario, place, left) or _wrong_counter(scenario, place, right)


def _wrong_blank(scenario: Scenario, place: Place, term: Term) -> str | None:
    step = scenario.named_steps.get(term.name)
    is_a_name = term.name in (NAMES, *OWNERS) or (step and (step.roll_off or step.pick))
    if is_a_name and place[0] == "victory":
        return "a reason can hold counters, but no names"
    if term.name in (NAMES, *OWNERS):
        return _wrong_role(scenario, term.owner) or _wrong_role(scenario, term.name)
    return _wrong_counter(scenario, place, term)


def _wrong_role(scenario: Scenario, owner: str) -> str | None:
    if owner in ROLES and not scenario.has_roles:
        return f"there is no {owner} without roles. Write gang or enemy"
    return None


def _wrong_counter(scenario: Scenario, place: Place, term: Term) -> str | None:
    if term.number is not None:
        return None
    name = term.name
    of_a_gang, of_the_battle = _known(scenario)
    if name not in (*of_a_gang, *of_the_battle):
        spelt = [*(f"{term.owner or 'gang'}.{each}" for each in of_a_gang), *of_the_battle]
        return f"there is no counter {term.written}. {_suggest(term.written, spelt)}"
    if name in of_a_gang and not term.owner and name not in of_the_battle:
        return f"say whose {name}, as in gang.{name.replace(' ', '_')}"
    if term.owner and name not in of_a_gang:
        return f"{name} belongs to neither gang, so write it alone"
    if part := _absent(scenario).get(name):
        return f"{name} needs {part}"
    return _wrong_role(scenario, term.owner) or _too_early(str(place[0]), name)


def _known(scenario: Scenario) -> tuple[list[str], list[str]]:
    """The counters that need a gang before them, and those that stand alone. Some do either."""
    of_a_gang = [*_OF_A_GANG, *scenario.deeds]
    of_the_battle = [*_OF_THE_BATTLE, *scenario.house_rules]
    for name, step in scenario.named_steps.items():
        names = [name, name + LOST] if step.pick else [name] if step.kind != "text" else []
        if step.who == "each" or step.roll_off:
            of_a_gang += names
        if step.who != "each":
            of_the_battle += names
    return of_a_gang, of_the_battle


def _too_early(section: str, name: str) -> str | None:
    if name in (WON, DRAW) and section != "rewards":
        return f"{name} is known only to [[rewards]]"
    if (name, section) in ((POINTS, "points"), ("time up", "ending")):
        return f"{name} follows from this section, so it cannot be used in it"
    return None


def _suggest(written: str, names: list[str]) -> str:
    return suggestion(written.replace(" ", "_"), (name.replace(" ", "_") for name in names))

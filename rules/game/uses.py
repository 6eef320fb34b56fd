"""Where a document compares, counts and fills in."""

from collections.abc import Iterator

from rules.parts.counters import OF_THE_BATTLE
from rules.parts.instructions import EACH_FIGHTER
from rules.parts.scope import NAMES
from rules.scenarios.conditions import OWNERS, ZERO, Comparison, Template, Term, When
from rules.scenarios.document import Scenario
from rules.scenarios.fields import Crew
from rules.scenarios.places import Place, walk


def comparisons_in(scenario: Scenario) -> Iterator[tuple[Place, Comparison]]:
    for place, value in walk(scenario):
        when = value.when if isinstance(value, Crew) else value
        if isinstance(when, When):
            yield from ((place, each) for each in when.comparisons)


def counters_in(scenario: Scenario) -> Iterator[tuple[Place, Term]]:
    """Every use of a counter or of a step's result."""
    return ((place, term) for place, term in _terms_in(scenario) if term.number is None)


def _terms_in(scenario: Scenario) -> Iterator[tuple[Place, Term]]:
    for place, comparison in comparisons_in(scenario):
        yield place, comparison.left
        if not words_for(scenario, comparison):
            yield place, comparison.right
    for place, value in walk(scenario):
        if isinstance(value, Template):
            yield from ((place, each) for each in value.blanks if each.name not in (NAMES, *OWNERS))
    yield from amounts_in(scenario)


def amounts_in(scenario: Scenario) -> Iterator[tuple[Place, Term]]:
    """What `per`, `plus` and `each` name."""
    for place, value in walk(scenario):
        if isinstance(value, Term) and (place[-1], value.written) != ("each", EACH_FIGHTER):
            yield place, value


def words_for(scenario: Scenario, comparison: Comparison) -> set[str]:
    """The results that its right side must be one of, unless it compares numbers."""
    step, right = scenario.named_steps.get(comparison.left.name), comparison.right
    if not step:
        return set()
    alone = (*OF_THE_BATTLE, *scenario.named_steps)
    is_a_count = right.number is not None or right.owner or right.name in alone
    compares_numbers = right == ZERO or ((step.table or step.is_yes_or_no) and is_a_count)
    return set() if compares_numbers and right.written not in step.words else step.words

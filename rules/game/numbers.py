"""Whether all that a document uses as a number is one. Anything else would count by accident."""

from collections.abc import Iterator

from rules.game.uses import amounts_in, comparisons_in, words_for
from rules.scenarios.conditions import Term
from rules.scenarios.document import FATES, Scenario
from rules.scenarios.instructions import Instruction
from rules.scenarios.keys import plain_key
from rules.scenarios.places import Flaws, Place


def not_numbers(scenario: Scenario) -> Flaws:
    for place, term, is_compared in _numbers_in(scenario):
        step = scenario.named_steps.get(term.name)
        if step and (cause := _wrong_number(step, term, is_compared=is_compared)):
            yield place, cause


def _numbers_in(scenario: Scenario) -> Iterator[tuple[Place, Term, bool]]:
    """Each with whether it is compared with another number in so many words."""
    yield from ((place, term, False) for place, term in amounts_in(scenario))
    for place, each in comparisons_in(scenario):
        if not words_for(scenario, each):
            yield from ((place, term, not each.is_bare) for term in (each.left, each.right))


def _wrong_number(step: Instruction, term: Term, *, is_compared: bool) -> str | None:
    name = plain_key(f"{term.owner}.{term.name}" if term.owner else term.name)
    if step.pick:
        fates = " or ".join(f"{name}_{fate}" for fate in FATES)
        return f"{name} is a fighter, and not a number. Use {fates}"
    if step.roll_off and not term.owner:
        return f"say who won {name}, as in gang.{name} or enemy.{name}"
    if not step.results or step.is_a_count or (step.table and is_compared):
        return None
    test = f'Test it with when = "{name} = {step.results[0]}"'
    if step.table:
        return f'{name} is a result on a table. {test}, or compare its total, as in "{name} >= 4"'
    return f"{name} is a choice, and not a number. {test}. For a number, use ask, or yes and no"

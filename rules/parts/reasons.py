"""The reason that is shown for a row of a document that gives none."""

from rules.scenarios.conditions import LONGEST_CONDITION, Comparison, Term, When
from rules.scenarios.document import Scenario
from rules.scenarios.places import clipped
from rules.scenarios.results import Earning, Reward

_SIGNS = {">=": "≥", "<=": "≤", "!=": "≠"}


def reason_for(scenario: Scenario, row: Earning) -> str:
    """The document's own, or else what the row goes by."""
    if row.reason:
        return row.reason
    if row.per:
        return _term(scenario, row.per)
    earners = scenario.called(row.fighters) if isinstance(row, Reward) and row.fighters else ""
    return in_words(scenario, row.when) or earners or "scenario"


def label_for(row: Earning) -> str:
    """A roll is filed under this, so it takes nothing from wording that a release could change."""
    if row.reason:
        return row.reason[0].upper() + row.reason[1:]
    return "Reward" if isinstance(row, Reward) else "Points"


def in_words(scenario: Scenario, when: When) -> str:
    conditions = ([_comparison(scenario, one) for one in each] for each in when.conditions)
    return clipped(" and ".join(map(" or ".join, conditions)), LONGEST_CONDITION)


def _comparison(scenario: Scenario, comparison: Comparison) -> str:
    left, sign = _term(scenario, comparison.left), comparison.sign
    if not comparison.is_bare:
        step, right = scenario.named_steps.get(comparison.left.name), comparison.right
        is_a_word = step and right.written in step.words
        value = right.written if is_a_word else _term(scenario, right)
        return f"{left} {_SIGNS.get(sign, sign)} {value}"
    if sign == ">":
        return left
    if comparison.left.name in scenario.fates:
        fighter, _, fate = left.rpartition(" ")
        return f"{fighter} not {fate}"
    return f"not {left}"


def _term(scenario: Scenario, term: Term) -> str:
    deed = scenario.deeds.get(term.name)
    is_obvious = term.owner == "gang" or (deed and deed.by == term.owner)
    words = scenario.called(term.name)
    if term.owner and not is_obvious:
        words = f"{term.owner} {words}"
    return f"half {words}" if term.half else words

"""Whether a document keeps every action quick, and every text within a Discord message."""

from collections.abc import Iterator
from itertools import islice

from rules.game.uses import comparisons_in, counters_in
from rules.parts.scope import NAMES, POINTS, UNDECIDED
from rules.scenarios.conditions import Template, Term
from rules.scenarios.document import STAGES, Scenario
from rules.scenarios.instructions import Instruction
from rules.scenarios.objectives import Deed
from rules.scenarios.places import Flaws, Place, walk
from rules.scenarios.results import Earning, Reward

MOST_COMPARISONS = 150
MOST_USES_OF_POINTS = 20
MOST_REPEATED_ROLLS = 8
LONGEST_FILLED_LINE = 300
LONGEST_FILLED_TEXT = 900
_CREW_LIST, _NAME_OR_NUMBER = 135, 22
"""The most characters that go into a blank."""


def too_much(scenario: Scenario) -> Flaws:
    conditions = (place for place, _ in comparisons_in(scenario))
    points = [place for place, term in counters_in(scenario) if term.name == POINTS]
    for places, most, what in (
        (conditions, MOST_COMPARISONS, "conditions"),
        (points, MOST_USES_OF_POINTS, "mentions of points"),
        (_repeated_rolls(scenario), MOST_REPEATED_ROLLS, "rolls with per, each or xp"),
    ):
        for place in islice(places, most, None):
            yield place, f"a scenario has room for {most} {what}, and this is one too many"
    for place in points:
        if place[0] in ("deeds", "activation") or "escape" in place:  # asked of every fighter
            yield place, "points cannot say what a fighter may do. Use the counter that earns them"
    for at, reward in enumerate(scenario.rewards):
        if reward.per and reward.xp and reward.xp.count:
            yield ("rewards", at, "per"), "xp that is rolled cannot have per. Give xp as a number"
    yield from _long_texts(scenario)


def _repeated_rolls(scenario: Scenario) -> Iterator[Place]:
    for place, part in walk(scenario):
        match part:
            case Instruction(each=Term()):
                yield *place, "each"
            case Deed(xp=xp) | Reward(xp=xp) if xp and xp.count:
                yield *place, "xp"
            case Earning(per=Term()) if part.has_dice:
                yield *place, "per"


def _long_texts(scenario: Scenario) -> Flaws:
    for place, text in walk(scenario):
        if isinstance(text, Template):
            room = LONGEST_FILLED_TEXT if place[0] in STAGES else LONGEST_FILLED_LINE
            size = sum(_longest(scenario, piece) for piece in text.pieces)
            if size > room:
                cause = f"with its blanks filled in it could have {size} characters"
                yield place, f"{cause}, and there is room for {room}"


def _longest(scenario: Scenario, piece: str | Term) -> int:
    if isinstance(piece, str):
        return len(piece)
    if (step := scenario.named_steps.get(piece.name)) and step.results:
        return max(map(len, (*step.results, UNDECIDED[step.kind])))
    return _CREW_LIST if piece.name == NAMES else _NAME_OR_NUMBER

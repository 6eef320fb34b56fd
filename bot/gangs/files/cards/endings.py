"""Whether a copy reaches the end of its gang."""

import re
from collections.abc import Collection, Sequence
from itertools import takewhile

from bot.gangs.files.cards.bodies import Body
from bot.gangs.files.cards.heads import is_cost, is_kind
from bot.gangs.files.cards.views import View
from rules.gangs import Status

_SHORTEST_FOOTER = 4  # lines
_PART_OF_TABLE = re.compile(
    r"""(^|\s)(-|\d+["”]) ?(E|T|\d+["”]?)?($| [-+\d])|^Weapons?\b|\bStr\b"""
)


def is_cut(bodies: Sequence[Body], top: Collection[str], view: View, underrated: bool) -> bool:
    """Whether the copy surely stops short. `underrated`: its costs do not reach the rating."""
    rest = bodies[-1].rest
    if _has_footer(rest, top):
        return False
    if any(map(_is_of_card, rest)):
        return True
    # The rating counts those in Recovery, so a view without them can be whole and underrated.
    return underrated and (Status.RECOVERY not in view.omits or _lacks_a_part(bodies))


def may_be_cut(bodies: Sequence[Body], top: Collection[str], view: View) -> bool:
    rest = bodies[-1].rest
    return not _has_footer(rest, top) and (view.has_footer or bool(rest) or _lacks_a_part(bodies))


def _is_of_card(line: str) -> bool:
    return is_cost(line) or is_kind(line) or _PART_OF_TABLE.search(line) is not None


def _has_footer(rest: Sequence[str], top: Collection[str]) -> bool:
    """Whether the page goes on below its cards, with more than the tick boxes of another."""
    below = takewhile(lambda line: not _is_of_card(line), reversed(rest))
    return sum(line not in top for line in below) >= _SHORTEST_FOOTER


def _lacks_a_part(bodies: Sequence[Body]) -> bool:
    """Whether the last card lacks something that all the others have."""
    *others, last = (set(body.values) for body in bodies)
    return bool(others and set.intersection(*others) - last)

"""A change to a Stash as it is typed: `+40`, `-25`, or dice such as `+D6x10`."""

from typing import NamedTuple

from bot.chat.amounts import is_signed
from bot.gangs.books.typed_changes import EXAMPLES, roll_change
from rules.gangs import MAX_AMOUNT
from rules.refusal import Refusal


class NewStash(NamedTuple):
    credits: int
    roll: str = ""
    """The dice, if there were any, and whatever kept them from counting in full."""


def changed_stash(stash: int, typed: str) -> NewStash:
    """A number that does not fit is refused. Dice never are, or they could be rolled again."""
    if not is_signed(typed):
        raise Refusal("Begin the amount with + to add or - to take. " + EXAMPLES)
    amount, roll = roll_change(typed)
    wanted = stash + amount
    if roll:
        held = min(MAX_AMOUNT, max(0, wanted))
        if held != wanted:
            roll += f", but the Stash stops at {held}"
        if held == stash:
            roll += ", so nothing changed"
        return NewStash(held, roll)
    if amount == 0:
        raise Refusal("That amount would change nothing. " + EXAMPLES)
    if wanted < 0:
        raise Refusal("The Stash holds only {stash}, so nothing was taken.", stash=stash)
    if wanted > MAX_AMOUNT:
        raise Refusal("A Stash holds at most {most}, so nothing was added.", most=MAX_AMOUNT)
    return NewStash(wanted)

"""A change to a Stash as it is typed: `+40`, `-25`, or dice such as `+D6x10`."""

import secrets
from typing import NamedTuple

from bot.chat.amounts import as_number, is_signed
from bot.chat.text import die
from rules import free_rolls
from rules.gangs import MAX_AMOUNT
from rules.refusal import Refusal

_EXAMPLES = "Try +40, -25 or +D6x10."


class NewStash(NamedTuple):
    credits: int
    roll: str = ""
    """The dice, if there were any, and whatever kept them from counting in full."""


def changed_stash(stash: int, typed: str) -> NewStash:
    """A number that does not fit is refused. Dice never are, or they could be rolled again."""
    text = typed.strip()
    if not is_signed(text):
        raise Refusal("Begin the amount with + to add or - to take. " + _EXAMPLES)
    sign, size = 1 if text[0] == "+" else -1, text[1:].strip()
    if (number := as_number(size)) is None:
        return _by_dice(stash, sign, size)
    if number == 0:
        raise Refusal("That amount would change nothing. " + _EXAMPLES)
    if stash + sign * number < 0:
        raise Refusal("The Stash holds only {stash}, so nothing was taken.", stash=stash)
    if stash + sign * number > MAX_AMOUNT:
        raise Refusal("A Stash holds at most {most}, so nothing was added.", most=MAX_AMOUNT)
    return NewStash(stash + sign * number)


def _by_dice(stash: int, sign: int, dice: str) -> NewStash:
    throw = free_rolls.roll(dice, lambda sides: secrets.randbelow(sides) + 1)
    if not throw.result.lstrip("-").isdigit():
        raise Refusal("Those dice do not give a number. " + _EXAMPLES)
    parts = (_face(each) if isinstance(each, free_rolls.Face) else each for each in throw.parts)
    roll = f"Rolled {throw.notation} to {'add' if sign > 0 else 'take'}: "
    roll += f"{' '.join(parts)} → {throw.result}"
    wanted = stash + sign * max(0, int(throw.result))
    held = min(MAX_AMOUNT, max(0, wanted))
    if held != wanted:
        roll += f", but the Stash stops at {held}"
    return NewStash(held, roll + ", so nothing changed" * (held == stash))


def _face(face: free_rolls.Face) -> str:
    return die(face.label) + " (dropped)" * (not face.kept)

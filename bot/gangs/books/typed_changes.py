"""A gain or a loss as it is typed: `40`, `-25`, or dice such as `+D6x10`."""

from typing import NamedTuple

from bot.chat.amounts import as_number, is_signed
from bot.chat.public_dice import roll_die
from bot.chat.text import die
from rules import free_rolls

EXAMPLES = "Try +40, -25 or +D6x10."


class TypedChange(NamedTuple):
    amount: int
    roll: str = ""
    """The dice in plain words, if there were any."""


def roll_change(typed: str) -> TypedChange:
    """The sign applies to the whole roll. With no sign, it is a gain."""
    text = typed.strip()
    sign = -1 if is_signed(text) and text[0] != "+" else 1
    size = text[1:].strip() if is_signed(text) else text
    if (number := as_number(size)) is not None:
        return TypedChange(sign * number)
    throw = free_rolls.roll_amount(size, roll_die)
    parts = (_face(each) if isinstance(each, free_rolls.Face) else each for each in throw.parts)
    purpose = f"Rolled {throw.notation} to {'add' if sign > 0 else 'take'}"
    amount = sign * max(0, int(throw.result))
    return TypedChange(amount, f"{purpose}: {' '.join(parts)} → {throw.result}")


def _face(face: free_rolls.Face) -> str:
    return die(face.label) if face.kept else f"{die(face.label)} (dropped)"

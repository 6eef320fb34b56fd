"""Numbers as players type them: `120`, `1,200¢` or `7+`, and changes such as `+40` or `-25`."""

from bot.battles.requests import Typed, unusable
from bot.gangs.files.cells import as_number
from rules.gangs import MAX_AMOUNT

_SIGNS = {"+": 1, "-": -1, "−": -1, "–": -1}  # phones and copied text have dashes of their own


def is_signed(typed: Typed | None) -> bool:
    return isinstance(typed, str) and typed.strip()[:1] in _SIGNS


def read_number(typed: str, field: str) -> int:
    """A whole number with no sign. `field` is what a refusal calls it."""
    number = None if is_signed(typed) else as_number(typed.strip())
    if number is None:
        raise unusable(field, "it must be a whole number, with no sign before it")
    return number


def read_change(typed: str, field: str) -> int:
    """A whole number, which may have a sign."""
    text = typed.strip()
    digits = text[1:].strip() if is_signed(text) else text
    number = None if is_signed(digits) else as_number(digits)
    if number is None:
        raise unusable(field, "type a whole number, such as 120, or a change, such as +40 or -25")
    return number * _SIGNS.get(text[0], 1)


def read_amount(typed: Typed, current: int | None, field: str) -> int:
    """The new amount. A sign adds to the current one or takes from it, though never below 0."""
    if not str(typed).strip():
        raise unusable(field, "it cannot be left empty, so type 0 for none")
    amount = read_change(str(typed), field)
    if is_signed(str(typed)):
        if current is None:
            raise unusable(field, "there is no amount to change yet, so type it with no sign")
        amount = max(0, current + amount)
    if amount > MAX_AMOUNT:
        raise unusable(field, f"it can be at most {MAX_AMOUNT:,}")
    return amount

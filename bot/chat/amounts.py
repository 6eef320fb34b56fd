"""Numbers as players type them: `120`, `1,200¢` or `7+`, and changes such as `+40` or `-25`."""

import re

from bot.chat.validation import unusable
from rules.gangs import MAX_AMOUNT, NO_SAVE

Typed = int | str
"""An amount as it was typed, which may be a change to the current one."""

CREDITS = r"(?:¢|₡|credits?|creds?|cr|(?-i:c)|pts?|points)\.?"

_NUMBER = re.compile(
    rf"""(?!\d+\.000$)  # a thousand, or a one with three decimals?
    [¢$€£+]?\s*
    (?P<digits>\d{{1,3}}(?:[,.'\s]\d{{3}}){{1,2}}|\d{{1,9}})(?:[.,]00?)?
    \s*(?:\+|xp|[$€£]|{CREDITS})?""",
    re.VERBOSE | re.IGNORECASE,
)
_SIGNS = {"+": 1, "-": -1, "−": -1, "–": -1}  # phones and copied text have dashes of their own


def as_number(cell: str) -> int | None:
    """The whole number in `120`, `1,200¢`, `120.0` or `7+`."""
    match = _NUMBER.fullmatch(cell)
    return int(re.sub(r"\D", "", match["digits"])) if match else None


def read_save(typed: str) -> int | None:
    """The armour save in `5+` or `none`."""
    save = NO_SAVE if typed.casefold() in ("none", "no", "-", "–", "—", "0") else as_number(typed)
    return save if save and 2 <= save <= NO_SAVE else None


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

"""What the details after a fighter's name mean."""

import re
from collections.abc import Sequence

from bot.chat.amounts import CREDITS, as_number
from bot.gangs.files.cells import as_status, is_blank, unprotect
from bot.gangs.files.gathering import CHARACTERISTICS, Gathering
from bot.gangs.files.headings import field_of
from bot.gangs.files.limits import clip
from bot.gangs.files.roles import guess_role
from bot.gangs.files.weapon_names import is_equipment, is_weapon
from rules.gangs import MAX_LISTED
from rules.refusal import Refusal

_ORDER = ("role", "cost", "cool", "toughness")
_NUMBERS = ("cost", "xp", *CHARACTERISTICS)
_UNITS = re.compile(
    rf"(?P<cost>¢ ?\d+|\d[\d,.]* ?{CREDITS})|(?P<cool>\d+\+)|(?P<xp>\d+ ?xp)", re.IGNORECASE
)


def labelled(part: str) -> tuple[str, str] | None:
    """The field and value of a part that says what it is: `245¢`, `5+`, `3 XP`, `T4`, `dead`."""
    if as_status(part):
        return "status", part
    if unit := _UNITS.fullmatch(part):
        return str(unit.lastgroup), part
    match = re.fullmatch(r"([^\W\d]+)[:= ]*(\d.*)", part)
    if match and (field := field_of(match[1])) in _NUMBERS:
        return (str(field), match[2]) if as_number(match[2]) is not None else None
    return None


def is_word(part: str) -> bool:
    """Neither a blank nor a value."""
    is_number = re.match(r"[-+$£€]?\d", part) and not is_equipment(part)
    return not (is_blank(part) or is_number or labelled(part))


def has_role(details: Sequence[str]) -> bool:
    return any(guess_role(part).sure for part in details)


def read_details(gathered: Gathering, where: str, parts: Sequence[str]) -> dict[str, object]:
    name, *details = parts
    values = {"name": unprotect(name), **_numbers(where, details)}
    words = list(filter(is_word, details))
    weapons = list(filter(is_weapon, words))[:MAX_LISTED]
    others = [word for word in words if not is_equipment(word)]
    known = [word for word in others if guess_role(word).sure]
    if len(others) > 1 and not (known or weapons) and len(values) == 1:
        raise unclear(where, ", ".join(parts))  # perhaps several names
    kinds = known or others[:1]  # a known type beats what may be a skill or a nickname
    for word in words:
        if word not in kinds and word not in weapons:
            gathered.remark("Not used", word)
    found = {"role": "/".join(kinds), "weapons": [{"name": each} for each in weapons]}
    return {**values, **{field: value for field, value in found.items() if value}}


def _numbers(where: str, details: Sequence[str]) -> dict[str, str]:
    """Bare numbers and blanks count by their place in `_ORDER`."""
    values: dict[str, str] = {}
    place = 0
    for part in details:
        if is_blank(part):
            place += 1
            continue
        place = max(place, 1)  # the role is a word, or was left out
        if is_word(part):
            continue
        if found := labelled(part):
            field, value = found
        elif place < len(_ORDER):
            field, value = _ORDER[place], part
        else:
            raise unclear(where, part)
        if field in values:
            raise unclear(where, part)
        values[field] = value
        if field in _ORDER:
            place = _ORDER.index(field) + 1
    return values


def unclear(where: str, text: str) -> Refusal:
    return Refusal(
        "{where}: I cannot tell what “{text}” is. Write one fighter a line, as name, role, cost, "
        "Cool, Toughness: `Vex, Leader, 245, 5+, 3`. For other columns, put a header above them.",
        where=where,
        text=clip(text),
    )

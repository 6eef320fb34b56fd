"""A weapon as a player types it from a card, or pastes it from a table."""

import re

from rules.kit.arms import unapplied
from rules.names import name_key, one_line
from rules.refusal import Refusal
from rules.weapons import COLUMNS, MAX_PROFILES, Profile, Weapon, read_profile, split_profile

EXAMPLE = "8 24 +1 - 3 - 1 4+ Rapid Fire (1)"

_INCHES = re.compile(r"''|’’|“")
_NINTH_VALUE = re.compile(r" (?:[-–—]|\d+)$")
"""Perhaps a dash for no traits, or the cost."""


def has_profile(typed: str) -> bool:
    return any(map(split_profile, _lines(typed)))


def read_weapon(typed: str, name: str = "") -> Weapon:
    """A profile a line. Unless the weapon has a `name`, that comes first, on its line or above."""
    lines = _lines(typed)
    has_heading = len(lines) > 1 and not re.search(r"\d\+", lines[0]) and not has_profile(lines[0])
    heading = lines.pop(0) if has_heading else ""
    if not 1 <= len(lines) <= MAX_PROFILES:
        raise Refusal("Give from 1 to {most} profiles, a line each.", most=MAX_PROFILES)
    try:
        first, *rest = map(_read_profile, lines)
        if not (name := name or heading or first.name or ""):
            raise Refusal("Begin with the weapon's name, as in: autogun {line}", line=EXAMPLE)
        if not rest or name_key(first.name or "") == name_key(name):
            first = first.model_copy(update={"name": None})
        return Weapon(name=name, profiles=(first, *rest))
    except ValueError:
        raise Refusal("A part of that profile is too long. Type it as the card has it.") from None


def _lines(typed: str) -> list[str]:
    lines = map(one_line, _INCHES.sub('"', typed).replace("|", " ").splitlines())
    return [line if split_profile(line) else _spaced(line) for line in lines if line]


def _spaced(line: str) -> str:
    """With spaces for the commas or slashes between its values, if that makes it a profile."""
    for count in range(1, len(COLUMNS) + 2):  # no more, as the traits need their commas
        if split_profile(spaced := re.sub(r" ?[,;/] ?", " ", line, count=count)):
            return spaced
    return line


def _read_profile(line: str) -> Profile:
    """Of nine values in a row, the eight that make the more sense."""
    readings = list(filter(None, map(read_profile, (line, _NINTH_VALUE.sub("", line)))))
    if not readings:
        raise Refusal(
            "I cannot read “{line}” as a profile. Give its eight values, with a dash for none, "
            "and then any traits, as in: autogun {example}",
            line=line[:100],
            example=EXAMPLE,
        )
    profile = min(readings, key=lambda each: len(unapplied(each)))
    return profile.model_copy(update={"name": (profile.name or "").strip("- ") or None})

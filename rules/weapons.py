"""Weapons, as a fighter's card prints them."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from rules.names import Name, one_line

NONE = "-"
MAX_PROFILES = 10
MAX_TRAITS = 15
LONGEST_VALUE = 8


@lru_cache(maxsize=256)
def _printed(text: str) -> str:
    """Without its inch mark, and with a plain minus for any dash."""
    value = one_line(text).translate(str.maketrans("–—−", "---", '"”″ ')).upper()
    if len(value) > LONGEST_VALUE:
        raise ValueError(f"a weapon's value can have at most {LONGEST_VALUE} characters")
    return value or NONE


Printed = Annotated[str, AfterValidator(_printed)]
"""Such as 8, E, T, +1, S+1, 4+, * or a dash for none."""


class Profile(BaseModel):
    model_config = ConfigDict(frozen=True)

    name: Name | None = None
    """For a weapon with several: solid ammo, maximal."""
    short: Printed = NONE
    long: Printed = NONE
    accuracy_short: Printed = NONE
    accuracy_long: Printed = NONE
    strength: Printed = NONE
    ap: Printed = NONE
    damage: Printed = NONE
    ammo: Printed = NONE
    traits: Annotated[tuple[Name, ...], Field(max_length=MAX_TRAITS)] = ()


class Weapon(BaseModel):
    model_config = ConfigDict(frozen=True)

    name: Name
    profiles: Annotated[tuple[Profile, ...], Field(max_length=MAX_PROFILES)] = ()
    """Empty if only its name is known."""


COLUMNS = ("short", "long", "accuracy_short", "accuracy_long", "strength", "ap", "damage", "ammo")
"""A profile's values, in the order that a card prints them."""

_VALUE = r"""(?:[-–—−*]|[-–—−+]?(?:\d*D\d+|\d+|[SET])(?:[-–−+x×]\d+)?["”″+*]{0,2})"""
# The last eight values in a row are the profile's, since a name may end in a number.
_LINE = re.compile(rf"(|.*? )((?:{_VALUE} ){{{len(COLUMNS)}}})(?!{_VALUE} )(.*)", re.IGNORECASE)
_FURTHER = "- "


def split_items(text: str) -> list[str]:
    """The items of a list such as `Blast (3", 5"), Knockback`."""
    items = re.findall(r"(?:\([^()]*\)|[^,])+", text)
    return [item.strip() for item in items if item.strip()]


def split_profile(line: str) -> tuple[str, list[str], str] | None:
    """The name, values and traits of a line that holds a profile. Either end may be empty."""
    found = _LINE.fullmatch(one_line(line) + " ")
    return (found[1].strip(), found[2].split(), found[3].strip()) if found else None


def read_profile(line: str, columns: Sequence[str] = COLUMNS) -> Profile | None:
    """The profile in `autogun 8 24 +1 - 3 - 1 4+ Rapid Fire (1)`. The name is optional.

    None if the line has no eight values. Raises ValueError if a part is too long.
    """
    if not (parts := split_profile(line)):
        return None
    name, values, traits = parts
    named = {"name": name or None, "traits": split_items(traits)}
    return Profile.model_validate(dict(zip(columns, values, strict=True)) | named)


def write_profile(profile: Profile) -> str:
    values = (getattr(profile, column) for column in COLUMNS)
    return " ".join([profile.name or "", *values, ", ".join(profile.traits)]).strip()


def read_weapons(lines: Iterable[str], columns: Sequence[str] = COLUMNS) -> list[Weapon]:
    """A weapon a line, with or without a profile. A line after a dash is a further profile."""
    weapons: list[Weapon] = []
    for line in lines:
        further = read_profile(line.removeprefix(_FURTHER), columns)
        if weapons and further and line.startswith(_FURTHER):
            last = weapons.pop()
            weapons.append(Weapon(name=last.name, profiles=(*last.profiles, further)))
        elif profile := read_profile(line, columns):
            unnamed = profile.model_copy(update={"name": None})
            weapons.append(Weapon(name=profile.name or "", profiles=(unnamed,)))
        else:
            weapons.append(Weapon(name=line))
    return weapons


def write_weapon(weapon: Weapon) -> list[str]:
    """The lines that `read_weapons` reads."""
    lines = [write_profile(profile) for profile in weapon.profiles]
    unnamed = bool(lines) and weapon.profiles[0].name is None
    first = f"{weapon.name} {lines.pop(0)}" if unnamed else weapon.name
    return [first, *(_FURTHER + line for line in lines)]

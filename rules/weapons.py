"""Weapons, as a fighter's card prints them."""

from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from rules.names import Name, one_line

NONE = "-"
MAX_PROFILES = 10
MAX_TRAITS = 15
LONGEST_VALUE = 8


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
    """None if only its name is known."""

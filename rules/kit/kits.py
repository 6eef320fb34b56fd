"""The names on a fighter's card that an attack can need. A battle keeps them beside its log."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from rules.engine.combat import UNARMED, Arm
from rules.gangs import Fighter, Gang
from rules.kit.arms import arm_of, bare, is_limited
from rules.names import name_key
from rules.sharing import shared
from rules.weapons import MAX_PROFILES, Profile, Weapon

_ARMOUR = re.compile(
    r"armour|carapace|undersuit|bodyglove|flak|mesh|plates?\b|hazard suit|hauberk|mantle|overlay"
    r"|shroud|\brobes\b|gutterforged"
)
_OLD_GRUDGE = "Bitter Enmity"


class Option(NamedTuple):
    """One way to attack: a profile, or a weapon whose profile is not known yet."""

    number: int
    """`MAX_PROFILES` times its weapon's place, plus the profile's."""
    name: str
    profile: Profile | None = None
    arm: Arm | None = None

    @property
    def place(self) -> int:
        """Of its weapon, among the fighter's."""
        return self.number // MAX_PROFILES


FISTS = Option(UNARMED, "Unarmed", arm=Arm())


@dataclass(frozen=True, slots=True)
class Kit:
    """A stored format. Each weapon is kept as its JSON, since a battle may never need it parsed."""

    weapons: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()
    gear: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "weapons", tuple(map(shared, self.weapons)))

    @classmethod
    def of(cls, fighter: Fighter) -> "Kit":
        skills = fighter.skills + (_OLD_GRUDGE,) * (_OLD_GRUDGE in fighter.injuries)
        return cls(tuple(map(_written, fighter.weapons)), skills, fighter.gear)

    def weapon(self, number: int) -> Weapon | None:
        """The weapon that a profile or a magazine of this number belongs to."""
        place = number // MAX_PROFILES
        return _read(self.weapons[place]) if 0 <= place < len(self.weapons) else None

    def options(self) -> Iterator[Option]:
        for place, text in enumerate(self.weapons):
            yield from _options(text, place)
        yield FISTS

    def option(self, number: int) -> Option | None:
        return next((each for each in self.options() if each.number == number), None)

    def number_of(self, name: str) -> int | None:
        names = [name_key(_read(text).name) for text in self.weapons]
        return names.index(name_key(name)) * MAX_PROFILES if name_key(name) in names else None

    def carrying(self, weapon: Weapon) -> "Kit":
        """With this weapon in place of any of its name, or else added."""
        if self.number_of(weapon.name) is None:
            return replace(self, weapons=(*self.weapons, _written(weapon)))
        weapons = (
            _written(weapon) if name_key(_read(text).name) == name_key(weapon.name) else text
            for text in self.weapons
        )
        return replace(self, weapons=tuple(weapons))

    @property
    def armour(self) -> tuple[str, ...]:
        return tuple(item for item in self.gear if is_armour(item))


def is_armour(item: str) -> bool:
    return _ARMOUR.search(bare(item)) is not None


def outfit(gear: Iterable[str]) -> frozenset[str]:
    return frozenset(map(bare, filter(is_armour, gear)))


def outfits(gang: Gang) -> list[int | None]:
    """Each fighter's `MusteredFighter.armour`. A roster that lists no gear at all says nothing."""
    if not any(fighter.gear for fighter in gang.fighters):
        return [None] * len(gang.fighters)
    numbers: dict[frozenset[str], int] = {frozenset(): 0}
    worn = (outfit(each.gear) for each in gang.fighters)
    return [numbers.setdefault(each, len(numbers)) for each in worn]


@lru_cache(maxsize=1024)
def _written(weapon: Weapon) -> str:
    return weapon.model_dump_json(exclude_defaults=True)


@lru_cache(maxsize=1024)
def _read(text: str) -> Weapon:
    return Weapon.model_validate_json(text)


@lru_cache(maxsize=1024)
def _options(text: str, place: int) -> tuple[Option, ...]:
    weapon, first = _read(text), place * MAX_PROFILES
    profiles = dict(enumerate(weapon.profiles, first))
    magazine = next((n for n, profile in profiles.items() if not is_limited(profile)), None)
    options = []
    for number, profile in profiles.items():
        name = f"{weapon.name} ({profile.name})" if profile.name else weapon.name
        options.append(Option(number, name, profile, arm_of(profile, number, magazine)))
    return tuple(options) or (Option(first, weapon.name),)

"""A gang as it stands between battles."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Annotated, Literal, Self, TypeVar, get_args

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from rules.names import Name, name_key
from rules.refusal import Refusal
from rules.weapons import Weapon

MAX_FIGHTERS = 100
MAX_CARDS = 100
MAX_LISTED = 30
"""Of each of a fighter's weapons, skills and gear."""
MAX_AMOUNT = 1_000_000
MAX_CHARACTERISTIC = 20


class Role(StrEnum):
    LEADER = "leader"
    CHAMPION = "champion"
    SPECIALIST = "specialist"
    GANGER = "ganger"
    JUVE = "juve"
    PROSPECT = "prospect"
    BRUTE = "brute"
    HANGER_ON = "hanger-on"
    HIRED_GUN = "hired gun"
    BEAST = "exotic beast"
    VEHICLE = "vehicle"


class Status(StrEnum):
    """From the best to the worst, which is the order that `worst_status` goes by."""

    READY = "ready"
    CONVALESCENCE = "convalescence"
    RECOVERY = "recovery"
    CAPTURED = "captured"
    CRITICAL = "critical"
    DEAD = "dead"

    @property
    def passes(self) -> bool:
        """Whether it ends with the gang's next battle."""
        return self in (Status.RECOVERY, Status.CONVALESCENCE)

    @property
    def can_fight(self) -> bool:
        return self in (Status.READY, Status.CONVALESCENCE)


SOLD = "Sold to the Guilders"
"""A sold fighter counts as dead, with this on their card, so that no old file brings them back."""

Stat = Literal["cool", "toughness", "strength", "intelligence", "wounds"]
STATS: tuple[Stat, ...] = get_args(Stat)
CHECKED_STATS: tuple[Stat, ...] = ("cool", "intelligence")
"""Targets for 2D6, written `7+`, where lower is better."""

CardStat = Literal[
    "movement",
    "weapon_skill",
    "ballistic_skill",
    "initiative",
    "attacks",
    "leadership",
    "willpower",
]
CARD_STATS: tuple[CardStat, ...] = get_args(CardStat)
AnyStat = Stat | CardStat | Literal["save"]

CombatStat = Literal["weapon_skill", "ballistic_skill", "attacks", "save"]
"""What only an attack needs. One that is unknown is asked for, and never assumed."""
COMBAT_STATS: tuple[CombatStat, ...] = get_args(CombatStat)
BattleStat = Stat | CombatStat
NO_SAVE = 7
S = TypeVar("S", bound=AnyStat)
D6_TARGETS: tuple[AnyStat, ...] = ("weapon_skill", "ballistic_skill", "initiative")
TWO_D6_TARGETS: tuple[AnyStat, ...] = (*CHECKED_STATS, "leadership", "willpower")

_ORDINARY: dict[Stat, int] = {
    "cool": 7,
    "toughness": 3,
    "strength": 3,
    "intelligence": 7,
    "wounds": 1,
}
_UNUSUAL: dict[Role, dict[Stat, int]] = {
    Role.LEADER: {"cool": 5, "intelligence": 6, "wounds": 2},
    Role.CHAMPION: {"cool": 6, "intelligence": 6, "wounds": 2},
    Role.JUVE: {"cool": 8, "intelligence": 8},
    Role.PROSPECT: {"cool": 8, "intelligence": 8},
    Role.BRUTE: {"cool": 6, "toughness": 5, "strength": 5, "intelligence": 9, "wounds": 3},
    Role.VEHICLE: {"toughness": 5, "wounds": 3},
}


def typical(role: Role) -> dict[Stat, int]:
    """The numbers to assume for a fighter whose own are unknown."""
    return _ORDINARY | _UNUSUAL.get(role, {})


def require_room(fighters: int) -> None:
    if fighters >= MAX_FIGHTERS:
        raise Refusal("A gang can have at most {most} fighters.", most=MAX_FIGHTERS)


Amount = Annotated[int, Field(ge=0, le=MAX_AMOUNT)]
Characteristic = Annotated[int, Field(ge=1, le=MAX_CHARACTERISTIC)]


class Characteristics(BaseModel):
    """A field for each `Stat`. One that is None is unknown."""

    cool: Characteristic | None = None
    toughness: Characteristic | None = None
    strength: Characteristic | None = None
    intelligence: Characteristic | None = None
    wounds: Characteristic | None = None


class CardNumbers(BaseModel):
    """The other seven characteristics, which are never assumed. None is unknown, or a dash."""

    movement: Characteristic | None = None
    weapon_skill: Characteristic | None = None
    ballistic_skill: Characteristic | None = None
    initiative: Characteristic | None = None
    attacks: Characteristic | None = None
    leadership: Characteristic | None = None
    willpower: Characteristic | None = None


class _Particulars(BaseModel):
    name: Name
    role: Role = Role.GANGER
    cost: Amount = 0
    xp: Amount = 0
    status: Status = Status.READY


def _without_capture(injuries: tuple[str, ...]) -> tuple[str, ...]:
    """It is a status, though files and the first release list it among the injuries."""
    return tuple(name for name in injuries if name.casefold() != Status.CAPTURED)


class _Ties(BaseModel):
    owner: Name | None = None
    """The name of the fighter that an Exotic Beast follows."""
    captor: Name | None = None
    injuries: Annotated[tuple[Name, ...], AfterValidator(_without_capture)] = ()


class Fighter(CardNumbers, _Ties, Characteristics, _Particulars):
    """One line of a roster. Exports list the fields of the last base first, and these last."""

    model_config = ConfigDict(frozen=True)

    skills: Annotated[tuple[Name, ...], Field(max_length=MAX_LISTED)] = ()
    gear: Annotated[tuple[Name, ...], Field(max_length=MAX_LISTED)] = ()
    weapons: Annotated[tuple[Weapon, ...], Field(max_length=MAX_LISTED)] = ()
    save: Characteristic | None = None
    """The armour save that a player gave. `NO_SAVE` or more is none."""

    def known(self, stats: Iterable[S]) -> dict[S, int]:
        """Those of these characteristics that the fighter has a number for."""
        return {stat: value for stat in stats if (value := getattr(self, stat)) is not None}


class Gang(BaseModel):
    """A roster, with its Stash and its own tactics deck."""

    model_config = ConfigDict(frozen=True)

    name: Name
    credits: Amount | None = None
    """The Stash. The first release could store a gang with none, whose player is then asked."""
    reputation: Amount = 1
    fighters: Annotated[tuple[Fighter, ...], Field(max_length=MAX_FIGHTERS)] = ()
    tactics: Annotated[tuple[Name, ...], Field(max_length=MAX_CARDS)] = ()

    @model_validator(mode="after")
    def _names_tell_fighters_apart(self) -> Self:
        seen: set[str] = set()
        for fighter in self.fighters:
            if (key := fighter.name.casefold()) in seen:
                raise ValueError(f"two fighters are named {fighter.name}")
            seen.add(key)
        return self

    @property
    def rating(self) -> int:
        return sum(each.cost for each in self.fighters if each.status is not Status.DEAD)

    @property
    def absentees(self) -> list[Fighter]:
        """The living fighters who cannot fight."""
        living = (each for each in self.fighters if each.status is not Status.DEAD)
        return [each for each in living if not each.status.can_fight]

    def place_of(self, name: str) -> int | None:
        """Where the fighter with this name stands in the roster."""
        key = name_key(name)
        places = (at for at, each in enumerate(self.fighters) if each.name.casefold() == key)
        return next(places, None)

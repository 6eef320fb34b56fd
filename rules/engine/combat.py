"""The terms of an attack and of what it does, as a log stores them: numbers, and no names."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

UNARMED = -1
"""The number of the weapon that everyone has."""
THE_TARGET = -1
"""In place of a fighter's id: the thing that a scenario's attacker has to destroy."""

Reach = Literal["short", "long", "close"]
Cover = Literal["open", "partial", "full"]
Moment = Literal[
    "shoots", "fights", "charges",
    "hit", "shot", "fought", "blasted", "gassed", "burnt", "pinned", "wounded", "injured",
]  # fmt: skip
"""When a skill or an item can change a result. The first three are the attacker's."""


class InjuryDie(StrEnum):
    FLESH_WOUND = "Flesh Wound"
    SERIOUS_INJURY = "Serious Injury"
    OUT_OF_ACTION = "Out of Action"

    @classmethod
    def read(cls, d6: int) -> "InjuryDie":
        return cls.FLESH_WOUND if d6 <= 2 else cls.SERIOUS_INJURY if d6 <= 5 else cls.OUT_OF_ACTION


class Trait(StrEnum):
    """The weapon traits that the referee applies."""

    BLAST = "blast"
    BLAZE = "blaze"
    GAS = "gas"
    GRENADE = "grenade"
    KNOCKBACK = "knockback"
    LIMITED = "limited"
    MELEE = "melee"
    MELTA = "melta"
    PLENTIFUL = "plentiful"
    POWER = "power"
    PULVERISE = "pulverise"
    RAD_PHAGE = "rad-phage"
    RAPID_FIRE = "rapid fire"
    RENDING = "rending"
    SCARCE = "scarce"
    SCATTERSHOT = "scattershot"
    SEVER = "sever"
    SHOCK = "shock"
    SHRED = "shred"
    SIDEARM = "sidearm"
    SILENT = "silent"
    TEMPLATE = "template"
    TOXIN = "toxin"
    UNSTABLE = "unstable"
    UNWIELDY = "unwieldy"
    VERSATILE = "versatile"


@dataclass(frozen=True, slots=True)
class Arm:
    """One profile of a weapon. With its defaults, it is an unarmed attack."""

    number: int = UNARMED
    """Which of its fighter's profiles it is."""
    magazine: int = UNARMED
    """The number that it runs out of ammo under, which a weapon's profiles share."""
    accuracy: tuple[int, int] = (0, 0)
    """At short range or Engaged, and at long range."""
    strength: int = 0
    adds_own_strength: bool = True
    ap: int = 0
    damage: int = 1
    """0 if the referee cannot roll what its hits do."""
    ammo: int | None = None
    rapid_fire: int = 0
    traits: tuple[Trait, ...] = (Trait.MELEE,)
    in_doubt: bool = False
    """It has a trait or a value that the referee does not apply."""

    def has(self, *traits: Trait) -> bool:
        """Whether it has any of these."""
        return not set(traits).isdisjoint(self.traits)

    @property
    def covers_area(self) -> bool:
        return self.has(Trait.TEMPLATE, Trait.BLAST)


@dataclass(frozen=True, slots=True)
class Declaration:
    """An attack as its player declares it, with what only the table can tell."""

    attacker: int
    targets: tuple[int, ...]
    arms: tuple[Arm, ...] = (Arm(),)
    reach: Reach = "close"
    cover: Cover = "open"
    modifier: int = 0
    aimed: bool = False
    engaged: bool = False
    """A shot's target is in close combat."""
    prone: bool | None = None
    """None leaves it to what the referee remembers of the target."""
    firepower: int | None = None
    """Fewer dice than Rapid Fire allows."""
    charging: bool = False
    reaction: bool = False
    may_be_parried: bool = False
    """By a weapon whose profile the battle may have learnt only after it began."""

    @property
    def is_shot(self) -> bool:
        return self.reach != "close" and not self.arms[0].has(Trait.MELEE)


@dataclass(frozen=True, slots=True)
class Harm:
    """What hits have done to one fighter, before any of it is applied."""

    fighter: int
    wounds_left: int | None = None
    """None if they have lost no Wound that the referee can count."""
    injuries: tuple[InjuryDie, ...] = ()
    pinned: bool = False
    ablaze: bool = False
    blaze_unrolled: bool = False
    """They were Out of Action by then, which the players may yet change."""
    pushed: bool = False
    damage_if_blocked: int = 0
    """What Knockback adds if the push is blocked."""
    traits: tuple[Trait, ...] = ()
    """Those that bear on the Injury dice of that Damage."""
    moments: tuple[Moment, ...] = ("hit",)
    damage: int = 0
    """To `THE_TARGET`, which suffers nothing else."""


@dataclass(frozen=True, slots=True)
class Result:
    """All the harm of one attack or hit."""

    harms: tuple[Harm, ...]
    by: int | None = None
    by_scenario: bool = False
    drags_away: bool = False
    """A fighter who is Seriously Injured after it goes Out of Action."""
    unless_prone: bool = False
    """It hit only if its target, who was Pinned in an earlier round, has since stood up."""
    in_doubt: bool = False
    """Because of the attack itself, whatever its targets' cards say."""


@dataclass(frozen=True, slots=True)
class Scatter:
    """A Blast that missed, and has yet to be told whom it lands on."""

    hits: int

"""A printed weapon profile, as the numbers that an attack rolls with."""

import re
from contextlib import suppress
from functools import lru_cache

from rules.engine.combat import Arm, Trait
from rules.weapons import COLUMNS, NONE, Profile

NO_ROLL, NEVER = 1, 7
"""In place of the D6 that reloads a weapon."""

_IDLE_IN_ATTACK = ("parry", "energy shield", "digi", "esoteric", "exclusive")
_SPELLINGS = {
    "blast 3": "blast",
    "blast 5": "blast",
    "pulverize": "pulverise",
    "rad phage": "rad-phage",
}
_SHAPES = {
    "accuracy_short": r"[-+]?\d|-",
    "accuracy_long": r"[-+]?\d|-",
    "strength": r"1?\d|S(?:[-+]\d)?|-",
    "ap": r"[-+]?\d|-",
    "damage": r"\d|-",
    "ammo": r"[1-6]\+?|-",
}


@lru_cache(maxsize=1024)
def bare(name: str) -> str:
    """A trait, skill or item without its case, its brackets or its footnote."""
    plain = (
        re.sub(r"\s*\([^()]*\)|[*†\"”″]", "", name).casefold().replace("armor", "armour").strip()
    )
    return _SPELLINGS.get(plain, plain)


def unapplied(profile: Profile) -> list[str]:
    """The traits and values that the referee cannot apply, as they are printed."""
    traits = [
        name for name in profile.traits if not _trait(name) and bare(name) not in _IDLE_IN_ATTACK
    ]
    values = [
        f"{_heading(column)} {getattr(profile, column)}"
        for column in COLUMNS
        if column in _SHAPES and _value(profile, column) is None
    ]
    if traits or values or _is_poison(profile):
        return traits + values
    return [f"no {_heading(c)}" for c in ("strength", "damage") if getattr(profile, c) == NONE]


def arm_of(profile: Profile, number: int, shared: int | None = None) -> Arm:
    """`shared` is the magazine of its weapon's profiles, where that is not its own number."""
    traits = set(filter(None, map(_trait, profile.traits)))
    if "T" in (profile.short, profile.long):
        traits.add(Trait.TEMPLATE)
    if "E" in (profile.short, profile.long):
        traits.add(Trait.MELEE)
    accuracy = _number(profile, "accuracy_short"), _number(profile, "accuracy_long")
    if profile.long == "E":  # most close combat weapons print theirs in the second column
        accuracy = (accuracy[1] or accuracy[0],) * 2
    strength, ap = _value(profile, "strength"), _number(profile, "ap")
    can_wound = strength not in (None, NONE)
    return Arm(
        number,
        magazine=number if shared is None or is_limited(profile) else shared,
        accuracy=accuracy,
        strength=_number(profile, "strength"),
        adds_own_strength=bool(strength and strength.startswith("S")),
        ap=ap if profile.ap.startswith("+") else -abs(ap),
        damage=1 if _is_poison(profile) else _number(profile, "damage") * can_wound,
        ammo=_number(profile, "ammo") or None,
        rapid_fire=max(map(_firepower, profile.traits), default=0),
        traits=tuple(sorted(traits)),
        in_doubt=bool(unapplied(profile)),
    )


def is_limited(profile: Profile) -> bool:
    return Trait.LIMITED in map(_trait, profile.traits)


def _is_poison(profile: Profile) -> bool:
    return any(_trait(name) in (Trait.TOXIN, Trait.GAS) for name in profile.traits)


def reloads_on(arm: Arm) -> int:
    if arm.has(Trait.GRENADE, Trait.SCARCE, Trait.LIMITED):
        return NEVER
    return NO_ROLL if arm.has(Trait.PLENTIFUL) else arm.ammo or NO_ROLL


def _trait(name: str) -> Trait | None:
    if _firepower(name):
        return Trait.RAPID_FIRE
    with suppress(ValueError):
        trait = Trait(bare(name))
        return None if trait is Trait.RAPID_FIRE else trait  # with a rating that is no number
    return None


def _firepower(name: str) -> int:
    found = re.fullmatch(r"rapid.?fire(?: ?\(?([1-9])\)?)?\*?", name, re.IGNORECASE)
    return int(found[1] or 1) if found else 0


def _value(profile: Profile, column: str) -> str | None:
    printed: str = getattr(profile, column)
    return printed if re.fullmatch(_SHAPES[column], printed, re.ASCII) else None


def _number(profile: Profile, column: str) -> int:
    """0 for a dash, or for what cannot be read."""
    found = re.search(r"[-+]?\d+", _value(profile, column) or "")
    return int(found[0]) if found else 0


def _heading(column: str) -> str:
    return "AP" if column == "ap" else column.partition("_")[0].capitalize()

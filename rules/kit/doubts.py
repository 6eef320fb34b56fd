"""When a skill or an item, which the referee never applies, could change a result.

The lists are model-labelled: a language model sorted the names. One that is on no list is taken
to matter at every hit.
"""

from collections.abc import Iterator

from rules.engine.combat import Moment
from rules.kit.arms import bare
from rules.kit.kits import Kit, is_armour

ATTACKERS: tuple[Moment, ...] = ("shoots", "fights", "charges")

_MATTERS: dict[Moment, str] = {
    "shoots": "marksman, precision shot, trick shot, infra-sight, mono-sight, telescopic sight",
    "fights": "backstab, combat master, counter-attack, crushing blow, third arm, stimm-slug stash",
    "charges": "berserker, bitter enmity, bull charge",
    "hit": "conversion field, displacer field, refractor field, stimm-slug stash",
    "shot": "evade, cameleoline cloak",
    "fought": "iron jaw, parry, step aside",
    "blasted": "flak armour",
    "gassed": "respirator, filter plugs",
    "burnt": "hazard suit",
    "pinned": "nerves of steel",
    "wounded": "dodge, energy shield",
    "injured": "true grit",
}
_NEVER_MATTERS = (
    "catfall, clamber, mighty leap, spring up, sprint, bulging biceps, headbutt, hurl, "
    "disarm, rain of blows, escape artist, infiltrate, lie low, overwatch, "
    "fearsome, impetuous, unstoppable, commanding presence, inspirational, iron will, "
    "lead by example, mentor, overseer, ballistics expert, connected, fixer, medicae, munitioneer, "
    "savvy trader, fast shot, gunfighter, hip shooting, regroup, restless faith, "
    "mesh armour, light carapace armour, light carapace, armoured undersuit, armoured bodyglove, "
    "bio-scanner, drop rig, grapnel launcher, grav-chute, lho sticks, "
    "lock-punch, magnacles, medicae kit, photo-goggles, photo-lumens, skinblade, strip kit, "
    "suspensor, web solvent, cyber-mastiff, phyrr cat, sumpkroc, cyberachnid, sheen bird"
)
_KNOWN = {
    name: tuple(moment for moment, names in _MATTERS.items() if name in names.split(", "))
    for name in ", ".join([*_MATTERS.values(), _NEVER_MATTERS]).split(", ")
}
_DEFENDING_TRAITS = ("parry", "energy shield")


def doubts(kit: Kit) -> Iterator[tuple[str, tuple[Moment, ...]]]:
    """Each name on a card that could change a result, with when it could."""
    for name in dict.fromkeys((*kit.skills, *kit.gear, *_defences(kit))):
        if moments := _moments(name):
            yield name, moments


def _moments(name: str) -> tuple[Moment, ...]:
    if bare(name) in _KNOWN:
        return _KNOWN[bare(name)]
    return ("wounded",) if is_armour(name) else (*ATTACKERS, "hit")


def can_parry(kit: Kit) -> bool:
    return "parry" in map(bare, _defences(kit))


def _defences(kit: Kit) -> list[str]:
    profiles = (option.profile for option in kit.options() if option.profile)
    return [t for each in profiles for t in each.traits if bare(t) in _DEFENDING_TRAITS]


def doubtful_moments(kit: Kit) -> tuple[Moment, ...]:
    return tuple(sorted({moment for _, moments in doubts(kit) for moment in moments}))

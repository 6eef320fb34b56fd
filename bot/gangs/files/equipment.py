"""Weapons in a spreadsheet's cell, and the words that tell a weapon or a trait from other text."""

import re
from contextlib import suppress

from pydantic import TypeAdapter

from bot.gangs.files.cells import is_blank
from rules.weapons import Weapon, read_weapons, split_items, split_profile, write_weapon

_AS_JSON = TypeAdapter(tuple[Weapon, ...])

# Both lists of words are model-labelled.
_WEAPON = re.compile(
    r"(gun|pistol|rifle|cannon|launcher|stubber|bolter|flamer|melta|las|carbine|thrower|bow|buss"
    r"|grenade|charge|bomb|knife|knive|sword|blade|axe|hammer|maul|club|flail|whip|claw|fist|pick"
    r"|glaive|cleaver|staff|stave|baton|spear|lance|saw|drill|cutter|polearm|eviscerator|dagger"
    r"|laser|webber|beamer|projector|exterminator|talon|bite|jaw|welder|spud-jacker)s?\b",
    re.IGNORECASE,
)
_TRAITS = re.compile(
    r"(^|, )(Backstab|Blast|Blaze|Chem Delivery|Combi|Concussion|Cursed|Defoliate|Demolitions?"
    r"|Digi|Disarm|Drag|Energy Shield|Entangle|Esoteric|Fear|Flare|Flash|Force|Gas|Graviton Pulse"
    r"|Grenade|Gunk|Haemophagic|Hexagrammatic|Impale|Knockback|Lance|Limited|Master-crafted|Melee"
    r"|Melta|Paired|Parry|Phase|Plentiful|Power|Power Pack|Pulverise|Rad-phage|Rapid Fire|Reckless"
    r"|Rending|Scarce|Scattershot|Seismic|Sever|Shield Breaker|Shock|Shred|Sidearm|Silent"
    r"|Single Shot|Smoke|Template|Toxin|Twin-linked|Unstable|Unwieldy|Versatile|Web)"
    r"( ?\([^()¢]*\))?\*?(,|$)",
    re.IGNORECASE,
)


def is_weapon(name: str) -> bool:
    return _WEAPON.search(name) is not None


def has_trait(line: str) -> bool:
    return _TRAITS.search(line) is not None


def read_cell(cell: str) -> list[Weapon]:
    """Weapons between semicolons. Where there is no profile, commas will do. Raises ValueError."""
    if cell.startswith("[{"):
        return list(_AS_JSON.validate_json(cell))
    parts = [part.strip() for part in re.split(r"[;\n]", cell) if not is_blank(part)]
    return read_weapons(
        line for part in parts for line in ([part] if split_profile(part) else split_items(part))
    )


def write_cell(weapons: tuple[Weapon, ...]) -> str:
    """As a card prints them or, if an odd name or value would then be misread, as JSON."""
    cell = "; ".join(line for weapon in weapons for line in write_weapon(weapon))
    with suppress(ValueError):
        if tuple(read_cell(cell)) == weapons:
            return cell
    return _AS_JSON.dump_json(weapons, exclude_defaults=True).decode()

"""Weapons' traits, which Gyrinx prints on a line with no label. The list is model-labelled."""

import re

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


def has_trait(line: str) -> bool:
    return _TRAITS.search(line) is not None

"""Gangs for players who have none."""

from rules.gangs import Fighter, Gang, Role, typical

STOCK_CREDITS = 100
SPARRING_PARTNERS = "Shadow Boxers"

_ROLES = (Role.LEADER, *[Role.CHAMPION] * 2, *[Role.GANGER] * 7, *[Role.JUVE] * 2)
_COSTS = {Role.LEADER: 210, Role.CHAMPION: 150, Role.GANGER: 60, Role.JUVE: 35}
# No two in a gang share an initial, nor do two in gangs that are handed out one after the other.
_FIGHTERS = {
    "Rust Rats": "Axle Bolt Crank Dent Ember Flint Girder Hinge Ingot Jolt Kiln Lug",
    "Sump Dogs": "Murk Newt Ooze Pox Quag Reek Silt Toad Umber Vat Weir Yelp",
    "Ash Crows": "Arid Beak Cinder Drift Eddy Flake Grit Husk Ink Jinx Kite Lint",
    "Slag Hounds": "Maul Nip Ore Pelt Quench Rasp Snarl Tongs Urchin Vice Whelp Yap",
    "Rad Vipers": "Adder Boa Coil Dose Echo Fang Glow Hiss Ion Jab Krait Lash",
    "Iron Jackals": "Mace Nail Oxide Prong Quill Rivet Spike Tack Ulna Visor Wedge Yoke",
    "Scrap Kings": "Anvil Brass Crown Duke Earl Foil Gilt Heap Idol Junk Knave Loot",
    "Grime Spiders": "Mite Net Orb Pincer Quiver Ravel Silk Tick Ulcer Venom Web Yarn",
    "Ember Saints": "Amen Blaze Censer Dirge Elder Fume Grace Halo Icon Jubilee Knell Lamp",
    "Gutter Wolves": "Mange Nook Offal Prowl Quarry Runt Stray Tatter Uproar Vandal Wail Yowl",
    "Chem Ghouls": "Acid Bile Cough Dreg Ether Flask Gulp Haze Itch Jitter Kelp Lye",
    "Vent Bats": "Moth Night Omen Pipe Quake Roost Swoop Talon Updraft Vane Wisp Zephyr",
    SPARRING_PARTNERS: "Mitt Nudge Oaf Parry Quick Ropes Spar Thump Upper Volley Weave Zigzag",
}
STOCK_NAMES = tuple(name for name in _FIGHTERS if name != SPARRING_PARTNERS)


def stock_gang(name: str) -> Gang:
    fighters = tuple(
        Fighter.model_validate({"name": each, "role": role, "cost": _COSTS[role], **typical(role)})
        for each, role in zip(_FIGHTERS[name].split(), _ROLES, strict=True)
    )
    return Gang(name=name, credits=STOCK_CREDITS, fighters=fighters)

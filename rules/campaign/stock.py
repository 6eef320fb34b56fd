"""Gangs for players who have none."""

from rules.gangs import Fighter, Gang, Role, typical
from rules.weapons import read_weapons

STOCK_CREDITS = 100
SPARRING_PARTNERS = "Shadow Boxers"

_ROLES = (Role.LEADER, *[Role.CHAMPION] * 2, *[Role.GANGER] * 7, *[Role.JUVE] * 2)
_COSTS = {Role.LEADER: 210, Role.CHAMPION: 150, Role.GANGER: 60, Role.JUVE: 35}
_SKILL = {Role.LEADER: 3, Role.CHAMPION: 3, Role.GANGER: 4, Role.JUVE: 5}
_AUTOGUN, _LASGUN, _STUB_GUN, _KNIFE = read_weapons(
    [
        "Autogun 8 24 +1 - 3 - 1 4+ Rapid Fire (1)",
        "Lasgun 18 24 +1 - 3 - 1 2+ Plentiful",
        "Stub gun 6 12 +2 - 3 - 1 4+ Plentiful, Sidearm",
        "Knife - E - - S -1 1 - Melee",
    ]
)
_WEAPONS = {
    Role.LEADER: (_AUTOGUN, _STUB_GUN, _KNIFE),
    Role.CHAMPION: (_AUTOGUN, _KNIFE),
    Role.GANGER: (_LASGUN,),
    Role.JUVE: (_STUB_GUN, _KNIFE),
}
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
    fighters = tuple(map(_stock_fighter, _FIGHTERS[name].split(), _ROLES))
    return Gang(name=name, credits=STOCK_CREDITS, fighters=fighters)


def _stock_fighter(name: str, role: Role) -> Fighter:
    is_senior = role in (Role.LEADER, Role.CHAMPION)
    return Fighter(
        name=name,
        role=role,
        cost=_COSTS[role],
        weapon_skill=_SKILL[role],
        ballistic_skill=_SKILL[role],
        attacks=2 if is_senior else 1,
        save=5 if is_senior else 6,
        weapons=_WEAPONS[role],
    ).model_copy(update=dict(typical(role).items()))

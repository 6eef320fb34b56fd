"""An invented gang, and its page in each view of the gang managers, with menus of our own."""

from rules.gangs import Fighter, Role, Status
from rules.weapons import COLUMNS, read_weapons

NAME, CREDITS, REPUTATION = "Cinder Choir", 65, 4
STATS = {
    "M": "movement",
    "WS": "weapon_skill",
    "BS": "ballistic_skill",
    "S": "strength",
    "T": "toughness",
    "W": "wounds",
    "I": "initiative",
    "A": "attacks",
    "Ld": "leadership",
    "Cl": "cool",
    "Wil": "willpower",
    "Int": "intelligence",
}
MENU = ["Cookies keep this site running", "Dismiss", "Rules", "My gangs (3)", "Sign out"]
FOOTER = ["Status", "Made by volunteers", "Report a fault", "Donate", "Imprint"]


def fighter(name, role, cost, *weapons, **more):
    numbers = dict(zip(STATS.values(), (5, 3, 4, 2, 6, 1, 7, 8, 9, 10, 11, 12), strict=True))
    values = {"name": name, "role": role, "cost": cost, "xp": 3, "weapons": read_weapons(weapons)}
    return Fighter(**numbers | values | more)


GANG = (
    fighter(
        "Mother Soot (the Elder)",
        Role.LEADER,
        310,
        "Slug thrower",
        "- hot 5 15 +1 - 5 -1 2 5+",
        '- cold 7 21 - -1 3 - 1 3+ Blast (5"), Hymnal',
        "Gear hook Mk 2 - E - +1 S+2 -1 1 - Melee",
        skills=("Iron Jaw", "Rain of Blows"),
        gear=("Ash cloak",),
        injuries=("Eye Injury", "Hobbled"),
    ),
    fighter("Wisp", Role.BEAST, 0, owner="Mother Soot (the Elder)", ballistic_skill=None),
    fighter("88", Role.SPECIALIST, 95, *["Nail gun 3 9 +1 - 3 - 1 4+ Sidearm"] * 2),
    fighter("Émile, Twice", Role.JUVE, 40, "Dart rifle 9 27 - - 2 - 1 6+"),
)
CAPTIVE = fighter("Tallow", Role.GANGER, 70, status=Status.CAPTURED, captor="Brine Kings")


def _row(*cells):
    return "\t".join(map(str, cells))


def _stats(each):
    marks = {"M": '"', **dict.fromkeys(("WS", "BS", "I", "Ld", "Cl", "Wil", "Int"), "+")}
    values = {column: getattr(each, field) for column, field in STATS.items()}
    return {key: f"{value}{marks.get(key, '')}" if value else "-" for key, value in values.items()}


def _values(profile):
    values = [getattr(profile, column) for column in COLUMNS]
    return [value + '"' * (at < 2 and value.isdigit()) for at, value in enumerate(values)]


def _lists(each, *labels):
    lists = (each.skills, each.gear, each.injuries)
    return {label: ", ".join(items) for label, items in zip(labels, lists, strict=True)}


def _rating(gang):
    return sum(each.cost for each in gang if each.status not in (Status.DEAD, Status.CAPTURED))


def gyrinx(gang, *, printed=False):
    yield from [] if printed else MENU
    yield from [f"someoneList{NAME}", NAME, "Cawdor (HoF)", "R\tCr\tSt\tW"]
    yield from [f"{_rating(gang)}¢\t{CREDITS}¢\t15¢\t900¢", f"Reputation\t{REPUTATION}"]
    yield from (f"{each.name} was captured by {each.captor}" for each in gang if each.captor)
    for each in gang:
        kind, cost = f"Chorister ({each.role.title()})", f"{_rating([each])}¢"
        owner = [f" {each.owner}"] if each.owner else []
        yield each.name
        yield from [] if each.status is Status.READY else [each.status.title()]
        yield from [kind, *owner, cost] if printed else [*owner, cost, kind, "Card", "Gallery"]
        yield from [_row(*STATS), _row(*_stats(each).values()), f"XP\t{each.xp} XP"]
        for label, items in _lists(each, "Skills", "Gear", "Injuries").items():
            if items or not printed:
                yield _row(label, items if printed else f"{items} Edit" if items else "Add")
        yield from ["Weapons\tS\tL\tS\tL\tStr\tAp\tD\tAm"] if each.weapons else []
        for weapon in each.weapons:
            yield from [f"{weapon.name} (20¢)"] if weapon.profiles[0].name else []
            for profile in weapon.profiles:
                yield _row(f" {profile.name}" if profile.name else weapon.name, *_values(profile))
                yield ", ".join(profile.traits)
    yield from [] if printed else FOOTER


def gyrinx_print(gang):
    return gyrinx(gang, printed=True)


def gyrinx_classic(gang):
    yield from [NAME, "Cawdor (HoF)", f"{_rating(gang)}¢", "Credits", f"{CREDITS}¢"]
    yield f"Reputation: {REPUTATION}"
    for each in gang:
        yield from ["Pinned", "Webbed", each.name, f"Chorister · {each.role.title()}"]
        yield f"{_rating([each])}¢"
        yield from (cell for pair in _stats(each).items() for cell in pair)
        yield "Weapon\tS\tL\tS\tL\tStr\tAp\tD\tAm\tTraits"
        for weapon in each.weapons:
            for at, profile in enumerate(weapon.profiles):
                name = f" {profile.name}" if at else weapon.name
                yield _row(name, *_values(profile), ", ".join(profile.traits))
        skills, gear, injuries = _lists(each, "Skills", "Gear", "Injuries").items()
        yield from [*skills, *gear, "XP", str(each.xp), "Notes", "Gear is on loan", *injuries]


def _munda_weapons(each):
    yield from ["Weapon\tRng\tAcc", "S\tL\tS\tL\tStr\tAP\tD\tAm\tTraits"] if each.weapons else []
    for weapon in dict.fromkeys(each.weapons):
        yield weapon.name + " (x2)" * (each.weapons.count(weapon) == 2)
        for profile in weapon.profiles:
            yield f"- {profile.name}" if profile.name else ""
            yield _row(*_values(profile), ", ".join(profile.traits))


def _munda_figures(gang):
    yield from ["Credits:", str(CREDITS), "Rating:", str(_rating(gang)), "Wealth:", "900"]
    yield from ["Reputation:", str(REPUTATION)]


def munda_cards(gang):
    yield from [NAME, *MENU, NAME, "Share", "Type:", "House Cawdor", *_munda_figures(gang)]
    for each in gang:
        yield from [each.name, f"Chorister ({each.role.title()})"]
        if each.status in (Status.DEAD, Status.RECOVERY):
            continue
        yield from [str(each.cost or "*"), "Credits"]
        yield f"Owned by {each.owner}" if each.owner else ""
        yield f"Captured by: {each.captor}" if each.captor else ""
        yield from [_row(*STATS, "XP"), _row(*_stats(each).values(), each.xp)]
        yield from _munda_weapons(each)
        for label, items in _lists(each, "Skills", "Wargear", "Last. Injuries").items():
            yield from [label, items] if items else []
        yield from ["Special Rules", "Gang Fighter (Ganger)"]
    yield from FOOTER


def munda_roster(gang):
    yield from [*MENU, NAME, "House Cawdor", *_munda_figures(gang)]
    for number, each in enumerate(gang, 1):
        yield from [f"{number}\t", each.name, f"Rating: {each.cost}"]
        yield from [f"Chorister • {each.role.title()}", _row(*STATS), _row(*_stats(each).values())]
        yield from _munda_weapons(each)
        lists = _lists(each, "Skills", "Wargear", "Lasting Injuries")
        yield from (f"{label}: {items}" for label, items in lists.items() if items)
    yield from FOOTER


VIEWS = (gyrinx, gyrinx_print, gyrinx_classic, munda_cards, munda_roster)


def page(view, gang=GANG):
    return "\n".join(view(gang))

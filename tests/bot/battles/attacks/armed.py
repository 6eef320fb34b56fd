"""Two armed gangs, pasted from the two gang managers."""

from rules.gangs import Role
from tests.bot.gangs.files.pages import fighter, gyrinx, munda_cards, page

AUTOGUN = "Autogun 8 24 +1 - 3 - 1 4+ Rapid Fire (1)"
PISTOL = "Stub gun 6 12 +2 - 3 - 1 4+ Plentiful, Sidearm"
AXE = "Axe - E - - S+1 - 1 - Melee"
KNIFE = "Fighting knife - E - - S -1 1 - Backstab, Melee"
FLAMER = "Flamer - T - - 4 -1 1 5+ Blaze, Template"
FRAG = 'Frag grenades - Sx3 - - 3 - 1 4+ Blast (3"), Grenade, Knockback'
MESH = ("Mesh armour",)


def _fighter(name, role, *weapons, **more):
    senior = role is not Role.GANGER
    numbers = {
        "strength": 3,
        "toughness": 3,
        "wounds": 1 + senior,
        "attacks": 1 + senior,
        "cool": 7,
    }
    return fighter(name, role, 100, *weapons, **numbers | more)


CHOIR = (
    _fighter("Soot", Role.LEADER, AUTOGUN, AXE, PISTOL, gear=MESH),
    _fighter("Clinker", Role.CHAMPION, FLAMER, KNIFE, gear=MESH),
    _fighter("Ash", Role.GANGER, AUTOGUN, FRAG),
    *(
        _fighter(name, Role.GANGER, AUTOGUN, AXE)
        for name in ("Coke", "Fume", "Tar", "Char", "Smut")
    ),
)
KINGS = (
    _fighter("Brine", Role.LEADER, AUTOGUN, AXE, gear=MESH, skills=("True Grit",)),
    _fighter("Eel", Role.CHAMPION, PISTOL, AXE, gear=MESH),
    *(
        _fighter(name, Role.GANGER, AUTOGUN, KNIFE)
        for name in ("Kelp", "Silt", "Weed", "Dross", "Scum", "Foam")
    ),
)


async def paste_both(club):
    for player, name, text in (
        (club.kim, "Cinder Choir", page(gyrinx, CHOIR)),
        (club.lou, "Brine Kings", page(munda_cards, KINGS)),
    ):
        form = await player.slash("gang import")
        await (await form.submit(name=name, lines=text)).tap("Save")


async def begin(club, scenario="looters"):
    await paste_both(club)
    if scenario == "looters":
        club.script("Defending crew", 3)
    await club.begin(scenario)


async def taps(player, *labels):
    for text in labels:
        answer = await player.tap(text)
    return answer

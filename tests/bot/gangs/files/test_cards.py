import re

import pytest

from rules.gangs import SOLD, Role, Status
from rules.refusal import Refusal
from tests.bot.gangs.files import pages
from tests.bot.gangs.files.pages import CAPTIVE, GANG, VIEWS, fighter, page
from tests.bot.gangs.files.samples import fighters, imported, notes, read, refusal

each_view = pytest.mark.parametrize("view", VIEWS)
COPYING = {
    "exactly": lambda text: text,
    "tabs as spaces": lambda text: text.replace("\t", "    "),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "lines trimmed": lambda text: re.sub(r"(?m)^ +", "", text),
    "double spaced": lambda text: text.replace("\n", "\r\n\r\n"),
    "in a code block": lambda text: f"```\n{text}\n```",
    "as a file": lambda text: text.encode("utf-16"),
}


def shown(view, each):
    """The fighter, less what the view cannot give."""
    if view is pages.munda_roster:
        return each.model_copy(update={"xp": 0})
    if view is pages.gyrinx_classic and each is GANG[0]:
        several, single = each.weapons
        first = several.profiles[0].model_copy(update={"name": None})
        several = several.model_copy(update={"profiles": (first, several.profiles[1])})
        return each.model_copy(update={"weapons": (several, single)})
    return each


@each_view
@pytest.mark.parametrize("copying", COPYING)
def test_every_view_gives_the_gang(view, copying):
    merged = imported(COPYING[copying](page(view)))
    gang = merged.gang
    assert (gang.name, gang.credits, gang.reputation) == ("Cinder Choir", 65, 4)
    assert gang.fighters == tuple(shown(view, each) for each in GANG)
    assert not merged.assumed_roles


@each_view
def test_what_a_view_hides_keeps_its_saved_value(view):
    saved = imported(page(pages.munda_cards, [*GANG, CAPTIVE])).gang
    assert saved.fighters[-1] == CAPTIVE
    assert imported(page(view, [*GANG, CAPTIVE]), saved).gang.fighters[1:] == saved.fighters[1:]


def test_gyrinx_gives_a_captor_in_its_log_and_no_cost_for_the_captive():
    (entry,) = read(page(pages.gyrinx, [CAPTIVE])).entries
    assert (entry.fighter.status, entry.fighter.captor) == (Status.CAPTURED, "Brine Kings")
    assert "cost" not in entry.stated


def test_one_whom_gyrinx_shows_as_sold_is_sold():
    gone = CAPTIVE.model_copy(update={"status": Status.DEAD, "captor": None})
    (entry,) = read(page(pages.gyrinx, [gone]).replace("\nDead\n", "\nSold to Guilders\n")).entries
    assert (entry.fighter.status, entry.fighter.injuries[-1]) == (Status.DEAD, SOLD)
    assert "cost" not in entry.stated


def test_a_view_says_whom_it_leaves_out():
    dead, both = (Status.DEAD,), (Status.RECOVERY, Status.DEAD)
    assert [read(page(view)).omits for view in VIEWS] == [(), dead, dead, both, both]


@pytest.mark.parametrize("place", [0, 2, 4])
def test_a_card_with_no_stats_is_of_an_absent_fighter(place):
    gang = [*GANG[:place], fighter("Dross", Role.CHAMPION, 90, status=Status.DEAD), *GANG[place:]]
    entries = read(page(pages.munda_cards, gang)).entries
    assert [entry.absent for entry in entries] == [each.name == "Dross" for each in gang]
    assert (entries[place].fighter.name, entries[place].stated) == ("Dross", {"name", "role"})


@each_view
@pytest.mark.parametrize(
    "name", ["Ghost", "Kia", "Skills", "Gear Head", "Leader", "Notes", "Credits"]
)
def test_a_name_may_be_any_word(view, name):
    gang = [GANG[2], fighter(name, Role.GANGER, 50), GANG[3]]
    assert fighters(page(view, gang)) == tuple(shown(view, each) for each in gang)


def test_captured_is_never_an_injury():
    hurt = CAPTIVE.model_copy(update={"injuries": ("Captured", "Hobbled")})
    assert fighters(page(pages.gyrinx, [hurt]))[0].injuries == ("Hobbled",)


def test_columns_are_read_by_name():
    (vex,) = fighters(
        "Vex\nLeader\n120¢\nCl Int Luck M T S\n5+ 6+ 9 4 3 2\n"
        "Weapon Str AP D Am S L S L\nPike 4 -1 2 - E 2 - +1"
    )
    assert (vex.cost, vex.cool, vex.movement, vex.toughness, vex.strength) == (120, 5, 4, 3, 2)
    (pike,) = vex.weapons[0].profiles
    assert (pike.short, pike.accuracy_long, pike.strength) == ("E", "+1", "4")


def test_a_vehicle_has_a_save_and_is_not_of_2026():
    crew, truck = fighters(
        "Axle\n40¢\nRoad Preacher (Crew)\nBS Ld Cl Wil Int\n4+ 7+ 6+ 7+ 7+\n"
        'Bell\n Axle\n0¢\nHauler (Vehicle)\nM Fr Sd Rr HP Hnd Sv\n7" 6 5 4 3 6+ 4+'
    )
    assert (crew.name, crew.role, crew.cool) == ("Axle", Role.VEHICLE, 6)
    assert (truck.name, truck.toughness, truck.wounds) == ("Bell", 6, 3)


@each_view
def test_a_copy_that_stops_before_the_last_fighters_stats_is_noticed(view):
    text = page(view)
    start, end = text.index("Chorister"), text.rindex("12+")
    for cut in range(text.index("12+", start), end, 41):
        try:
            said = " ".join(read(text[:cut]).notes)
        except Refusal as refused:
            said = str(refused)
        assert re.search("stops short|cut short", said), text[:cut]


def test_a_copy_that_stops_in_the_last_weapon_is_refused():
    text = page(pages.gyrinx_print)
    assert "stops short" in refusal(text[: text.index('27"') + 5])


def test_what_the_last_card_may_have_lost_is_left_unstated():
    text = page(pages.gyrinx, [GANG[3], GANG[0]])
    text = text[: text.rindex("Gear\t")]
    assert not {"gear", "injuries", "weapons"} & read(text).entries[-1].stated
    assert "cut short" in notes(text)


def test_cards_that_fall_short_of_the_rating_are_noted():
    assert "on no card: 100 credits" in notes(page(pages.munda_roster).replace("445", "545"))


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (page(pages.munda_cards, []), "Choose Print"),
        (page(pages.gyrinx).replace("\tA\t", "\tA\tSv\t"), "2026"),
        (page(pages.munda_cards).replace("M\tWS", "Smudge", 1), "stops short"),
        ("M WS BS S T W I A\n5 4 4 3 3 1 4 1", "no name"),
        ("https://example.com/gang/12", "links"),
        (" <https://example.com/gang/12>\n", "links"),
        (b"%PDF-1.4\n\xe2\xe3\0", "PDF"),
        (b"<!DOCTYPE html>" + b" " * 2**21, "saved web page"),
        (b"From: <Saved by Blink>\nSubject: Gang", "saved web page"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_refusal_names_its_cause(content, expected):
    assert expected in refusal(content)

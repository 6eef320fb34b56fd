import pytest

from bot.gangs.files import Reading
from bot.gangs.files.formats import read_pasted
from bot.gangs.importing.merging import merge
from rules.gangs import Fighter, Gang, Role, Status
from rules.refusal import Refusal
from tests.bot.gangs.files.samples import fighters, imported, notes

VEX = Fighter(name="Vex", role=Role.LEADER, cost=245, xp=9, cool=5, injuries=("Hobbled",))
LU = Fighter(name="Lu", role=Role.JUVE, cost=30, status=Status.CAPTURED, captor="Sump Queens")
SAVED = Gang(name="Iron Rats", credits=80, reputation=6, tactics=("Ambush",), fighters=(LU, VEX))


def test_what_the_file_omits_is_kept_and_nobody_is_lost():
    merged = imported("Name,Cost,XP,Cool\nVEX,300,0,\nJo,20", SAVED)
    vex = VEX.model_copy(update={"name": "VEX", "cost": 300, "xp": 0})
    jo = Fighter(name="Jo", cost=20)
    assert merged.gang == SAVED.model_copy(update={"fighters": (vex, jo, LU)})
    assert merged.assumed_roles == {1}
    assert merged.unlisted == (LU,)


def test_a_fighter_who_is_retired_keeps_all_that_they_had_and_strands_their_beast():
    saved = imported("Vex, Leader, 245, 9 XP\nTib, Pet", SAVED).gang
    merged = merge(read_pasted("Tib"), "Iron Rats", saved, retiring=["Vex"])
    assert merged.gang.fighters[1] == VEX.model_copy(update={"status": Status.DEAD})
    assert "who stay home: Tib." in " ".join(merged.notes)


def test_an_assumed_role_never_overrides_a_saved_one():
    merged = imported("Vex, Sump Wizard\nLu, Ganger", SAVED)
    assert [each.role for each in merged.gang.fighters] == [Role.LEADER, Role.GANGER]
    assert not merged.assumed_roles


def test_a_captive_who_is_listed_as_ready_has_no_captor():
    assert imported("Lu, ready", SAVED).gang.fighters[0].captor is None


def test_a_role_put_right_is_no_longer_assumed():
    reading = read_pasted("Vex, Sump Wizard\nJo").with_roles({"Vex": Role.LEADER, "Zed": Role.JUVE})
    merged = merge(reading, "Iron Rats", None)
    assert [each.role for each in merged.gang.fighters] == [Role.LEADER, Role.GANGER]
    assert merged.assumed_roles == {1}
    assert not any("Sump Wizard" in note for note in merged.notes)


def test_a_stored_reading_remembers_what_was_omitted():
    reading = read_pasted("Name,XP\nVex,0\nLu,")
    stored = Reading.model_validate_json(reading.model_dump_json())
    assert stored == reading
    assert merge(stored, "Iron Rats", SAVED).gang.fighters == (VEX.model_copy(update={"xp": 0}), LU)


def test_similar_names_stay_apart_and_equal_ones_are_numbered():
    names = ["Mary", "Mary II", "Bloody Mary", "Bob", "bob", "Bob 2", "x" * 100, "x" * 100]
    found = [each.name for each in fighters("\n".join(names))]
    assert found[:7] == ["Mary", "Mary II", "Bloody Mary", "Bob", "bob 3", "Bob 2", "x" * 100]
    assert found[7].endswith("x 2")


def test_a_beast_follows_the_nearest_living_fighter_above():
    text = "Vex, Leader\nOrr, Ganger, dead\nTib, Phyrr Cat\nTab, Phyrr Cat"
    assert [each.owner for each in fighters(text)] == [None, None, "Vex", "Vex"]
    assert "Tib (Vex)" in notes(text)


def test_a_saved_owner_outranks_an_assumed_one():
    saved = imported("Vex, Leader\nTib, Pet").gang
    assert imported("Jo, Juve\nTib, Pet", saved).gang.fighters[1].owner == "Vex"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Jo, Juve, 20", "no Leader"),
        ("Vex, Leader, 20, dead", "no Leader"),
        ("Vex, Leader\nJo, Leader", "More than one Leader"),
        ("Vex, Sump Wizard", "Sump Wizard"),
        ("Vex, Leader", "No cost"),
        ("Tib, Pet", "no owner"),
    ],
)
def test_notes(text, expected):
    assert expected in notes(text)


def test_a_hundred_long_names_all_arrive_with_few_short_notes():
    names = [f"{number:x>100}" for number in range(100)]
    merged = imported("\n".join(f"{name}, Odd {name[-9:]}" for name in names))
    assert [each.name for each in merged.gang.fighters] == names
    assert len(" ".join(merged.notes)) < 500


def test_kept_fighters_count_towards_the_limit():
    with pytest.raises(Refusal, match="2 saved fighters"):
        imported("\n".join(f"Rat {number}" for number in range(99)), SAVED)


@pytest.mark.parametrize("name", [" ", "x" * 101])
def test_a_gang_needs_a_usable_name(name):
    with pytest.raises(Refusal, match="100 characters"):
        merge(read_pasted("Vex"), name, None)

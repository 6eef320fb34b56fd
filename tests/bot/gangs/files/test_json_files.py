import json

import pytest

from rules.gangs import Fighter, Role, Status
from tests.bot.gangs.files.samples import fighters, imported, notes, refusal


def ganger(name, kind, cost="50", status="Alive", **more):
    profile = {"s": 3, "t": 4, "w": 2, "i": 5, "cl": "6", "int": 8}
    return {"name": name, "type": kind, "cost": cost, "xp": "3", "status": status} | profile | more


def yaktribe(*gangers, **more):
    gang = {"gang_name": "Grim &amp; Sons", "credits": "45", "reputation": "9", "stash": ["Rope"]}
    return json.dumps({"gang": gang | more | {"gangers": gangers}}).encode()


def test_yaktribe():
    merged = imported(
        yaktribe(
            ganger(" &ldquo;Old&rdquo;  Grim ", "Charter Master", "200", injuries=["Hobbled"]),
            ganger("Tick", "Techmite", "0"),
            ganger("Brok", "Drill Master", 120, "Recovery"),
            ganger("Nib", "Digger", "35", "Dead"),
            gang_rating="1",
        )
    )
    gang = merged.gang
    assert (gang.name, gang.credits, gang.reputation, gang.rating) == ("Grim & Sons", 45, 9, 320)
    profile = {"cool": 6, "toughness": 4, "strength": 3, "intelligence": 8, "wounds": 2}
    profile["initiative"] = 5
    assert gang.fighters[0] == Fighter(
        name="“Old” Grim", role=Role.LEADER, cost=200, xp=3, injuries=("Hobbled",), **profile
    )
    assert [(each.role, each.status, each.owner) for each in gang.fighters[1:]] == [
        (Role.BEAST, Status.READY, "“Old” Grim"),
        (Role.CHAMPION, Status.RECOVERY, None),
        (Role.JUVE, Status.DEAD, None),
    ]
    assert not merged.assumed_roles


def test_yaktribes_oddities_do_not_stop_an_import():
    file = yaktribe(ganger("Blob", "Chaos Spawn", t="D6", cl=0), credits="-15")
    gang = imported(file).gang
    assert (gang.credits, gang.fighters[0].toughness, gang.fighters[0].cool) == (None, None, None)
    assert "-15" in notes(file)


@pytest.mark.parametrize(
    ("gang_type", "role"), [("Underhive Outcasts", Role.GANGER), ("Orlock", Role.HIRED_GUN)]
)
def test_hive_scum_are_hired_except_by_outcasts(gang_type, role):
    assert fighters(yaktribe(ganger("Rat", "Hive Scum"), gang_type=gang_type))[0].role is role


def test_yaktribes_equipment_is_sorted_into_weapons_and_gear():
    equipment = [{"name": "Stub Gun", "qty": "2"}, {"name": "Mesh Armor", "qty": "1"}]
    (rat,) = fighters(yaktribe(ganger("Rat", "Digger", equipment=equipment, skills=["Dodge"], m=4)))
    assert [each.name for each in rat.weapons] == ["Stub Gun", "Stub Gun"]
    assert (rat.gear, rat.skills, rat.movement) == (("Mesh Armor",), ("Dodge",), 4)


def munda_manager(*members):
    plain = {"type": "Oddity", "subtypes": ["Ganger"], "xp": 1, "killed": False, "recovery": False}
    listed = [plain | {"name": f"Rat {at}"} | each for at, each in enumerate(members)]
    return json.dumps({"gang": {"name": "Rats", "credits": 5}, "fighters": listed})


def test_munda_managers_flags_give_the_status():
    flags = ("starved", "recovery", "captured", "killed", "retired", "enslaved")
    merged = imported(munda_manager(*({flag: True} for flag in flags)))
    assert (merged.gang.name, merged.gang.credits, merged.assumed_roles) == ("Rats", 5, set())
    statuses = [each.status for each in merged.gang.fighters]
    assert statuses == ["ready", "recovery", "captured", "dead", "dead", "dead"]


@pytest.mark.parametrize(
    "members", [[{"subtypes": ["Beast", "Pet"]}], [{"subtypes": ["Leader"], "xp": 64}, {"xp": 13}]]
)
def test_munda_managers_json_of_2026_is_refused(members):
    assert "2026" in refusal(munda_manager(*members))


def test_a_key_called_save_that_holds_no_save_is_skipped():
    assert fighters('{"fighters": [{"name": "Vex", "save": true}]}') == (Fighter(name="Vex"),)


def test_only_a_name_is_required():
    assert fighters('{"fighters": [{"name": 47}]}') == (Fighter(name="47"),)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('{"fighters": [\n{"name": "Vex"', "line 2"),
        ('{"hello": 1}', "fighters"),
        ('{"fighters": [{"name": "Vex"}, 5]}', "Fighter 2"),
        ('{"fighters": [{"cost": 5}]}', "Fighter 1 has no name"),
        ('{"fighters": [{"name": "Vex", "cost": true}]}', "cost"),
        ('{"credits": "lots", "fighters": []}', "lots"),
    ],
)
def test_a_refusal_names_the_place_and_the_cause(text, expected):
    assert expected in refusal(text)

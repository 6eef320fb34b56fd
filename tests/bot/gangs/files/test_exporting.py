import csv
import io
import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bot.gangs.files import answers, to_csv, to_json
from bot.gangs.files.formats import read_file
from rules.gangs import CARD_STATS, SOLD, STATS, Fighter, Gang, Role, Status
from rules.names import name_key, one_line
from rules.weapons import Profile, Weapon
from tests.bot.gangs.files.pages import GANG
from tests.bot.gangs.files.samples import FIGHTERS, imported

AWKWARD = ["=1+1", "'=1", "'", "-", "None", "Total", "Name", "Leader", "47", "&amp;", '"a", b', "{"]
names = (
    (st.sampled_from(AWKWARD) | st.text("'\"=,;|-`{ a1", max_size=6) | st.text(max_size=30))
    .map(one_line)
    .filter(lambda name: name.strip("\u200c\u200d "))
)
amounts = st.integers(0, 1_000_000)
values = st.sampled_from(["-", "E", "8", "S+1", "4+", "=1", "?;"])
profiles = st.builds(
    Profile, name=st.none() | names, short=values, ammo=values, traits=st.lists(names, max_size=2)
)
weapons = st.builds(Weapon, name=names, profiles=st.lists(profiles, max_size=2))
any_fighter = st.builds(
    Fighter,
    name=names,
    role=st.sampled_from(Role),
    status=st.sampled_from(Status),
    cost=amounts,
    xp=amounts,
    owner=st.none() | names,
    captor=st.none() | names,
    injuries=st.lists(names | st.just(SOLD), max_size=3),
    skills=st.lists(names, max_size=1),
    gear=st.lists(names, max_size=1),
    weapons=st.lists(weapons, max_size=2),
    **dict.fromkeys([*STATS, *CARD_STATS, "save"], st.none() | st.integers(1, 20)),
)
gangs = st.builds(
    Gang,
    name=names,
    credits=st.none() | amounts,
    reputation=amounts,
    fighters=st.lists(any_fighter, max_size=4, unique_by=lambda each: name_key(each.name)),
    tactics=st.lists(names, max_size=5),
)


@pytest.mark.parametrize("export", [to_json, to_csv])
@settings(deadline=None, suppress_health_check=[HealthCheck.too_slow])
@given(gang=gangs)
def test_export_then_import_is_the_identity(export, gang):
    assert imported(export(gang)).gang == gang
    assert imported(export(gang), saved=gang).gang == gang


@pytest.mark.parametrize("export", [to_json, to_csv])
def test_the_biggest_gang_imports_back(export):
    long = [f"{number:Ж>100}" for number in range(100)]
    roster = [Fighter(name=name, injuries=long[:10]) for name in long]
    gang = Gang(name=long[0], fighters=roster, tactics=long)
    assert imported(export(gang)).gang == gang


@pytest.mark.parametrize("export", [to_json, to_csv])
def test_a_hundred_armed_fighters_fit_in_the_workers_answer(export):
    armed = dict(GANG[0]) | {"weapons": GANG[0].weapons * 3}
    gang = Gang(name="Rats", fighters=[armed | {"name": f"Rat {at}"} for at in range(100)])
    pipe = io.BytesIO()
    answers.send(pipe, read_file(export(gang)))
    pipe.seek(0)
    assert tuple(entry.fighter for entry in answers.receive(pipe).entries) == gang.fighters


def test_new_columns_follow_the_released_ones_and_weapons_read_as_on_a_card():
    header, row = csv.reader(to_csv(Gang(name="Rats", fighters=GANG[3:])).decode().splitlines())
    assert header[12:18] == ["Injuries", "Gang", "Stash", "Reputation", "Tactics", "Movement"]
    assert row[-2] == "Dart rifle 9 27 - - 2 - 1 6+"


def test_a_csv_without_the_new_columns_keeps_what_they_hold():
    gang = Gang(name="Rats", fighters=GANG[2:3])
    rows = csv.reader(to_csv(gang).decode().splitlines())
    assert imported("\n".join(",".join(row[:17]) for row in rows), gang).gang == gang


def test_a_sold_fighter_is_exported_as_sold_and_a_file_that_says_dead_reads_the_same():
    gang = Gang(name="Rats", fighters=[Fighter(name="Bolt", status="dead", injuries=[SOLD])])

    assert json.loads(to_json(gang))["fighters"][0]["status"] == "sold"
    assert next(csv.DictReader(to_csv(gang).decode().splitlines()))["Status"] == "sold"
    for file in (to_json(gang), to_csv(gang)):
        assert imported(file.replace(b"sold", b"dead")).gang == gang


def test_a_status_of_sold_keeps_the_saved_injuries_and_another_takes_the_sale_back():
    gang = Gang(name="Rats", fighters=[Fighter(name="Bolt", injuries=["Hobbled"])])

    sold = imported("Name,Status\nBolt,Sold", gang).gang

    assert (sold.fighters[0].status, sold.fighters[0].injuries) == ("dead", ("Hobbled", SOLD))
    assert imported("Name,Status\nBolt,ready", sold).gang.fighters == gang.fighters


def test_the_json_has_the_documented_keys():
    gang = json.loads(to_json(Gang(name="Rats", fighters=FIGHTERS)))
    assert gang.items() >= {"name": "Rats", "credits": None, "reputation": 1}.items()
    vex = {"name": "Vex", "role": "leader", "cost": 245, "xp": 0, "status": "ready", "cool": 5}
    assert gang["fighters"][0].items() >= vex.items()


@pytest.mark.parametrize("name", ["=SUM(A1)", "+1", "-1", "@Vex"])
def test_the_csv_is_a_plain_table_in_which_no_name_is_a_formula(name):
    fighter = Fighter(name=name, owner=name, captor=name, injuries=[name])
    file = to_csv(Gang(name=name, fighters=[fighter], tactics=[name]))
    (row,) = csv.DictReader(io.StringIO(file.decode("utf-8-sig")))
    texts = {row[column] for column in ("Name", "Owner", "Captor", "Injuries", "Gang", "Tactics")}
    assert texts == {"'" + name}

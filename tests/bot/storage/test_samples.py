"""What a released version stored opens, whole, and its unfinished battles can be finished."""

import re
import sqlite3
from contextlib import closing
from dataclasses import fields
from typing import get_args

import pytest

from bot.battles.report_file import Report
from bot.storage.upkeep import migrate
from rules.engine.events import Event
from tests.bot.storage.samples import ATTACKS, DOCUMENTS, SAMPLES, TABLES, restore, seat


@pytest.fixture(params=SAMPLES, ids=lambda sample: sample.stem)
def database(request, tmp_path):
    path = tmp_path / "sample.db"
    restore(request.param, path)
    migrate(path)
    return path


@pytest.fixture
def dice():
    return None


def take_over(club, table):
    """Put this club's server, channel and players in place of those in the sample."""
    seat(club, table)
    battle = (*TABLES, *DOCUMENTS, ATTACKS).index(table) + 1
    with closing(sqlite3.connect(club.database)) as database, database:
        for name in ("battles", "gangs", "weapons"):
            database.execute(f"UPDATE {name} SET server_id = ?", (club.server.id,))
        database.execute(
            "UPDATE battles SET channel_id = :to, panel_id = NULL, "
            "open_channel_id = CASE WHEN open_channel_id THEN :to END WHERE id = :battle",
            {"to": club.channel.id, "battle": battle},
        )
        for place, player in enumerate((club.kim, club.lou)):
            query = "SELECT user_id FROM seats WHERE battle_id = ? AND seat = ?"
            (old,) = database.execute(query, (battle, place)).fetchone()
            for name in ("seats", "gangs"):
                database.execute(
                    f"UPDATE {name} SET user_id = ? WHERE user_id = ?", (player.id, old)
                )


@pytest.mark.parametrize("table", TABLES)
async def test_a_stored_battle_opens_and_finishes(club, table):
    take_over(club, table)
    if not table.startswith("finished"):
        assert "do you agree to end the battle here?" in await club.sam.slash("battle status")
        await club.until("Battle report")

    rewards = await club.sam.slash("rewards")
    report = Report.read(await (await club.sam.slash("battle report")).file("battle.json"))
    gang = await club.kim.gang()

    assert "Orr: **+" in rewards
    assert report.rolls
    assert list(report.faults()) == []
    fighters = {each["name"]: each for each in gang["fighters"]}
    assert fighters["Zed"]["xp"] == 1
    assert fighters["Orr"]["cool"] == 4
    assert fighters["Fang"]["owner"] == "Vex"
    assert len(gang["tactics"]) == 5
    assert "against Sump Queens" in await club.kim.slash("gang history")


@pytest.mark.parametrize("database", SAMPLES[1:], indirect=True)
@pytest.mark.parametrize("scenario", DOCUMENTS)
async def test_a_stored_battle_finishes_by_the_document_that_it_holds(club, scenario):
    take_over(club, scenario)
    await club.sam.slash("battle status")
    await club.until("Battle report")
    report = Report.read(await (await club.sam.slash("battle report")).file("battle.json"))

    assert f"Rewards · {scenario}" in club.panel
    assert report.entries[0].opening.terms.document
    assert list(report.faults()) == []


@pytest.mark.parametrize("database", SAMPLES[2:], indirect=True)
async def test_a_stored_attack_is_settled_and_its_typed_weapon_is_still_known(club):
    take_over(club, ATTACKS)
    assert "has not applied Web" in await club.sam.slash("battle status")
    await club.kim.tap("Apply")
    assert "Autogun out of ammo" in await club.kim.tap("More")
    attacker = next(iter(await club.lou.suggestions("attack", "attacker")))
    target = next(iter(await club.lou.suggestions("attack", "target", attacker=attacker)))

    shot = await club.lou.slash("attack", attacker=attacker, target=target, weapon="web gun")

    assert "Not applied: Web" in shot
    await club.finish()
    report = Report.read(await (await club.sam.slash("battle report")).file("battle.json"))
    assert list(report.faults()) == []


@pytest.mark.parametrize("database", SAMPLES[:2], indirect=True)
async def test_a_battle_from_before_attacks_can_make_one(club):
    take_over(club, "looters")
    form = await club.kim.slash("attack", attacker="Vex", target="Mara", weapon="Unarmed")

    answer = await form.submit(**{"0": "3+ 2 3", "100": "2 none"})

    assert "Vex fights Mara" in answer


def test_the_samples_hold_every_kind_of_fact():
    stored = {
        kind for each in SAMPLES for kind in re.findall('"kind":"(.+?)"', each.read_text("utf-8"))
    }

    events = get_args(get_args(Event)[0])
    assert stored == {each.default for e in events for each in fields(e) if each.name == "kind"}


@pytest.mark.parametrize("database", SAMPLES[:1], indirect=True)
async def test_a_battle_begun_with_no_stash_asks_for_it_before_the_tally(club):
    take_over(club, "looters")
    with closing(sqlite3.connect(club.database)) as database, database:
        database.execute("UPDATE entries SET body = replace(body, ':90,\"rep', ':null,\"rep')")
    await club.lou.slash("battle end")
    assert "Sump Queens: what is in your Stash?" in club.panel
    assert "to decide" in await club.kim.tap("Stash of Sump")

    await (await club.lou.tap("Stash of")).submit(stash="500")
    await club.until("Battle report")

    stashes = [(await each.gang())["credits"] for each in (club.kim, club.lou)]
    assert sum(stashes) == 20 + 500


async def test_stored_results_count_in_the_first_season(club):
    take_over(club, next(table for table in TABLES if table.startswith("finished")))
    with closing(sqlite3.connect(club.database)) as database:
        (games,) = database.execute("SELECT count(battle_id) FROM ledger").fetchone()

    table = await club.sam.slash("standings")

    records = re.findall(r"(\d+) won, (\d+) drawn, (\d+) lost", table.text)
    assert "season 1" in table
    assert sum(int(count) for record in records for count in record) == games > 0

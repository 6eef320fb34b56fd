"""/battle start: any scenario, Random, Other, and friendly battles."""

import sqlite3
import tomllib
from contextlib import closing

import pytest

from bot.battles.start_requests import ChallengeToOther, Invitation
from bot.chat.custom_ids import CustomId
from rules.scenarios import rulebook
from tests.bot.longest_ids import ROW, SNOWFLAKE
from tests.bot.own_scenarios import PUMP_HOUSE, import_scenario


def sql(club, statement):
    with closing(sqlite3.connect(club.database)) as database, database:
        return database.execute(statement).fetchall()


def document(club):
    ((text,),) = sql(club, "SELECT json_extract(terms, '$.document') FROM battles")
    return tomllib.loads(text)


async def other(club, fields, **options):
    form = await club.kim.slash("battle start", scenario="Other", opponent=club.lou, **options)
    return await form.submit(**{"name": "Sump Run", **fields})


async def test_the_twelve_are_suggested_with_random_other_and_the_servers_own(club, manager):
    await import_scenario(manager)

    suggested = list(await club.kim.suggestions("battle start", "scenario"))

    twelve = [rulebook.scenario(key).name for key in rulebook.KEYS]
    assert suggested == [*twelve, "Random", "Other", "Pump House"]


@pytest.mark.parametrize(
    ("scenario", "options", "said"),
    [
        ("Ambush", {}, "{kim} attacks"),
        ("Ambush", {"attacker": "opponent"}, "{lou} attacks"),
        ("Ambush", {"attacker": "roll-off"}, "A roll-off decides who attacks"),
        ("Stand-off", {"attacker": "me"}, "This scenario has no attacker"),
        ("Stand-off", {"house_rule": True}, "This scenario has no house rule"),
    ],
)
async def test_the_challenge_says_what_became_of_an_option(club, scenario, options, said):
    answer = await club.kim.slash("battle start", scenario=scenario, opponent=club.lou, **options)

    assert said.format(kim=f"<@{club.kim.id}>", lou=f"<@{club.lou.id}>") in answer


async def test_a_default_that_does_not_apply_goes_unmentioned(club, manager):
    await manager.slash("settings", house_rules="all")

    assert "This scenario has no" not in await club.kim.slash("battle start", scenario="Stand-off")


async def test_random_rolls_for_the_scenario_in_public_and_then_for_roles(club, monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda sides: sides - 1)

    await club.kim.slash("battle start", scenario="Random", opponent=club.lou)

    assert "## Last Stand" in club.panel
    assert "Random scenario, D12: [12] · A roll-off decides who attacks" in club.panel
    assert "Roll-off for roles" in await club.lou.tap("Accept")


async def test_a_battle_keeps_its_document_whatever_becomes_of_the_scenario(club, manager):
    await import_scenario(manager)
    await club.kim.slash("battle start", scenario="Pump House", opponent=club.lou)
    await import_scenario(manager, PUMP_HOUSE.replace("35", "70"))
    await club.until("Action phase")
    await (await manager.slash("scenario delete", scenario="Pump House")).tap("Delete")
    await club.restart()

    assert "water rights" in await club.finish()
    assert (await club.lou.gang())["credits"] == 100 + 35


async def test_a_friendly_changes_neither_gang_and_counts_nowhere(club):
    await club.kim.slash("battle start", scenario="Looters", opponent=club.lou, friendly=True)
    assert "A friendly battle changes neither gang" in club.panel
    await club.until("Action phase")
    before = sql(club, "SELECT * FROM gangs")
    await club.kim.slash("fighter out", fighter="Murk", by="Axle", d66=61)
    assert "changes neither gang" in await club.kim.slash("rewards")

    rewards = await club.finish()

    assert "none of this is paid" in rewards
    assert "Paid" not in rewards
    assert "/gang fighter edit" not in rewards
    assert b"A friendly battle" in await (await club.sam.slash("battle report")).file("battle.md")
    assert sql(club, "SELECT * FROM gangs") == before
    assert "Nothing yet" in await club.kim.slash("gang history")
    assert "Rust Rats" not in await club.kim.slash("standings")
    await club.begin()
    assert "first battle together" in await club.finish()


async def test_a_friendly_needs_no_stash(club):
    for player, name in ((club.kim, "Iron Rats"), (club.lou, "Sump Queens")):
        await player.paste(name, "Vex, Leader\nOrr")
    sql(club, "UPDATE gangs SET sheet = json_remove(sheet, '$.credits')")
    before = sql(club, "SELECT * FROM gangs")

    await club.begin("Stand-off", friendly=True)
    await club.finish()

    assert "what is in your Stash" not in club.story
    assert sql(club, "SELECT * FROM gangs") == before


async def test_gangs_that_are_in_a_battle_can_play_a_friendly_elsewhere(club):
    await club.begin()
    elsewhere = club.server.create_text_channel("friendly")
    kim, lou = club.kim.at(elsewhere), club.lou.at(elsewhere)

    await kim.slash("battle start", scenario="Stand-off", friendly=True)

    assert "Set-up" in await lou.tap("Accept")


async def test_other_is_played_to_a_result_and_rewards_that_the_players_enter(club):
    crews = {"attackers_crew": "Custom (6)", "defenders_crew": "random d3+2"}
    await other(club, {**crews, "cards": "custom 2, random 1", "home_turf": ["The defender"]})
    written = document(club)
    assert written["attacker"] == {"crew": "custom 6", "tactics": "custom 2", "home_turf": False}
    assert written["defender"] == {"crew": "random D3+2", "tactics": "random 1", "home_turf": True}
    await club.until("Round 2")
    await club.kim.slash("battle end")
    await club.until("who won?")

    await club.kim.tap("Sump Dogs won")
    await (await club.lou.tap("Rewards of Sump")).submit(credits="D6x10", reputation="2")
    await (await club.kim.tap("Rewards of Rust")).submit(credits="15")
    await club.until("Battle report")

    kims, lous = await club.kim.gang(), await club.lou.gang()
    assert (kims["credits"], lous["credits"], lous["reputation"]) == (115, 160, 3)
    assert sum(each["xp"] for each in kims["fighters"]) == 6
    assert "Sump Run, won against Rust Rats" in await club.lou.slash("gang history")


async def test_others_form_carries_the_commands_options_across_a_restart(club):
    options = {"attacker": "opponent", "edition": "2023", "met_before": True, "friendly": True}
    club.restarts = True

    challenge = await other(club, {}, **options)

    for said in (f"<@{club.lou.id}> attacks", "2023 rules", "met before", "A friendly battle"):
        assert said in challenge


def test_others_form_has_room_for_the_longest_options():
    longest = Invitation(SNOWFLAKE, ROW, False, "2023", False, "roll-off", False)

    assert CustomId(ChallengeToOther, {"invitation": longest}).encode()


async def test_gangs_that_other_treats_alike_have_no_roles(club):
    assert "attacks" not in await other(club, {})


async def test_others_name_cannot_write_to_its_document(club):
    name = 'x" roles = "y" \\ [ending] {round} #'

    await other(club, {"name": name})

    assert document(club)["name"] == name
    assert "roles" not in document(club)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"name": "x" * 41}, "there is room for 40"),
        ({"defenders_crew": "lots"}, "Defenders crew cannot be used: write custom"),
        ({"attackers_crew": "none"}, "a crew needs at least one fighter"),
        ({"cards": "none, none, none"}, "give one method for both gangs"),
    ],
)
async def test_a_form_that_cannot_be_played_is_refused_with_its_cause(club, fields, cause):
    refused = await other(club, fields)

    assert refused.private
    assert cause in refused
    assert "Line" not in refused


async def test_others_form_does_not_open_where_it_would_be_refused(club):
    await club.kim.slash("looters start")

    assert "already has a battle" in await club.sam.slash("battle start", scenario="Other")

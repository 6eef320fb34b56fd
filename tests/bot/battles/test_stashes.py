"""Every gang has a Stash. One that the first release stored without it is asked, once."""

import json
import sqlite3
from contextlib import closing

import pytest

from tests.bot.club import labels


def store_without_stash(club, name, *winnings):
    """Leave a gang as the first release did, after battles that paid these credits."""
    with closing(sqlite3.connect(club.database)) as database, database:
        (gang,) = database.execute("SELECT id FROM gangs WHERE name = ?", (name,)).fetchone()
        database.execute("DELETE FROM ledger WHERE gang_id = ?", (gang,))
        database.execute(
            "UPDATE gangs SET sheet = json_remove(sheet, '$.credits'), "
            "untouched = untouched AND ? WHERE id = ?",
            (not winnings, gang),
        )
        for amount in winnings:
            line = {
                "cause": "Looters",
                "result": "won",
                "credits": {
                    "before": None,
                    "awards": [{"reason": "stolen", "amount": amount}],
                    "after": None,
                },
                "reputation": {"before": 1, "awards": [], "after": 1},
            }
            database.execute(
                "INSERT INTO ledger (gang_id, at, body) VALUES (?, 0, ?)", (gang, json.dumps(line))
            )


async def give_stock_gang(player):
    await player.slash("looters start")
    await player.tap("Withdraw")


@pytest.fixture
async def veterans(club):
    """Kim's stock gang has won 60 - 20 credits, and Lou's own gang 30."""
    await give_stock_gang(club.kim)
    await club.lou.slash("gang create", name="Queens")
    await club.lou.slash("gang fighter add", name="Mara")
    store_without_stash(club, "Rust Rats", 60, -20)
    store_without_stash(club, "Queens", 30)


async def test_two_new_players_keep_what_looters_paid(club):
    club.script("Loot", 3, 3)
    await club.begin()
    await club.kim.slash("battle end")
    await club.lou.tap("Agree")
    await club.kim.pick("Put a casket right", "Casket 1: Rust Rats", "Casket 2: Rust Rats")
    await club.until("Battle report")

    assert "Stash 160 " in await club.kim.slash("gang show")
    assert "Stash 40 " in await club.lou.slash("gang show")


async def test_a_gang_is_founded_with_no_credits_unless_given_some(club):
    assert "Stash 0 " in await club.kim.slash("gang create", name="Rats")


async def test_the_sheet_says_what_a_gang_with_no_stash_has_won(club, veterans):
    assert "Stash not yet stated (40 credits won in battles)" in await club.kim.slash("gang show")
    assert "no amount to change yet" in await (await club.kim.slash("gang edit")).submit(
        credits="+5"
    )


async def test_the_blue_buttons_state_both_stashes_and_nobody_is_asked_again(club, veterans):
    await club.kim.slash("looters start", opponent=club.lou)
    assert "100 credits to start with, and 40 credits won in battles" in club.panel

    await club.until("pick the battlefield")

    assert (await club.kim.gang())["credits"] == 100 + 60 - 20
    assert (await club.lou.gang())["credits"] == 30
    assert "Stash stated" in await club.lou.slash("gang history")
    await club.kim.slash("battle abandon")
    await club.lou.tap("Agree")
    assert "your Stash?" not in await club.kim.slash("looters start", opponent=club.lou)


async def test_no_battle_begins_until_both_have_stated_theirs(club, veterans):
    await club.kim.slash("looters start")
    assert "Rust Rats have not yet said" in await club.lou.tap("Accept")
    await (await club.kim.tap("another amount")).submit(stash="+10")

    question = await club.lou.tap("Accept")
    assert question.private
    assert "30 credits won in battles" in question
    assert "Challenge" in club.panel
    await (await question.tap("another amount")).submit(stash="1,200")

    assert "pick the battlefield" in club.panel
    assert (await club.kim.gang())["credits"] == 140 + 10
    assert (await club.lou.gang())["credits"] == 1200


async def test_only_its_player_or_an_arbitrator_states_a_stash(club, veterans, manager):
    await club.kim.slash("looters start", opponent=club.lou)
    for player in (club.lou, club.sam):
        assert "Only a gang's player" in await player.tap("Rust Rats: 140")
        assert "Only a gang's player" in await player.tap("Rust Rats: another")

    await manager.tap("Rust Rats: 140")

    assert (await club.kim.gang())["credits"] == 140


async def test_an_arbitrator_cannot_state_their_own_opponents_stash(club, veterans, manager):
    await club.kim.slash("looters start", opponent=manager)

    assert "who is not playing" in await manager.tap("Rust Rats: 140")


async def test_an_old_question_cannot_overwrite_a_stash_stated_since(club, veterans):
    await club.kim.slash("looters start")
    await club.kim.slash("gang edit", credits=7)

    assert "already stated, as 7" in await club.kim.tap("Rust Rats: 140")


async def test_a_gang_that_lost_more_than_is_known_of_is_offered_nothing(club, veterans):
    store_without_stash(club, "Queens", -50)

    await club.lou.slash("looters start")

    assert "50 credits lost in battles" in club.panel
    assert "Queens: 0 credits" in labels(club.lou.panel)


async def test_a_practice_battle_uses_the_offer_and_stores_nothing(club, veterans):
    await club.kim.slash("looters start", opponent=club.kim, attacker="opponent")
    while "Action phase" not in club.panel:
        await club.kim.tap(labels(club.kim.panel)[0])
    await club.kim.slash("battle end")
    await club.kim.pick("Put a casket right", "Casket 1: Shadow Boxers")

    assert "Stash of Rust Rats: 140 credits" in club.panel
    assert (await club.kim.gang())["credits"] is None


async def test_stating_its_100_credits_leaves_a_stock_gang_for_an_import_to_replace(club):
    await give_stock_gang(club.kim)
    store_without_stash(club, "Rust Rats")
    await club.kim.slash("looters start")
    await club.kim.tap("Rust Rats: 100")

    await club.kim.slash("gang create", name="Mice")

    assert "Rust Rats" not in await club.kim.slash("gang list")


async def test_a_stock_gang_that_was_edited_is_kept(club):
    await give_stock_gang(club.kim)
    await club.kim.slash("gang fighter edit", fighter="Axle", xp=1)

    await club.kim.slash("gang create", name="Mice")

    assert "Rust Rats" in await club.kim.slash("gang list")

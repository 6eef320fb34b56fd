"""/forget-me, and servers that the bot has left."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.bot.club import PRIMARY, controls, labels

DAYS = 24 * 60 * 60


def stored(club):
    with closing(sqlite3.connect(club.database)) as connection:
        return "\n".join(connection.iterdump())


def on_disk(club):
    files = Path(club.database), Path(f"{club.database}-wal")
    return b"".join(file.read_bytes() for file in files).decode("latin-1")


def panels(club):
    return [each for each in club.channel.history() if each.components and not each.flags.ephemeral]


async def forget(player):
    return await (await player.slash("forget-me")).tap("Erase")


async def tap_blue_until(player, text):
    for _ in range(30):
        if text in player.club.panel:
            return
        blue = next(each for each in controls(player.panel) if each.get("style") == PRIMARY)
        await player.tap(blue["label"])
    raise AssertionError(f"one player's taps never led to {text!r}")


async def test_forget_me_erases_a_player_and_opponents_keep_their_rewards(club):
    kim, lou = club.kim, club.lou
    await lou.paste("Queens", "Mara, Leader", credits=50)
    await kim.paste("Unforgettables", "Xanthe, Leader", tactics="Xenos plot")
    await club.begin()
    await kim.slash(
        "battle correct", what="Add a fighter", subject="Unforg", value="Xerxes", reason="Xmas"
    )
    await lou.tap("Agree")
    club.script("Capture", 6, 6)
    await kim.record("Out", "Mara")
    await club.until("Battle report")
    await lou.slash("gang fighter add", name="Jinx")
    await club.begin()
    await (await kim.slash("gang import")).submit(name="Xtra", lines="Xavier")
    assert "Unforgettables" in (await lou.gang())["fighters"][0]["captor"]

    export = await (await lou.slash("gang export")).file("gang.json")
    await lou.slash("gang import", file=("gang.json", export), name="Copy")

    assert "Your data is erased" in await forget(kim)

    for trace in (str(kim.id), "Unforgettables", "Xanthe", "Xenos", "Xerxes", "Xmas", "Xavier"):
        assert trace not in stored(club)
        assert trace not in on_disk(club)
    assert (await lou.gang())["reputation"] == 1 + 4 + 1
    assert "won against a gang since deleted" in await lou.slash("gang history")
    assert "A forgotten gang" in await lou.slash("rewards")


@pytest.mark.parametrize("elsewhere", [False, True], ids=["here", "from another server"])
async def test_the_opponent_finishes_an_open_battle_alone_and_is_paid(club, elsewhere):
    kim, lou = club.kim, club.lou
    await club.begin("riches")
    await lou.slash("claim casket")
    if elsewhere:
        other = club.env.create_guild("Other")
        kim = type(kim)(club, other.add_member(kim.member.user), other.create_text_channel("x"))
        await club.env.settle()

    await forget(kim)

    assert f"<@{lou.id}>, your opponent has asked to be forgotten" in club.story
    assert len(panels(club)) == 1
    assert club.gang_names[0].startswith("A forgotten gang")
    assert "Rust" not in club.panel
    assert "If the battle ended now" in await lou.slash("rewards")
    assert "Only the two players" in await club.kim.slash("battle end")
    await club.restart()
    club.script("Loot", 4)
    await tap_blue_until(lou, "Round 2")
    await lou.slash("battle end")
    await tap_blue_until(lou, "Battle report")
    assert (await lou.gang())["credits"] == 100 + 40


async def test_the_opponent_can_abandon_it_alone(club):
    await club.begin()
    await forget(club.kim)

    assert "Dice seed" in await club.lou.slash("battle abandon")
    assert "Challenge" in await club.lou.slash("looters start")


async def test_the_opponent_is_not_shown_the_forgotten_players_hand(club):
    await club.kim.slash("gang create", name="Rats")
    await club.kim.slash("gang fighter add", name="Vex")
    await club.kim.slash("gang edit", tactics="Secret A; Secret B; Secret C")
    await club.begin()
    assert "Secret" in await club.kim.slash("tactics hand")

    await forget(club.kim)

    hand = await club.lou.slash("tactics hand")
    assert "Sump Dogs" in hand
    assert "forgotten" not in hand
    assert "Tactics cards…" not in labels((await club.lou.tap("More")).messages[-1])


async def test_a_fighter_added_to_the_opponents_gang_still_joins_it(club):
    await club.begin()
    await club.kim.slash(
        "battle correct", what="Add a fighter", subject="Sump Dogs", value="Zed", reason="late"
    )
    await forget(club.kim)

    await club.lou.tap("Agree")
    await club.lou.slash("battle end")
    await tap_blue_until(club.lou, "Battle report")

    assert (await club.lou.gang())["fighters"][-1]["name"] == "Zed"


@pytest.mark.parametrize("who", ["kim", "lou"])
async def test_an_open_challenge_is_called_off_with_a_line(club, who):
    await club.kim.slash("looters start", opponent=club.lou)

    await forget(getattr(club, who))

    assert "The challenge here is called off" in club.story
    assert panels(club) == []
    assert "Challenge" in await club.sam.slash("looters start")


@pytest.mark.parametrize("practice", [True, False], ids=["practice", "nobody left"])
async def test_a_battle_with_no_other_player_is_deleted(club, practice):
    if practice:
        await club.kim.slash("looters start", opponent=club.kim)
    else:
        await club.begin()
        await forget(club.lou)

    await forget(club.kim)

    assert "The battle here is deleted" in club.story
    assert panels(club) == []
    assert 'INSERT INTO "battles"' not in stored(club)


async def test_forgetting_an_arbitrator_leaves_the_players_their_battle(club, manager):
    await club.begin()
    await manager.record("Out", "Murk")

    await forget(manager)

    assert str(manager.id) not in stored(club)
    assert "asked to be forgotten" not in club.story
    assert len(panels(club)) == 1
    assert "do you agree" in await club.kim.slash("battle end")


async def test_erasure_is_not_claimed_while_the_journal_cannot_be_emptied(club, monkeypatch):
    monkeypatch.setattr("bot.storage.database.SCRUB_ATTEMPTS", 2)
    await club.kim.slash("gang create", name="Unforgettables")
    with closing(sqlite3.connect(club.database)) as backup:
        backup.executescript("BEGIN; SELECT * FROM gangs")
        assert "copies remain" in await forget(club.kim)

    assert "Your data is erased" in await forget(club.kim)
    assert "Unforgettables" not in on_disk(club)


async def test_a_server_is_erased_thirty_days_after_the_bot_leaves_it(club):
    other = club.env.create_guild("Other")
    stayer = type(club.kim)(
        club, other.add_member(club.kim.member.user), other.create_text_channel("x")
    )
    await club.env.settle()
    await stayer.slash("gang create", name="Stayers")
    await club.begin()

    await club.env.bot.get_guild(club.server.id).leave()
    await club.env.settle()
    await club.env.advance_time(29 * DAYS)
    assert "Rust Rats" in stored(club)
    await club.env.advance_time(2 * DAYS)

    assert "Rust Rats" not in stored(club)
    assert str(club.server.id) not in stored(club)
    assert "Stayers" in stored(club)

"""An arbitrator can name any gang or game, though there are more than can be suggested."""

import pytest

from bot.gangs.access import MOST_LOOKED_THROUGH
from tests.bot.storage.seeding import found, play

CROWD = 30


@pytest.fixture
def write(club):
    return club.env.bot.database.write


async def test_a_whole_name_or_a_label_reaches_a_gang_behind_a_crowd(club, manager, write):
    async with write() as connection:
        *_, last, _, _ = await found(
            connection, club.server.id, [*["Rats Rust"] * CROWD, "Rats", "Rats · gang 31"]
        )

    async def ruling(gang):
        return await manager.slash("gang ruling", gang=gang, words="Noted")

    suggested = list(await manager.suggestions("gang ruling", "gang", "RATS"))
    assert suggested[:2] == ["Rats", "Rats Rust · gang 1"]
    assert suggested[-1] == "Rats Rust · gang 24"
    assert "📒 Rats ·" in await ruling("rats")
    assert "Which gang do you mean" in await ruling("Rats Rust")
    assert "📒 Rats Rust ·" in await ruling(f"Rats Rust · gang {last.id}")
    assert 'No gang matches "Cats". Try one of: Rats' in await ruling("Cats")
    assert "No gang matches" in await ruling(f"Rats · gang {'9' * 30}")

    (lookalike,) = await manager.suggestions("gang ruling", "gang", "· gang 3")
    assert "📒 Rats · gang 31 ·" in await ruling(lookalike)


async def test_a_whole_name_or_a_label_reaches_a_game_behind_a_crowd(club, manager, write):
    async with write() as connection:
        rats, rust, dogs = await found(connection, club.server.id, ["Rats", "Rust Rats", "Dogs"])
        await play(connection, [rats, dogs])
        await play(connection, [rust, dogs])
        for _ in range(CROWD):
            await play(connection, [rust, dogs], at=24 * 60 * 60)

    async def amend(battle):
        return await manager.slash("battle amend", battle=battle, winner="draw", reason="Recount")

    assert "📒 Rats ·" in await amend("rats v dogs")
    assert "Which battle do you mean" in await amend("Rust Rats v Dogs")
    assert "Try one of: Rust Rats v Dogs" in await amend("Cats")
    start = "Rust Rats v Dogs · Pit fight, 1 Jan"
    (oldest,) = await manager.suggestions("battle amend", "battle", start)
    assert "was a win, and is now a draw" in await amend(oldest)
    assert "change nothing" in await amend(start)


async def test_among_many_gangs_a_fighters_gang_must_be_named(club, kim, manager, write):
    async with write() as connection:
        await found(connection, club.server.id, ["Rats"] * MOST_LOOKED_THROUGH)

    assert "`gang` option" in await manager.slash("gang fighter edit", fighter="Vex", xp=3)
    await manager.slash("gang fighter edit", gang="Vipers", fighter="Vex", xp=3)
    assert (await kim.gang())["fighters"][0]["xp"] == 3

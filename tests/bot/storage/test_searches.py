"""Searches and the standings are cut short in SQL, yet lose nothing by it."""

import random
from itertools import product

import pytest

from bot.records.gangs import Owner
from bot.storage import games, gangs
from bot.storage.database import Database
from bot.storage.standings import standings
from rules.gangs import Gang
from rules.names import name_key
from tests.bot.storage.seeding import found, play

HERE, ELSEWHERE = 1, 2
NAMES = "Rats", "Rust Rats", "RATS", "Mära Straße", "100% v_v", "A v B", "v", "Dogs"


@pytest.fixture
async def connection(database):
    opened = Database(database)
    async with opened.write() as connection:
        yield connection
    await opened.close()


async def test_a_search_for_games_gives_the_newest_of_all_that_match(connection):
    chance = random.Random(3)
    own, others = [await found(connection, server, NAMES) for server in (HERE, ELSEWHERE)]
    pairs = [chance.sample(own, 2) for _ in range(40)] + [own[:2], own[:2], own[1::-1]]
    for number, pair in enumerate(pairs):
        await play(connection, pair, at=number // 10)
        await play(connection, chance.sample(others, 2), at=number // 10)
    await gangs.delete_gang(connection, (deleted := own[-1]).id)
    played = [[each.name for each in pair if each is not deleted] for pair in reversed(pairs)]
    names = [" v ".join([*each, "a gang since deleted"][:2]) for each in played]

    for typed in (
        "",
        "v",
        "ÄRA STRASSE",
        "%",
        "_",
        "r_ts",
        "ts v ru",
        "v rats",
        "deleted",
        *names[:12],
    ):
        key = name_key(typed)
        matching = await games.games_matching(connection, HERE, key, 3)
        called = await games.games_called(connection, HERE, key, 3)

        assert [each.name for each in matching] == [n for n in names if key in name_key(n)][:3]
        assert [each.name for each in called] == [n for n in names if key == name_key(n)][:3]

    for game in await games.games_matching(connection, HERE, "", len(pairs)):
        assert await games.find_game(connection, HERE, game.number) == game
        assert await games.find_game(connection, ELSEWHERE, game.number) is None
        for second in game.sides[1:]:
            assert await games.find_game(connection, HERE, second.row) is None


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("rats", ["Rats", "RATS"]),
        ("MA\u0308RA STRASSE", ["Mära Straße"]),
        ("%", ["100% v_v"]),
        ("_", ["100% v_v"]),
        ("v", ["v", "A v B"]),
    ],
)
async def test_a_search_for_gangs_takes_text_as_text_and_whole_names_first(
    connection, typed, expected
):
    for server in (ELSEWHERE, HERE):
        await found(connection, server, NAMES)

    matching = await gangs.gangs_matching(connection, HERE, name_key(typed), 2)

    assert [(each.owner.server, each.name) for each in matching] == [(HERE, n) for n in expected]


async def test_a_tie_keeps_its_rank_from_one_page_of_the_standings_to_the_next(connection):
    idle, *playing = await found(connection, HERE, "AFEDCB")
    await gangs.insert_gang(connection, Owner(HERE, 9), Gang(name="Stock"), stock=True)
    for pair in product(playing[:3], playing[3:]):
        await play(connection, pair)

    pages = [await standings(connection, HERE, 1, skip, 2, idle=True) for skip in (0, 2, 4, 6)]

    assert [[(row.name, row.rank, row.points) for row in page] for page in pages] == [
        [("D", 1, 6), ("E", 1, 6)],
        [("F", 1, 6), ("B", 4, 0)],
        [("C", 4, 0), (idle.name, 6, 0)],
        [],
    ]

"""A gang that lists no deck logs its cards by name."""

import json
import sqlite3
from contextlib import closing


async def reports(player):
    answer = await player.slash("battle report")
    text, data = [await answer.file(name) for name in ("battle.md", "battle.json")]
    return text.decode(), json.loads(data)


async def test_a_card_is_logged_in_public_as_text_and_reported(club):
    await club.begin()

    played = await club.kim.slash("tactics play", card="*Last*  Gasp")
    await club.restart()
    text, data = await reports(club.sam)

    assert not played.private
    assert r"Rust Rats play **\*Last\* Gasp**" in played
    assert r"- Rust Rats: \*Last\* Gasp" in text
    assert data["cards"] == [["*Last* Gasp"], []]
    assert "Gasp" not in json.dumps(data["entries"])


async def test_an_undone_card_keeps_its_name_in_the_record(club):
    await club.begin()
    await club.kim.slash("tactics play", card="Mistake")
    await club.kim.slash("battle undo")
    await club.kim.slash("tactics play", card="Ambush")

    text, data = await reports(club.sam)

    assert "↩️ 🃏 Rust Rats play **Mistake**" in text
    assert "- Rust Rats: Ambush\n" in text
    assert data["cards"][0] == [None, "Ambush"]


async def test_a_gang_with_a_deck_cannot_make_a_card_up(club):
    await club.kim.paste("Rats", "Vex, Leader", tactics="Ambush")
    await club.begin()

    assert "Try one of: Ambush." in await club.kim.slash("tactics play", card="Feint")


async def test_erasure_takes_a_players_own_cards_and_leaves_the_opponents(club):
    await club.begin()
    await club.kim.slash("tactics play", card="Ambush")
    await club.lou.slash("tactics play", card="Feint")

    await (await club.kim.slash("forget-me")).tap("Erase")

    with closing(sqlite3.connect(club.database)) as database:
        assert "Ambush" not in "".join(database.iterdump())
    assert (await reports(club.lou))[1]["cards"] == [["Card 1"], ["Feint"]]

"""/forget-me, and servers that the bot has left."""

import sqlite3
from contextlib import closing

DAYS = 24 * 60 * 60


def stored(club):
    with closing(sqlite3.connect(club.database)) as connection:
        return "\n".join(connection.iterdump())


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
    await kim.pick("Out of Action", "Mara")
    await club.until("Battle report")
    await lou.slash("gang fighter add", name="Jinx")
    await club.begin()
    await (await kim.slash("gang import")).submit(name="Xtra", lines="Xavier")
    assert "Unforgettables" in (await lou.gang())["fighters"][0]["captor"]

    await (await kim.slash("forget-me")).tap("Erase")

    for trace in (str(kim.id), "Unforgettables", "Xanthe", "Xenos", "Xerxes", "Xmas", "Xavier"):
        assert trace not in stored(club)
    assert (await lou.gang())["reputation"] == 1 + 4 + 1
    assert "won against a gang since deleted" in await lou.slash("gang history")
    assert "A forgotten gang" in await lou.slash("rewards")
    assert "Challenge" in await lou.slash("looters start")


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

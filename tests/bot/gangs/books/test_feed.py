"""The channel where a server has results and changes posted."""

import re

import pytest

from tests.bot.club import words


@pytest.fixture
async def books(club, kim, manager):
    channel = club.server.create_text_channel("books")
    assert f"<#{channel.id}>" in await manager.slash("settings", history_channel=channel)
    return channel


def posted(channel):
    return "\n".join(map(words, channel.history()))


async def test_each_line_is_posted_once_and_in_order_across_a_restart(
    club, kim, books, monkeypatch
):
    await kim.slash("gang edit", credits=101)
    with monkeypatch.context() as stopped:
        stopped.setattr(club.env.bot.dispatcher, "_after_transaction", lambda server: None)
        await kim.slash("gang edit", credits=102)
        await kim.slash("gang credits", amount="-500")
        await kim.slash("gang credits", amount="+1")
    await club.restart()
    await club.env.settle()

    assert re.findall(r"\*\*(\d+)\*\*", posted(books)) == ["101", "102", "103"]
    assert "Vipers · **Edited** · by kim" in posted(books)


async def test_a_result_is_posted_until_the_server_stops_it(club, kim, manager, books):
    await club.begin()
    await club.finish()
    await manager.slash("settings", no_history_channel=True)
    await kim.slash("gang credits", amount="+1", reason="Unseen")

    assert posted(books).count(" against ") == 2
    assert "Unseen" not in posted(books)


async def test_a_channel_that_refuses_costs_only_the_post(club, kim, manager, books):
    club.env.inject_error("POST", f"/channels/{books.id}/messages", status=403, code=50013)

    assert "Saved" in await kim.slash("gang edit", credits=7)

    assert (await kim.gang())["credits"] == 7
    assert "Edited" not in posted(books)
    assert "could not post" in await manager.slash("settings", history_channel=books)

"""/battles, plans to play on, and when a reminder is due."""

import pytest

from bot.chat.clock import DAY
from bot.records.servers import ServerSettings
from bot.records.waits import Wait
from bot.waiting import reminders
from bot.waiting.display import PAGE
from bot.waiting.reminders import is_due
from tests.bot.battles.test_stashes import give_stock_gang, store_without_stash


@pytest.fixture(autouse=True)
def looking_twice_a_day(monkeypatch):
    monkeypatch.setattr(reminders, "LOOK_EVERY", DAY // 2)


def reminded(club):
    return [each.content for each in club.channel.history() if each.content.startswith("⏰")]


@pytest.mark.parametrize(
    ("setting", "plan", "day", "due"),
    [
        (8, 0, 7.9, False),
        (8, 0, 8, True),
        (8, 0, 9, False),
        (0, 0, 0, False),
        (0, 3, 3, False),
        (8, 14, 8, False),
        (8, 14, 14, True),
        (8, 2, 2, False),
    ],
)
def test_a_reminder_is_due_for_one_day(setting, plan, day, due):
    wait = Wait(1, 1, 1, since=0, plays_on=plan * DAY)

    assert is_due(wait, ServerSettings(reminder_days=setting), day * DAY) == due


async def test_each_wait_has_one_reminder_for_whoever_is_awaited(club, manager):
    assert "after 2 days" in await manager.slash("settings", reminder_days=2)
    await club.kim.slash("looters start", opponent=club.lou)
    await club.env.advance_time(5 * DAY)
    (first,) = reminded(club)
    assert first.startswith(f"⏰ <@{club.lou.id}>, **Looters**")

    await club.lou.tap("Show the panel")
    await club.until("Action phase")
    await club.lou.slash("battle end")
    assert "**kim** to answer a proposal" in await club.sam.slash("battles")
    await club.env.advance_time(5 * DAY)
    assert [each.split(",")[0] for each in reminded(club)[1:]] == [f"⏰ <@{club.kim.id}>"]


async def test_a_plan_shows_in_the_list_and_holds_the_reminder(club, manager):
    await manager.slash("settings", reminder_days=1)
    await club.begin()
    assert "Only its players" in await club.sam.slash("battle later")
    days = await (await club.lou.tap("More")).tap("Play later")
    assert "lou plans to play on" in await days.pick("Another day", "In 3 days")
    listed = await club.sam.slash("battles")
    assert "📅" in listed
    assert "<@" not in listed

    await club.env.advance_time(2.9 * DAY)
    assert not reminded(club)
    await club.env.advance_time(DAY)
    assert len(reminded(club)) == 1
    assert "📅" not in await club.sam.slash("battles")


@pytest.mark.parametrize("restart", [False, True])
async def test_a_plan_lapses_when_the_battle_moves_on(club, restart):
    await club.kim.slash("looters start", opponent=club.lou)
    await (await club.kim.slash("battle later")).tap("In a week")
    await club.until("Action phase")
    assert "📅" not in await club.sam.slash("battles")

    await (await club.kim.slash("battle later")).tap("In a week")
    if restart:
        await club.restart()
    await club.lou.slash("battle end")
    assert "📅" not in await club.sam.slash("battles")


async def test_the_invited_player_is_reminded_after_the_challenger(club, manager):
    await give_stock_gang(club.kim)
    store_without_stash(club, "Rust Rats", 60)
    await manager.slash("settings", reminder_days=1)
    await club.kim.slash("looters start", opponent=club.lou)
    await club.env.advance_time(3 * DAY)
    await club.kim.slash("gang edit", credits=50)
    await club.env.advance_time(4 * DAY)

    awaited = [each.split(",")[0] for each in reminded(club)]
    assert awaited == [f"⏰ <@{club.kim.id}>", f"⏰ <@{club.lou.id}>"]


async def test_forgetting_a_player_erases_the_plan(club):
    await club.begin()
    await (await club.kim.slash("battle later")).tap("In a week")
    await (await club.kim.slash("forget-me")).tap("Erase")

    listed = await club.sam.slash("battles")
    assert "Waiting for **lou** to play on" in listed
    assert "📅" not in listed


@pytest.mark.parametrize("opponent", ["kim", None])
async def test_practice_and_a_challenge_to_all_comers_have_no_reminder(club, manager, opponent):
    await manager.slash("settings", reminder_days=1)
    await club.kim.slash("looters start", **({"opponent": club.kim} if opponent else {}))
    await club.env.advance_time(2 * DAY)

    assert not reminded(club)
    assert ("practising" if opponent else "for **anyone**") in await club.sam.slash("battles")


async def test_a_challenge_is_to_all_comers_whoever_it_waits_for(club):
    await club.kim.slash("looters start")
    await (await club.kim.slash("gang delete")).tap("Delete")

    assert "kim v all comers" in await club.sam.slash("battles")


async def test_the_list_turns_its_pages(club):
    assert "No battle or challenge is open" in await club.sam.slash("battles")
    for number in range(PAGE + 1):
        table = club.server.create_text_channel(f"table-{number}")
        await club.kim.at(table).slash("looters start", opponent=club.lou)

    first = await club.sam.slash("battles")
    assert first.text.count("Waiting for **lou** to answer the challenge") == PAGE
    assert (await first.tap("Older")).text.count("Waiting for") == 1

"""When chat brings the panel down, on simcord's clock."""

import pytest

from bot.battles import buried_panels
from bot.battles.buried_panels import IN_PLAY_FOR, MESSAGES_THAT_BURY

PAUSE, STAYS_FOR = 200, 600
"""Longer than the real ones, since simcord sits out in real time any timer that is nearly due."""


@pytest.fixture
async def buried(club, monkeypatch):
    """The id of a panel that has been in place for a while."""
    monkeypatch.setattr(buried_panels, "PAUSE", PAUSE)
    monkeypatch.setattr(buried_panels, "STAYS_FOR", STAYS_FOR)
    await club.begin()
    await club.env.advance_time(STAYS_FOR)
    return club.kim.panel.id


async def chat(club, messages=MESSAGES_THAT_BURY, then=PAUSE):
    for _ in range(messages):
        await club.sam.member.send(club.channel, "Is that in cover?")
    await club.env.advance_time(then)


async def test_a_few_messages_leave_the_panel_where_it_is(club, buried):
    await chat(club, MESSAGES_THAT_BURY - 1)
    assert club.kim.panel.id == buried

    await chat(club, 1)
    assert club.channel.history()[-1].id == club.kim.panel.id


async def test_the_panel_waits_for_a_pause(club, buried):
    await chat(club, then=PAUSE / 2)
    await chat(club, 1, then=PAUSE * 0.75)
    assert club.kim.panel.id == buried

    await club.env.advance_time(PAUSE)
    assert club.kim.panel.id != buried


async def test_a_panel_that_has_just_moved_stays_for_a_while(club, buried):
    await chat(club)
    lowered = club.kim.panel.id
    await chat(club)
    assert club.kim.panel.id == lowered != buried

    await club.env.advance_time(STAYS_FOR)
    assert club.kim.panel.id != lowered


async def test_a_panel_in_use_holds_still(club, buried):
    await chat(club, then=0)
    await club.kim.tap("More")
    await club.env.advance_time(PAUSE)

    assert club.kim.panel.id == buried


async def test_an_action_meanwhile_makes_it_needless(club, buried):
    await chat(club, then=0)
    await club.carry_on()
    newest = club.kim.panel.id
    await club.env.advance_time(STAYS_FOR * 2)

    assert club.kim.panel.id == newest


async def test_a_battle_left_for_another_day_does_not_interrupt(club, buried):
    await club.env.advance_time(IN_PLAY_FOR)
    await chat(club)

    assert club.kim.panel.id == buried

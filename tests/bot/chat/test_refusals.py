"""Bad input gets a private refusal that says what to do, and changes nothing."""

import sqlite3
from contextlib import closing

import pytest

from bot.battles.handlers import play, showing
from tests.bot.club import controls


def dump(club):
    with closing(sqlite3.connect(club.database)) as connection:
        return list(connection.iterdump()), club.story


@pytest.mark.parametrize(
    ("player", "command", "options", "reason"),
    [
        ("sam", "fighter out", {"fighter": "Axle"}, "Only the two players"),
        ("sam", "battle undo", {}, "Only the two players"),
        ("sam", "battle correct", {}, "Only the two players"),
        ("sam", "tactics hand", {}, "Only the two players"),
        ("lou", "claim casket", {}, "Only the attacker, Rust Rats"),
        ("lou", "fighter escape", {"fighter": "Axle"}, "for Rust Rats to decide"),
        ("kim", "claim casket", {"casket": 5}, "from 1 to 4"),
        ("kim", "fighter out", {"fighter": "Kiln"}, "not on the battlefield"),
        ("kim", "fighter out", {"fighter": "Nobody"}, "No fighter matches"),
        ("kim", "fighter out", {"fighter": "ol"}, "Which fighter do you mean"),
        ("kim", "fighter out", {"fighter": "Axle", "by": "Dent"}, "not an enemy"),
        ("kim", "fighter recovered", {"fighter": "Axle"}, "not Seriously Injured"),
        ("kim", "casket exhaust", {"casket": 1}, "not an ammo cache"),
        ("kim", "horrors", {"fighter": "Axle"}, "Looters has no roll for activating"),
        ("kim", "riches start", {}, "already has a battle"),
        ("kim", "gang edit", {"credits": 999}, "only /battle correct"),
        ("kim", "gang delete", {}, "in a battle"),
        ("sam", "tactics play", {"card": "Ambush"}, "No card in your hand"),
        ("kim", "tactics play", {"card": "x" * 101}, "at most 100 characters"),
        ("kim", "roll", {"dice": "a lot"}, "Try 2D6"),
        (
            "kim",
            "battle correct",
            {"what": "Cool", "subject": "Axle", "value": "x", "reason": "y"},
            "Value cannot be used",
        ),
        ("kim", "battle correct", {"what": "Cool", "subject": "Casket 1"}, "correct one of"),
    ],
)
async def test_a_refused_command_is_private_and_changes_nothing(
    club, player, command, options, reason
):
    await club.begin()
    before = dump(club)

    answer = await getattr(club, player).slash(command, **options)

    assert reason in answer
    assert answer.private
    assert dump(club) == before


@pytest.mark.parametrize(
    "command", ["battle status", "battle undo", "rewards", "claim casket", "battle report"]
)
async def test_a_battle_command_with_no_battle_says_so(club, command):
    assert "no battle here" in await club.kim.slash(command)


async def test_a_fighter_cannot_fall_before_round_one(club):
    await club.begin(until="deploy the defence")

    assert "Finish setting up" in await club.kim.slash("fighter out", fighter="Axle")
    assert "for Sump Dogs to decide" in await club.kim.tap("Done")


async def test_the_attacker_cannot_claim_after_bottling(club):
    await club.begin()
    await club.kim.record("Out", "Dent")
    more = await club.kim.tap("More")
    warning = await more.tap("Bottle out")
    assert "You will claim no more caskets" in warning
    await warning.tap("Bottle out")
    await club.until("Round 2")

    assert "can escape, but not claim" in await club.kim.slash("claim casket")


async def test_an_old_button_or_menu_is_refused(club):
    await club.begin()
    old = club.kim.panel
    club.env.inject_error("PATCH", "/channels/*", status=403, code=50013, times=None)
    await club.until("Round 2")
    before = dump(club)

    assert "moved on" in await club.kim.tap("End Action phase", on=old)
    assert "moved on" in await club.kim.tap("Out", on=old)
    assert dump(club)[0] == before[0]


async def test_a_button_of_an_earlier_battle_does_not_reach_the_next(club):
    await club.begin()
    screen = await club.kim.tap("Caskets")
    await club.finish()
    await club.begin()

    assert "That battle is over" in await screen.tap("1 is at the escape route")


async def test_commands_are_offered_only_in_servers_and_refused_elsewhere(club):
    user = club.kim.member.user
    assert user.available_commands() == ()
    club.env.bot.tree.allowed_contexts.dm_channel = True
    await club.env.bot.tree.sync()

    assert "only in a server" in (await user.slash("looters start")).response.content


async def test_a_bug_is_logged_and_the_player_is_told_whether_it_was_saved(
    club, monkeypatch, caplog
):
    await club.begin()
    with monkeypatch.context() as patch:
        patch.setattr(play.News, "post", None)
        patch.setattr(showing, "post_news", None)
        assert "your action was saved" in await club.kim.record("Out", "Murk")
        assert "nothing was saved" in await club.kim.slash("battle status")
    assert caplog.text.count("Traceback") == 2
    caplog.clear()

    assert "Murk: **Out of Action**" in await club.kim.slash("battle status")
    assert sum(bool(controls(each)) for each in club.channel.history()) == 1

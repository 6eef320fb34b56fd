"""A tap that was rehearsed does exactly what it would have done, and nothing happens before it."""

import re
import sqlite3
from collections import Counter

import pytest

from bot.battles.rehearsals import Rehearsals
from bot.chat.dispatch import Dispatcher
from bot.storage.shared_commits import _Committer
from tests.bot.battles.attacks.armed import paste_both, taps
from tests.bot.club import Club, labels
from tests.bot.scripting import fix_the_seed
from tests.faults.process import query


@pytest.fixture
def dice(monkeypatch):
    fix_the_seed(monkeypatch)


@pytest.fixture
def used(monkeypatch):
    """How many taps of each kind were answered from a rehearsal."""
    counts, take = Counter(), Rehearsals.take

    def counting(self, live, cue):
        if rehearsal := take(self, live, cue):
            counts[cue.request.stored_as] += 1
        return rehearsal

    monkeypatch.setattr(Rehearsals, "take", counting)
    return counts


def live_battle(club):
    return club.env.bot.referee.peek(club.channel.id)


def entries(club):
    sql = "SELECT body, reason FROM entries WHERE battle_id = ? ORDER BY number"
    return query(club.database, sql, live_battle(club).stored.id)


def story(club):
    """With the players' names for their ids, and without the seed, the salt and the digest."""
    text = club.story.replace(str(club.kim.id), "kim").replace(str(club.lou.id), "lou")
    return re.sub(r"`\w{15,}`", "", text)


async def aim(club, player, seat):
    live = live_battle(club)
    attacker, target = (
        live.names.plain_fighter(live.log.battle.gang(each, "standing")[-1].id)
        for each in (seat, 1 - seat)
    )
    await taps(player, "Attack", attacker, target, "Autogun")


async def open_fire(club):
    await paste_both(club)
    await club.begin("riches")
    await aim(club, club.kim, 0)


async def evening(club):
    await paste_both(club)
    await club.begin("riches")
    for seat, button in enumerate(("Short", "Long, partial")):
        player = (club.kim, club.lou)[seat]
        await aim(club, player, seat)
        await player.tap(button)
        await club.until("play the Action phase")
        if "🔁 Again" in labels(player.panel):
            await player.tap("Again")
        await club.until("play the Action phase")
        await player.slash(
            "battle correct",
            what="Bottle roll modifier",
            subject="Brine",
            value=str(-1 - seat),
            reason="A card",
        )
        await club.until("play the Action phase")
        await player.tap("End Action phase")
        await club.until("play the Action phase")
    await club.finish()


async def test_a_battle_is_told_and_stored_as_it_is_with_no_rehearsals(club, used, monkeypatch):
    await evening(club)
    assert used.keys() == {"Answer", "Agree", "Attack"}
    assert used["Attack"] == len(re.findall(r"\w+ shoots", club.story)) > 2

    used.clear()
    monkeypatch.setattr(Rehearsals, "rehearse", lambda *_: None)
    twin = Club(club.env, club.database, None)
    await evening(twin)

    assert not used
    assert story(club) == story(twin)
    assert entries(club) == entries(twin)


async def test_nothing_is_stored_or_shown_until_the_tap(club, used):
    await paste_both(club)
    await club.begin("riches")
    before = entries(club)

    await aim(club, club.kim, 0)

    assert entries(club) == before
    assert "shoots" not in club.story
    assert "shoots" in await club.kim.tap("Short")
    assert used["Attack"] == 1
    assert len(entries(club)) == len(before) + 1


async def test_the_other_players_tap_is_recorded_as_theirs(club, used):
    await open_fire(club)

    assert "recorded by Brine Kings" in await club.lou.tap("Short")
    assert not used["Attack"]


async def test_any_other_action_outdates_a_rehearsal(club, used, monkeypatch):
    await paste_both(club)
    await club.begin("riches")
    victim = live_battle(club).log.battle.on_field(1)[-1].id
    monkeypatch.setattr(Dispatcher, "is_busy", True)
    await club.lou.slash("fighter out", fighter=live_battle(club).names.plain_fighter(victim))
    used.clear()

    await club.kim.tap("End Action phase")

    assert not used
    assert live_battle(club).log.battle.fighters[victim].state == "out of action"


async def test_a_new_weapon_outdates_a_rehearsal(club, used):
    await paste_both(club)
    await club.begin("riches")
    live = live_battle(club)
    attacker, target = (live.log.battle.on_field(seat)[-1].id for seat in (0, 1))
    names = live.names.plain_fighter(attacker), live.names.plain_fighter(target)
    two_profiles = "Grenade launcher\n- Frag 6 24 -1 - 3 - 1 6+\n- Krak 6 24 -1 - 6 -2 2 6+"
    await (await taps(club.kim, "Attack", *names, "Another weapon")).submit(typed=two_profiles)
    await club.kim.slash("battle status")
    used.clear()

    await club.kim.tap("End Action phase")

    assert not used


async def test_a_rehearsed_tap_that_cannot_be_saved_shows_no_dice(club, used, monkeypatch, caplog):
    await open_fire(club)
    before = entries(club)

    def fail(*_):
        raise sqlite3.OperationalError("database or disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(_Committer, "_transact", fail)
        answer = await club.kim.tap("Short")
    caplog.clear()

    assert used["Attack"] == 1
    assert answer.private
    assert "shoots" not in club.story + answer.text
    assert entries(club) == before
    assert "shoots" in await club.kim.tap("Short")


async def test_a_failure_after_the_answer_is_only_logged(club, monkeypatch, caplog):
    await paste_both(club)
    await club.begin("riches")
    victim = live_battle(club).log.battle.on_field(1)[-1].id
    monkeypatch.setattr(Rehearsals, "rehearse", None)

    answer = await club.lou.slash(
        "fighter out", fighter=live_battle(club).names.plain_fighter(victim)
    )

    assert "Out of Action" in answer
    assert not any(message.ephemeral for message in answer.messages)
    assert [each.message for each in caplog.records if each.levelname == "ERROR"] == [
        "Could not finish what follows an answer"
    ]
    caplog.clear()


async def test_no_rehearsal_outlives_a_forgotten_player(club):
    await open_fire(club)
    kept = club.env.bot.referee.rehearsals._kept
    assert kept

    question = await club.kim.slash("forget-me")
    await question.tap(labels(question.messages[-1])[0])

    assert not kept

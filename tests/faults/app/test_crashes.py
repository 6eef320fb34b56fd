"""kill -9. A restart is slow, so each one hits several battles, each at a moment of its own."""

import asyncio
import math
import random
from collections import Counter

from rules.engine.events import StateChanged
from rules.engine.state import State
from tests.faults.battle import SCENARIOS, Battle, shown_in_public, until
from tests.faults.process import on_shared_loop, query

pytestmark = on_shared_loop

KILLS_IN_PLAY = 4


def tables(standin, count):
    guild = standin.add_guild()
    return [Battle(guild.add_channel(), SCENARIOS[n % 2], seed=n) for n in range(count)]


async def crash(standin, bot):
    await bot.kill()
    await standin.settle(quiet=0.05)  # requests that it had already sent
    standin.faults.clear()
    await bot.start()
    await bot.ready()


async def kill_during_play(standin, bot, battles, *, after_moves):
    def moves():
        return sum(len(battle.moves) for battle in battles)

    goal = moves() + after_moves
    playing = [asyncio.create_task(battle.play(until=battle.about_to_pay)) for battle in battles]
    await until(battles[0].channel, lambda: moves() >= goal or all(t.done() for t in playing))
    for task in playing:
        if not task.cancel():
            task.result()
    await crash(standin, bot)


async def carry_on(battle, *, by_command):
    """Either way shows what was saved unseen, so neither is a move that must be in the log."""
    if battle.closed:
        return
    if by_command:
        await battle.status()
        return
    panel = battle.panel.snapshot()
    for player in battle.players:
        if await battle.accepted(player.click(panel)):
            return
    raise AssertionError("The old panel led nowhere")


def assert_nothing_lost(battle, database):
    answered = [move.id for move in battle.moves if shown_in_public(move)]
    assert [each for each in battle.saved_moves(database) if each in answered] == answered


async def assert_each_casualty_fell_once_in_public(battle):
    report = await battle.report()
    fallen = Counter(
        fighter
        for entry in report.entries
        for event in entry.events
        if isinstance(event, StateChanged) and event.state is State.OUT
        for fighter in event.fighters
    )
    assert set(fallen.values()) == {1}
    assert all(battle.rolls_for(report.fighters[fighter]) for fighter in fallen)


async def test_whole_battles_survive_being_killed_at_random(own_standin, own_bot):
    chance = random.Random(1)
    battles = tables(own_standin, 6)
    await asyncio.gather(*(battle.challenge() for battle in battles))

    for _ in range(KILLS_IN_PLAY):
        await kill_during_play(own_standin, own_bot, battles, after_moves=chance.randint(15, 45))
        for battle in battles:
            assert_nothing_lost(battle, own_bot.database)
            await carry_on(battle, by_command=chance.random() < 0.5 or battle.about_to_pay())
    await asyncio.gather(*(battle.play(until=battle.about_to_pay) for battle in battles))

    # The payouts queue for the one writer, so the first to show finds the rest in mid-flight.
    for battle in battles:
        battle.next_move()(battle.lou)
    await until(battles[0].channel, lambda: any(battle.closed for battle in battles))
    await crash(own_standin, own_bot)

    for battle in battles:
        assert_nothing_lost(battle, own_bot.database)
        await carry_on(battle, by_command=chance.random() < 0.5)
        await battle.play()
        await battle.assert_paid_once()
        await assert_each_casualty_fell_once_in_public(battle)
    results = "SELECT count(result) FROM ledger GROUP BY gang_id"
    assert query(own_bot.database, results) == [(1,)] * 12
    assert query(own_bot.database, "PRAGMA integrity_check") == [("ok",)]
    assert " ERROR " not in own_bot.output


async def test_what_was_saved_but_never_shown_is_shown_after_a_restart(own_standin, own_bot):
    by_command, by_panel, paid, accepted = battles = tables(own_standin, 4)
    await asyncio.gather(by_command.begin(), by_panel.begin(), paid.begin(), accepted.challenge())
    await paid.play(until=paid.about_to_pay)

    for route in ("callback", "send"):
        own_standin.faults.outage(route, times=math.inf)
    counts = {battle: len(battle.saved_moves(own_bot.database)) for battle in battles}
    fallen = {battle: battle.take_out()[1] for battle in (by_command, by_panel)}
    paid.lou.click(paid.panel)
    accepted.lou.click(accepted.panel)
    await until(
        paid.channel,
        lambda: all(len(b.saved_moves(own_bot.database)) == n + 1 for b, n in counts.items()),
    )
    await crash(own_standin, own_bot)
    assert not paid.closed
    assert not any(battle.rolls_for(name) for battle, name in fallen.items())

    await by_command.status()
    await by_panel.shows(by_panel.take_out()[0])  # Kim saw nothing happen, and tries again
    await paid.shows(paid.lou.click(paid.panel))
    await accepted.shows(accepted.lou.click(accepted.panel))

    for battle, count in counts.items():
        assert len(battle.saved_moves(own_bot.database)) == count + 1
    for battle, name in fallen.items():
        assert battle.rolls_for(name)
        await battle.settles_on_one_panel()
    assert paid.closed
    await paid.assert_paid_once()
    await accepted.play(until=accepted.in_action_phase)

"""kill -9 in the middle of work, and what must be true after the restart."""

import asyncio
import math
from collections import Counter
from random import Random

from rules.engine.events import StateChanged
from rules.engine.state import State
from tests.faults.battle import SCENARIOS, Battle, shown_in_public
from tests.faults.process import PATIENCE
from tests.soak import books
from tests.soak.deals import DEALS, enlist

PLAY, PAYOUT = "battle in play", "payout"
BATTLES_IN_PLAY = 3
A_MOVE = 0.02
"""Seconds, roughly."""
IN_A_ROW = 2
"""The first of a row is timed, which tells when to kill so as to hit the next."""


def lose_answers(standin):
    """Until the restart."""
    for route in "callback", "send":
        standin.faults.outage(route, times=math.inf)


async def restart(standin, bot):
    await bot.kill()
    await standin.settle(quiet=0.05)  # requests that it had already sent
    standin.faults.clear()
    standin.gateway.logins_left += 1  # or a long run would use up the day's
    await bot.start()
    await bot.ready()


class Table:
    """A battle, as work that a kill can interrupt. Its `tap` agrees to the tally."""

    def __init__(self, battle, database, *, by_command):
        self.battle, self.database, self._by_command = battle, database, by_command
        self.channel, self.taps = battle.channel, battle.moves

    async def play(self):
        await self.battle.play(until=self.battle.about_to_pay)

    def tap(self):
        return self.battle.next_move()(self.battle.lou)

    def is_saved(self):
        return self.taps[-1].id in self.battle.saved_moves(self.database)

    async def recover(self):
        answered = [move.id for move in self.taps if shown_in_public(move)]
        saved = [each for each in self.battle.saved_moves(self.database) if each in answered]
        assert saved == answered, f"Moves {answered} were answered, but the log has {saved}"
        await self._carry_on()

    async def _carry_on(self):
        """Either way shows what was saved unseen, so neither is a move that must be in the log."""
        battle = self.battle
        if battle.closed:
            return
        if self._by_command() or battle.about_to_pay():
            await battle.status()
            return
        panel = battle.panel.snapshot()
        for player in battle.players:
            if await battle.accepted(player.click(panel)):
                return
        raise AssertionError("The old panel led nowhere")

    async def finish(self):
        await self.battle.cut_short()
        await self.battle.play()
        report = await self.battle.assert_paid_once()
        fallen = Counter(
            fighter
            for entry in report.entries
            for event in entry.events
            if isinstance(event, StateChanged) and event.state is State.OUT
            for fighter in event.fighters
        )
        assert set(fallen.values()) <= {1}, f"Somebody fell twice: {fallen}"
        unseen = [each for each in fallen if not self.battle.rolls_for(report.fighters[each])]
        assert not unseen, f"The channel never saw the dice of {unseen}"


class Club:
    """One server, where battles are always being played."""

    def __init__(self, standin, bot, seed):
        self.standin, self.bot, self.chance = standin, bot, Random(seed)
        self.guild = standin.add_guild()
        self.playing, self.at_the_tally = [], []
        self.in_flight, self.saved_unanswered = Counter(), Counter()
        """By kind of work, the kills that found some unanswered, and those that found it saved."""
        self.kills = self.idle_kills = 0

    async def kill_during(self, *kinds):
        """Kill it during a row of each kind of work, restart it, and check that work."""
        rows = {kind: await self._row_of(kind) for kind in kinds if kind != PLAY}
        await self._fill_tables()
        work = [(PLAY, table) for table in self.playing]
        work += [(kind, each) for kind, row in rows.items() for each in row]
        sent_before = {each: len(each.taps) for _, each in work}

        await self._work_until_a_random_moment(list(rows.values()))
        await restart(self.standin, self.bot)

        self._count([(kind, each) for kind, each in work if len(each.taps) > sent_before[each]])
        books.assert_only_closed_battles_paid(self.bot.database)
        await asyncio.gather(*(each.recover() for _, each in work))
        await asyncio.gather(*(table.finish() for table in rows.get(PAYOUT, ())))
        for each in (each for row in rows.values() for each in row):
            each.channel.delete()  # or every start would be told of more channels than the last

    async def close(self):
        """Finish the battles, and check all the books."""
        await asyncio.gather(*(table.finish() for table in self.playing + self.at_the_tally))
        books.assert_only_closed_battles_paid(self.bot.database)
        books.assert_all_is_sound(self.bot.database)
        assert " ERROR " not in self.bot.output, "The bot logged an error"

    async def _row_of(self, kind):
        if kind != PAYOUT:
            row = [
                DEALS[kind](self.guild.add_channel(), self.bot.database) for _ in range(IN_A_ROW)
            ]
            return [await deal.prepare() for deal in row]
        while len(self.at_the_tally) < IN_A_ROW:
            await self._fill_tables()
            self.at_the_tally.append(oldest := self.playing.pop(0))
            await oldest.battle.cut_short()
        return [self.at_the_tally.pop(0) for _ in range(IN_A_ROW)]

    async def _fill_tables(self):
        for table in [each for each in self.playing if each.battle.about_to_pay()]:
            self.playing.remove(table)
            self.at_the_tally.append(table)
        while len(self.playing) < BATTLES_IN_PLAY:
            scenario, seed = self.chance.choice(SCENARIOS), self.chance.random()
            battle = Battle(self.guild.add_channel(), scenario, seed=seed)
            for player in battle.players:
                await enlist(self.bot.database, player)
            await battle.invite()
            self.playing.append(Table(battle, self.bot.database, by_command=self._toss))

    def _toss(self):
        return self.chance.random() < 0.5

    async def _work_until_a_random_moment(self, rows):
        tasks = [asyncio.create_task(table.play()) for table in self.playing]
        try:
            if rows:
                firsts = [row[0].tap() for row in rows]
                tasks += map(asyncio.create_task, map(_follow, firsts, rows))
                await firsts[0].reply(PATIENCE)
                await self._run_into_the_kill(firsts[0].latency)
            else:
                goal = self._moves() + self.chance.randint(3, 30)
                await self.standin.until(
                    lambda: self._moves() >= goal or all(task.done() for task in tasks), PATIENCE
                )
                await self._run_into_the_kill(A_MOVE)
        finally:
            for task in tasks:
                if not task.cancel():
                    task.result()

    async def _run_into_the_kill(self, usual_time):
        """An answer follows its commit too closely to hit the gap often, so some are held up."""
        await asyncio.sleep(self.chance.uniform(0, usual_time))
        if self._toss():
            lose_answers(self.standin)
            await asyncio.sleep(self.chance.uniform(0, usual_time))

    def _moves(self):
        return sum(len(table.taps) for table in self.playing)

    def _count(self, started):
        hit = [(kind, each) for kind, each in started if not each.taps[-1].messages]
        self.kills += 1
        self.idle_kills += not hit
        self.in_flight.update({kind for kind, _ in hit})
        self.saved_unanswered.update({kind for kind, each in hit if each.is_saved()})


async def _follow(tap, row):
    """Tap the rest of a row, each as soon as the one before is answered."""
    for each in row[1:]:
        await tap.reply(PATIENCE)
        tap = each.tap()

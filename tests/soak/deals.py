"""Each thing between battles that one tap pays for, and what that tap must leave in the books."""

import time
from contextlib import asynccontextmanager
from typing import NamedTuple

from bot.gangs import saved_gangs
from bot.records.gangs import Cause, Owner
from bot.records.post_battle import Sequence
from bot.storage import captives
from bot.storage.database import Database
from bot.storage.sequences import save_sequence
from rules.campaign.sequence import Bill, Progress
from rules.gangs import Gang
from tests.faults.battle import STASH, gang_file, private_reply
from tests.faults.process import PATIENCE
from tests.soak.books import ledger, stored_gang

FIGHTER, PLACE = "Kim C", 2
"""Whom a deal is about. They cost 60 credits."""


class Books(NamedTuple):
    """Of Kim's gang and Lou's."""

    credits: tuple[int, int]
    status: str
    lines: tuple[int, int]
    """In each ledger."""


@asynccontextmanager
async def _writing(database):
    """Briefly: while anyone has it open, a restart would not have to recover the database."""
    store = Database(database)
    try:
        async with store.write() as connection:
            yield connection
    finally:
        await store.close()


async def enlist(database, player, status="ready"):
    """Save a gang directly, since an import starts a process. Gives its id."""
    sheet = gang_file(player)
    sheet["fighters"][PLACE]["status"] = status
    owner, cause = Owner(player.guild.id, player.id), Cause("Imported", player.id, int(time.time()))
    async with _writing(database) as connection:
        return (await saved_gangs.create(connection, owner, Gang(**sheet), cause)).id


class Deal:
    """Two new gangs, one tap away from it."""

    status = "ready"

    def __init__(self, channel, database):
        self.channel, self.database = channel, database
        self.kim, self.lou = (channel.guild.add_player(name) for name in ("Kim", "Lou"))
        self.taps = []

    async def prepare(self):
        self.gangs = [
            await enlist(self.database, self.kim, self.status),
            await enlist(self.database, self.lou),
        ]
        async with _writing(self.database) as connection:
            await self.arrange(connection)
        self.player, message, self.button = await self.approach()
        self.message, self.before = message.snapshot(), self.books()
        return self

    async def arrange(self, connection):
        """Store what a battle would have left, since the real process has real dice."""

    async def approach(self):
        """Go as far as the last tap, and give its player, message and button."""
        raise NotImplementedError

    def outcomes(self):
        """All the books that the rules allow once it is done."""
        raise NotImplementedError

    def tap(self):
        self.taps.append(self.player.click(self.message, self.button))
        return self.taps[-1]

    def books(self):
        kims, lous = (stored_gang(self.database, gang) for gang in self.gangs)
        lines = tuple(len(ledger(self.database, gang)) for gang in self.gangs)
        return Books((kims.credits, lous.credits), kims.fighters[PLACE].status, lines)

    def is_saved(self):
        return self.books() != self.before

    async def recover(self):
        """It was done whole or not at all, and whole if answered. One more tap does it once."""
        name, found = type(self).__name__, self.books()
        if any(tap.messages for tap in self.taps):
            assert found != self.before, f"{name} was answered, and then lost"
        assert found in (self.before, *self.outcomes()), f"{name} was done by half: {found}"
        await self.tap().reply(PATIENCE)
        allowed, now = self.outcomes() if found == self.before else [found], self.books()
        assert now in allowed, f"{name} went from {self.before} to {found}, and then to {now}"

    def _after(self, kims, lous, status, lines=(1, 1)):
        """The books once each gang has gained so many credits and lines."""
        written = tuple(map(sum, zip(self.before.lines, lines, strict=True)))
        return Books((STASH + kims, STASH + lous), status, written)

    async def _agenda(self, player):
        sheet = await private_reply(player.command(self.channel, "gang show"))
        return await private_reply(player.click(sheet, "After the battle"))


class _OverACaptive(Deal):
    status = "captured"
    PRICE = 15

    async def arrange(self, connection):
        own, captor = self.gangs
        await captives.hold(connection, own, FIGHTER, captor, for_sale=True)

    async def _captors_card(self):
        agenda = await self._agenda(self.lou)
        return await private_reply(self.lou.pick(agenda, "Deal with a captive", FIGHTER))


class Ransom(_OverACaptive):
    async def approach(self):
        form = await self.lou.click(await self._captors_card(), "Ask a ransom…")
        await self.lou.submit(form, {"Credits": str(self.PRICE)})
        offer = await self.channel.guild.standin.until(lambda: self.channel.messages, PATIENCE)
        return self.kim, offer[-1], f"Pay {self.PRICE}"

    def outcomes(self):
        return [self._after(-self.PRICE, self.PRICE, "ready")]


class Release(_OverACaptive):
    async def approach(self):
        return self.lou, await self._captors_card(), "Release"

    def outcomes(self):
        return [self._after(0, 0, "ready")]


class Sale(_OverACaptive):
    async def approach(self):
        question = await private_reply(self.lou.click(await self._captors_card(), "Sell…"))
        return self.lou, question, "Sell"

    def outcomes(self):
        return [self._after(0, 30, "dead")]


class _Step(Deal):
    """Of Kim's post-battle sequence. It is the blue button."""

    progress = Progress(edition="2023")

    async def arrange(self, connection):
        await save_sequence(connection, self.gangs[0], Sequence(progress=self.progress))

    async def approach(self):
        return self.kim, await self._agenda(self.kim), None


class Income(_Step):
    progress = _Step.progress.but(income_line="D6x10", income_due=True)

    def outcomes(self):
        return [self._after(10 * die, 0, "ready", (1, 0)) for die in range(1, 7)]


class Doc(_Step):
    status = "critical"
    progress = _Step.progress.but(bill=Bill(patient=FIGHTER, price=70))

    def outcomes(self):
        return [self._after(-70, 0, status, (1, 0)) for status in ("recovery", "dead")]


class Trade(_Step):
    progress = _Step.progress.but(trade_due=True)

    def outcomes(self):
        return [self._after(0, 0, "ready", (1, 0))]


class RecordedGame(Deal):
    async def approach(self):
        game = {"opponent": self.lou, "scenario": "Pit fight", "winner": "me"}
        amounts = {"credits": "40", "opponent_credits": "-20"}
        report = self.kim.command(self.channel, "battle record", **game, **amounts)
        await report
        asked = await self.channel.guild.standin.until(lambda: self.channel.messages, PATIENCE)
        return self.lou, asked[-1], "Agree"

    def outcomes(self):
        return [self._after(40, -20, "ready")]


DEALS = {
    "ransom": Ransom,
    "release": Release,
    "sale": Sale,
    "income": Income,
    "Doc": Doc,
    "trade": Trade,
    "recorded game": RecordedGame,
}

"""One reminder for each wait. What is due is read from the database, so a restart loses none."""

import asyncio
import logging
from collections import Counter

from bot.battles.referee import Referee
from bot.chat.clock import DAY, now
from bot.chat.sending.channels import Channels
from bot.chat.sending.undelivered import Undelivered
from bot.records.servers import LATEST_REMINDER, ServerSettings
from bot.records.waits import Wait
from bot.storage import waits
from bot.waiting import display
from bot.waiting.awaited import awaited

log = logging.getLogger(__name__)

LOOK_EVERY = 60 * 60
TOO_LATE = DAY
"""A reminder this far overdue is dropped, so an upgrade or an outage wakes no old battles."""
MOST_AT_ONCE = 5
"""On one server. The rest wait for the next look."""


def is_due(wait: Wait, settings: ServerSettings, at: int) -> bool:
    due = max(wait.since + settings.reminder_days * DAY, wait.plays_on)
    return settings.reminder_days > 0 and due <= at < due + TOO_LATE


class Reminders:
    def __init__(self, referee: Referee, channels: Channels) -> None:
        self._referee = referee
        self._database = referee.database
        self._channels = channels
        self._timer: asyncio.TimerHandle | None = None
        self._looking: asyncio.Task[None] | None = None
        self._stopping = False

    def start(self) -> None:
        if self._timer is None:
            self._look()

    async def finish(self, patience: float) -> None:
        self._stopping = True
        if self._timer and self._looking:
            self._timer.cancel()
            await asyncio.wait([self._looking], timeout=patience)

    def _look(self) -> None:
        self._timer = asyncio.get_running_loop().call_later(LOOK_EVERY, self._look)
        if self._looking is None or self._looking.done():
            self._looking = asyncio.create_task(self._send_due())

    async def _send_due(self) -> None:
        sent: Counter[int] = Counter()
        for wait in await self._due():
            if self._stopping or sent[wait.server] >= MOST_AT_ONCE:
                continue
            try:
                if await self._remind(wait):
                    sent[wait.server] += 1
            except Undelivered as error:
                log.info("Could not post a reminder: %s", error)
            except Exception:  # one damaged battle must not silence the rest
                log.exception("Could not remind the players in channel %d", wait.channel)

    async def _due(self) -> list[Wait]:
        at = now()
        async with self._database.read() as connection:
            found = await waits.unreminded(connection, at - LATEST_REMINDER * DAY - TOO_LATE)
        return [wait for wait, settings in found if is_due(wait, settings, at)]

    async def _remind(self, wait: Wait) -> bool:
        """It is used up before it is posted, so a crash between the two cannot repeat it."""
        async with self._referee.hold(wait.channel) as latest:
            who = await awaited(self._database, latest, wait.battle)
            async with self._database.write() as connection:
                claimed = await waits.claim_reminder(connection, wait)
            if not (claimed and who and who.users) or who.practice:
                return False
            if not self._channels.can_post(wait.channel):
                return False
            await self._channels.post(wait.channel, display.reminder(wait, who), wait.battle)
        return True

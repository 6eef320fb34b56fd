"""Bringing a panel down again once chat has pushed it up the screen."""

import asyncio
import logging
from dataclasses import dataclass

import discord

from bot.battles.live_battle import LiveBattle
from bot.battles.posting import post_news
from bot.battles.referee import Latest, Referee
from bot.chat.clock import now
from bot.chat.poster import Poster
from bot.chat.sending.channels import Channels
from bot.chat.sending.expiring import Expiring
from bot.chat.sending.undelivered import Undelivered

log = logging.getLogger(__name__)

MESSAGES_THAT_BURY = 4
PAUSE = 10
"""Seconds of quiet, so that the panel interrupts nobody."""
STAYS_FOR = 60
"""Seconds before a panel may move, so that a lively chat does not make a stream of them."""
IN_PLAY_FOR = 60 * 60
"""Seconds since the last action. After that, the channel is left to its chat."""


@dataclass
class Pile:
    """The messages under one panel."""

    panel: int
    height: int = 0


class PanelMover:
    """The panel moves rather than repeats: the one before is cut to its record, or deleted."""

    def __init__(self, referee: Referee, channels: Channels) -> None:
        self._referee = referee
        self._channels = channels
        self._piles: Expiring[Pile] = Expiring(IN_PLAY_FOR)
        self._timers: dict[int, asyncio.TimerHandle] = {}
        self._under_way: set[asyncio.Task[None]] = set()

    def count_message(self, channel: int) -> None:
        if (panel := _panel_in_play(self._referee.peek(channel))) is None:
            return
        pile = self._piles.get(channel)
        if pile is None or pile.panel != panel:
            pile = Pile(panel)
        pile.height += 1
        self._piles.set(channel, pile)
        if pile.height >= MESSAGES_THAT_BURY:
            age = now() - discord.utils.snowflake_time(panel).timestamp()
            self._schedule(channel, panel, max(PAUSE, STAYS_FOR - max(age, 0)))

    def hold_still(self, channel: int) -> None:
        """Somebody is using the controls, so they must not move from under that player's finger."""
        if channel in self._timers and (pile := self._piles.get(channel)):
            self._schedule(channel, pile.panel, STAYS_FOR)

    async def finish(self, patience: float) -> None:
        for timer in self._timers.values():
            timer.cancel()
        if self._under_way:
            await asyncio.wait(self._under_way, timeout=patience)

    def _schedule(self, channel: int, panel: int, seconds: float) -> None:
        if timer := self._timers.get(channel):
            timer.cancel()
        loop = asyncio.get_running_loop()
        self._timers[channel] = loop.call_later(seconds, self._start, channel, panel)

    def _start(self, channel: int, panel: int) -> None:
        del self._timers[channel]
        task = asyncio.create_task(self._move(channel, panel))
        self._under_way.add(task)
        task.add_done_callback(self._under_way.discard)

    async def _move(self, channel: int, panel: int) -> None:
        if not self._channels.can_post(channel):
            return
        poster = Poster(self._referee.database, self._channels, silent=True)
        try:
            async with self._referee.hold(channel) as latest:
                if isinstance(latest, LiveBattle) and _panel_in_play(latest) == panel:
                    await post_news(poster, latest)
        except Undelivered as error:
            log.info("Left a panel above the chat: %s", error)
        for tidy in poster.afterwards:
            await tidy()


def _panel_in_play(latest: Latest) -> int | None:
    if not isinstance(latest, LiveBattle) or latest.stored.panel is None:
        return None
    if latest.unshown:  # news must not arrive silently
        return None
    return latest.stored.panel.id if now() - latest.last.stored.at < IN_PLAY_FOR else None

"""Telling the channel: post the record and the panel, then trim the panel before it."""

import asyncio
import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

from sqlalchemy.exc import DBAPIError

from bot.battles.display.story.entry_lines import EntryLines
from bot.battles.display.story.lines import Line
from bot.battles.display.updates import Update, closing, update
from bot.battles.display.view import View
from bot.battles.live_battle import LiveBattle
from bot.battles.maps import choosing
from bot.battles.maps.choosing import Picture
from bot.battles.report_file import closing_digest
from bot.chat.message import Message
from bot.chat.poster import Poster
from bot.chat.sending.undelivered import Undelivered
from bot.chat.tapped import Tapped
from bot.post_battle import agendas
from bot.records.battles import Panel, StoredBattle
from bot.storage import battles
from rules.engine.dice import seed_hash

log = logging.getLogger(__name__)

CONTINUED = "-# Continued below."
"""What stays of a panel with no record, when the next message is a reply to it."""
_RESTORED = Line("🔑 The referee was restored from a backup, so it rolls from a new seed.")


async def draw(picture: Picture) -> tuple[str, bytes]:
    function, arguments = picture
    return "map.png", await asyncio.to_thread(function, *arguments)


class News:
    """All that a battle's channel has not seen, and the panel. Hold the channel throughout."""

    def __init__(self, poster: Poster) -> None:
        self._poster = poster
        self._worded: tuple[Update, Picture | None] | None = None

    def prepare(self, live: LiveBattle) -> None:
        """Word it ahead of time, from the open battle as it will be when it is posted."""
        self._worded = self._word(live)

    async def post(self, live: LiveBattle) -> None:
        if live.log.battle.closed:
            await _post_closing(self._poster, live)
            return
        told, picture = self._worded or self._word(live)
        if picture and picture != live.picture:
            told, _ = self._word(live, [await draw(picture)])
        shown = live.log.last.number
        keep = told.record if live.unshown else ""  # with no news, it only repeats what is above
        await post(self._poster, live.stored, told.messages, shown=shown, trim_to=keep)
        live.unshown.clear()
        live.picture, live.summoned = picture, told.prompts

    def _word(
        self, live: LiveBattle, files: Sequence[tuple[str, bytes]] = ()
    ) -> tuple[Update, Picture | None]:
        view = live.view()
        record = _record(self._poster, live, view)
        told = update(view, live.unshown, record, live.summoned, self._poster.user, files)
        return told, choosing.picture(view.battle)


async def post_news(poster: Poster, live: LiveBattle) -> None:
    await News(poster).post(live)


async def _post_closing(poster: Poster, live: LiveBattle) -> None:
    view = live.view()
    record = _record(poster, live, view) + await proofs(poster, live)
    async with poster.database.read() as connection:
        left_to_do = await agendas.after(connection, live.stored)
    await post(poster, live.stored, closing(view, record, left_to_do), shown=live.log.last.number)
    live.unshown.clear()


async def proofs(poster: Poster, live: LiveBattle) -> list[Line]:
    """What ties a report to this battle. Only for one that has closed."""
    async with poster.database.read() as connection:
        entries = [each.entry for each in await battles.load_entries(connection, live.stored.id)]
    digest = await asyncio.to_thread(closing_digest, entries, live.dice.salt)
    seeds = ", ".join(f"`{seed.secret}`" for seed in live.stored.seeds)
    return [Line(f"-# Dice seed: {seeds}"), Line(f"-# Salt `{live.dice.salt}` · digest `{digest}`")]


def _record(poster: Poster, live: LiveBattle, view: View) -> list[Line]:
    entries = EntryLines.of(view)
    if not live.unshown:  # a proposal must be in sight of its buttons
        return entries.lines(live.last) if view.pending else []
    lines = []
    if not poster.answers(live.unshown[0].stored.interaction):
        lines.append(Line("📬 **Saved earlier**, and repeated in case it never arrived:"))
    new_seeds = {seed.since: seed.secret for seed in live.stored.seeds[1:]}
    for happening in live.unshown:
        if seed := new_seeds.get(happening.stored.entry.number):
            lines.append(_RESTORED)
            lines.append(Line(f"-# Hash of the new seed: `{seed_hash(seed)}`"))
        lines += entries.record(happening)
    return lines


async def post(
    poster: Poster,
    battle: StoredBattle,
    messages: list[Message],
    *,
    shown: int,
    trim_to: str | None = None,
) -> None:
    """Send messages. With `trim_to`, the last is the live panel, later cut to that text."""
    sent = None
    for message in messages:
        sent = await poster.send(battle.channel, message, battle.id)
    if shown != battle.shown:
        battle.shown_at = poster.at
    old, battle.shown = battle.panel, shown
    battle.panel = Panel(sent, trim_to) if sent and trim_to is not None else None
    noting = battles.commit_shown(poster.database, battle)
    poster.afterwards.append(partial(_note_shown, noting))

    tapped = poster.tapped_panel(battle.channel)
    if tapped and old and tapped.id == old.id:
        # Deleting it would leave "Original message was deleted" above the answer.
        old = Panel(old.id, old.record or CONTINUED)
    elif tapped:
        poster.afterwards.append(partial(_trim_stray, poster, battle.channel, tapped))
    if old:
        poster.afterwards.append(
            partial(trim, poster, battle.channel, old, drop_picture=bool(messages[-1].files))
        )


async def _note_shown(commit: asyncio.Future[None]) -> None:
    try:
        await commit
    except DBAPIError as error:  # at worst, a record is repeated after a restart
        log.warning("Could not note that a record was shown: %s", error.orig)


async def trim(poster: Poster, channel: int, old: Panel, *, drop_picture: bool = False) -> None:
    """Cut a message back to its record. If Discord says no, its buttons are refused anyway."""
    changes: dict[str, Any] = {"content": old.record, "embeds": [], "view": None}
    if drop_picture:
        changes["attachments"] = []
    with _if_possible():
        if old.record:
            await poster.channels.edit(channel, old.id, **changes)
        else:
            await poster.channels.delete(channel, old.id)


async def _trim_stray(poster: Poster, channel: int, stray: Tapped) -> None:
    """A panel that was out of reach, or whose id a crash lost. Its text is all that is known."""
    filler = {} if stray.text else {"content": CONTINUED}
    with _if_possible():
        await poster.channels.edit(channel, stray.id, embeds=[], view=None, **filler)


@contextmanager
def _if_possible() -> Iterator[None]:
    try:
        yield
    except Undelivered as error:
        log.info("Left an old panel as it was: %s", error)

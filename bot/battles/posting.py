"""Telling the channel: post the record and the panel, then trim the panel before it."""

import asyncio
import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

from sqlalchemy.exc import DBAPIError

from bot.battles.display.story.lines import Line
from bot.battles.display.updates import closing
from bot.battles.live_battle import LiveBattle
from bot.battles.maps.choosing import Picture
from bot.battles.report_file import closing_digest
from bot.battles.wording import Worded, record, word
from bot.chat.message import Message
from bot.chat.poster import Poster
from bot.chat.sending.undelivered import Undelivered
from bot.chat.tapped import Tapped
from bot.post_battle import agendas
from bot.records.battles import Panel, StoredBattle
from bot.storage import battles

log = logging.getLogger(__name__)

CONTINUED = "-# Continued below."
"""What stays of a panel with no record, when the next message is a reply to it."""


async def draw(picture: Picture) -> tuple[str, bytes]:
    function, arguments = picture
    return "map.png", await asyncio.to_thread(function, *arguments)


class News:
    """All that a battle's channel has not seen, and the panel. Hold the channel throughout."""

    def __init__(self, poster: Poster, worded: Worded | None = None) -> None:
        self._poster = poster
        self._worded = worded

    def prepare(self, live: LiveBattle) -> None:
        """Word it ahead of time, from the open battle as it will be when it is posted."""
        self._worded = self._word(live)

    async def post(self, live: LiveBattle) -> Message | None:
        """Returns the panel, of which a closed battle has none."""
        if live.log.battle.closed:
            await _post_closing(self._poster, live)
            return None
        told, picture = self._worded or self._word(live)
        if picture and picture != live.picture:
            told, _ = self._word(live, [await draw(picture)])
        shown = live.log.last.number
        keep = told.record if live.unshown else ""  # with no news, it only repeats what is above
        await post(self._poster, live.stored, told.messages, shown=shown, trim_to=keep)
        live.unshown.clear()
        live.picture, live.summoned = picture, told.prompts
        return told.messages[-1]

    def _word(self, live: LiveBattle, files: Sequence[tuple[str, bytes]] = ()) -> Worded:
        return word(live, self._poster.user, late=_is_late(self._poster, live), files=files)


async def post_news(poster: Poster, live: LiveBattle) -> None:
    await News(poster).post(live)


async def _post_closing(poster: Poster, live: LiveBattle) -> None:
    view = live.view()
    lines = record(live, view, late=_is_late(poster, live)) + await proofs(poster, live)
    async with poster.database.read() as connection:
        left_to_do = await agendas.after(connection, live.stored)
    await post(poster, live.stored, closing(view, lines, left_to_do), shown=live.log.last.number)
    live.unshown.clear()


async def proofs(poster: Poster, live: LiveBattle) -> list[Line]:
    """What ties a report to this battle. Only for one that has closed."""
    async with poster.database.read() as connection:
        entries = [each.entry for each in await battles.load_entries(connection, live.stored.id)]
    digest = await asyncio.to_thread(closing_digest, entries, live.dice.salt)
    seeds = ", ".join(f"`{seed.secret}`" for seed in live.stored.seeds)
    return [Line(f"-# Dice seed: {seeds}"), Line(f"-# Salt `{live.dice.salt}` · digest `{digest}`")]


def _is_late(poster: Poster, live: LiveBattle) -> bool:
    return bool(live.unshown) and not poster.answers(live.unshown[0].stored.interaction)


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

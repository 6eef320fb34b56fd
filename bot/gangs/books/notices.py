"""Telling a gang's player, in public, what an arbitrator has done to it."""

from collections.abc import Iterator

from bot.chat.context import Context
from bot.chat.message import Message, spread_text
from bot.chat.text import escape, mention
from bot.gangs.changes import changes_text, fighter_changes_text
from bot.gangs.differences import differences, matched
from bot.records.gangs import Cause, SavedGang
from rules.gangs import Gang


def notice(context: Context, saved: SavedGang, verb: str, *details: str) -> list[Message]:
    who = escape(context.interaction.user.display_name)
    heading = (
        f"⚖️ {who}, as arbitrator, {verb} **{escape(saved.name)}** ({mention(saved.owner.user)})."
    )
    first, *rest = spread_text([heading, *details], Message(public=True))
    return [first._replace(pings=[saved.owner.user]), *rest]


def acted_for(context: Context, saved: SavedGang) -> list[Message]:
    """To go ahead of a public answer that would otherwise read as the player's own doing."""
    return [] if saved.owner == context.owner else notice(context, saved, "acted for")


async def announce(context: Context, old: Gang, saved: SavedGang, cause: Cause) -> None:
    """Call it once a change is committed, ahead of any private answer."""
    if saved.owner != context.owner and (changes := list(_changes(old, saved.gang, cause))):
        reason = [f"- “{escape(cause.reason)}”"] if cause.reason else []
        await context.reply(notice(context, saved, cause.title.lower(), *reason, *changes))


def _changes(before: Gang, after: Gang, cause: Cause) -> Iterator[str]:
    for each in differences(before, after):
        yield f"- {changes_text([each])}"
    for old, new in matched(before, after, cause.renamed):
        if old and new and old != new:
            yield f"- {escape(new.name)}: {fighter_changes_text(old, new)}"
        elif new and not old:
            yield f"- {escape(new.name)}: **added**"
        elif old and not new:
            yield f"- {escape(old.name)}: **removed**"

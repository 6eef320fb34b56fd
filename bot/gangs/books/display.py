"""A gang's history in words. The page, the server's channel and public answers all use them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from bot.chat.message import Button, Message, spread_cards, spread_text
from bot.chat.text import escape, listed
from bot.gangs.accounts import account_line
from bot.gangs.changes import field_name
from bot.gangs.display import status_text
from bot.gangs.requests import ShowHistory
from bot.records.amendments import DELETED
from bot.records.gangs import Condition, FighterChange, HistoryRow, LedgerLine, SavedGang
from rules.gangs import Status

PAGE = 15
Names = Mapping[int, str]
"""What the server calls its members, by id. It lacks any whom Discord did not name."""


def history(saved: SavedGang, rows: Sequence[HistoryRow], names: Names, page: int) -> list[Message]:
    """`rows` has the newest first. It is shown last, since a phone opens a message at its end."""
    lines = [f"### {escape(saved.name)}"]
    lines += entries(((f"<t:{row.at}:d>", row) for row in reversed(rows[:PAGE])), names)
    older = Button("Older", ShowHistory(gang=saved.id, page=page + 1))
    last = Message(controls=[older] if len(rows) > PAGE else [])
    return spread_cards("History", lines if rows else [*lines, "Nothing yet."], last)


def news(rows: Sequence[tuple[str, HistoryRow]], names: Names) -> list[Message]:
    """Lines of history for everyone to read, each with the name of its gang."""
    lines = entries(((f"📒 {escape(gang)} ·", row) for gang, row in rows), names)
    return spread_text(lines, Message(public=True))


def entries(rows: Iterable[tuple[str, HistoryRow]], names: Names) -> Iterator[str]:
    """Each after its prefix. Without a gap, a heading would be shown inside the list above it."""
    for place, (prefix, row) in enumerate(rows):
        gap = "\n" if place else ""
        yield f"{gap}{prefix} {_heading(row, names)}"
        yield from _particulars(row)


def _heading(row: HistoryRow, names: Names) -> str:
    what = escape(row.line.cause)
    if row.line.result:
        rival = escape(row.rival) if row.rival else DELETED
        what += f", {row.line.result} against {rival}"
    elif row.rival:
        what += f", with {escape(row.rival)}"
    if row.user is None:
        return f"**{what}**"
    who = escape(names[row.user]) if row.user in names else f"user {row.user}"
    return f"**{what}** · by {who}"


def _particulars(row: HistoryRow) -> Iterator[str]:
    if row.reason:
        yield f"- “{escape(row.reason)}”"
    if row.line.detail:
        yield f"- {escape(row.line.detail)}"
    yield from _changes(row.line)


def _changes(line: LedgerLine) -> Iterator[str]:
    for title, account in (("Credits", line.credits), ("Reputation", line.reputation)):
        if account.awards:
            yield f"- {title}: {account_line(account, account)}"
        elif account.before != account.after:
            yield f"- {title}: set to **{account.after}**"
    alike: dict[str, list[str]] = {}
    for each in line.fighters:
        alike.setdefault(", ".join(_fighter_parts(each)), []).append(escape(each.name))
    for change, fighters in alike.items():
        yield f"- {', '.join(fighters)}: {change}"
    if line.others:
        yield f"- Changed: {', '.join(map(field_name, line.others))}"


def _fighter_parts(change: FighterChange) -> Iterator[str]:
    if change.was:
        yield f"renamed from {escape(change.was)}"
    if change.before and change.after:
        yield from _condition_changes(change.before, change.after)
    elif condition := change.before or change.after:
        yield "**added**" if change.after else "**removed**"
        if condition.xp:
            yield f"{condition.xp} XP"
        if condition.status is not Status.READY:
            yield status_text(condition)
        yield from map(escape, condition.injuries)


def _condition_changes(old: Condition, new: Condition) -> Iterator[str]:
    if old.xp != new.xp:
        yield f"XP {old.xp} → **{new.xp}**"
    if old.status is not new.status:
        yield f"{status_text(old)} → **{status_text(new)}**"
    had, has = Counter(old.injuries), Counter(new.injuries)
    for verb, injuries in (("gained", has - had), ("lost", had - has)):
        if injuries:
            yield f"{verb} **{listed([*map(escape, injuries.elements())])}**"

"""How two versions of a gang or a fighter differ, in words."""

from collections import Counter
from collections.abc import Iterable

from bot.chat.text import escape
from bot.gangs.differences import Difference
from rules.gangs import CHECKED_STATS, STATS

_WORDS = {"credits": "Stash", "xp": "XP"}


def changes_text(changes: Iterable[Difference]) -> str:
    return ", ".join(f"{field_name(each.field)} {_change(each)}" for each in changes)


def field_name(field: str) -> str:
    return _WORDS.get(field, field.capitalize())


def _change(change: Difference) -> str:
    field, old, new = change
    if not isinstance(old, tuple):
        return f"{_value(field, old)} → **{_value(field, new)}**"
    moved = {"lose": Counter(old) - Counter(new), "gain": Counter(new) - Counter(old)}
    parts = [
        f"{verb} **{', '.join(map(escape, items.elements()))}**"
        for verb, items in moved.items()
        if items
    ]
    return " and ".join(parts) or "change their order"


def _value(field: str, value: object) -> str:
    if value is None:
        return "unknown" if field in ("credits", *STATS) else "none"
    return f"{value}+" if field in CHECKED_STATS else escape(str(value))

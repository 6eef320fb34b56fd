"""How two versions of a gang or a fighter differ, in words."""

from collections import Counter
from collections.abc import Iterable

from bot.chat.text import escape, listed
from bot.gangs.differences import Difference, differences
from bot.gangs.numbers import SHORT_NAMES, number_text
from rules.campaign.captives import status_name
from rules.gangs import CARD_STATS, Fighter
from rules.weapons import Weapon

_WORDS = {"credits": "Stash", "xp": "XP"}
_LIST_LIMIT = 400


def changes_text(changes: Iterable[Difference]) -> str:
    return ", ".join(f"{field_name(each.field)} {_change(each)}" for each in changes)


def fighter_changes_text(old: Fighter, new: Fighter) -> str:
    was, now = status_name(old), status_name(new)
    return changes_text(
        Difference("status", was, now) if each.field == "status" else each
        for each in differences(old, new)
    )


def field_name(field: str) -> str:
    return SHORT_NAMES[field] if field in CARD_STATS else _WORDS.get(field, field.capitalize())


def _change(change: Difference) -> str:
    field, old, new = change
    if isinstance(old, tuple):
        return _list_change(old, new)
    if old is None and field in CARD_STATS:  # they come seven at a time, so are kept short
        return f"**{_value(field, new)}**"
    return f"{_value(field, old)} → **{_value(field, new)}**"


def _list_change(old: tuple[str | Weapon, ...], new: tuple[str | Weapon, ...]) -> str:
    lost, gained = _names(Counter(old) - Counter(new)), _names(Counter(new) - Counter(old))
    moved = {"lose": lost - gained, "gain": gained - lost, "change the profile of": lost & gained}
    parts = [
        f"{verb} **{listed([*map(escape, names.elements())], _LIST_LIMIT)}**"
        for verb, names in moved.items()
        if names
    ]
    return " and ".join(parts) or "change their order"


def _names(items: Counter[str | Weapon]) -> Counter[str]:
    return Counter(each if isinstance(each, str) else each.name for each in items.elements())


def _value(field: str, value: object) -> str:
    if value is None:
        return "unknown" if field in ("credits", "save", *SHORT_NAMES) else "none"
    return number_text(field, value) if field in ("save", *SHORT_NAMES) else escape(str(value))

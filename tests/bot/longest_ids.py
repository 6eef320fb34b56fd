"""The longest that a control's custom id could be, on an old and busy bot.

A test's numbers are small, so each id that any test is sent is measured with the largest instead.
"""

import re

from bot.chat.custom_ids import CustomId, Unreadable
from rules.engine.state import fighter_at
from rules.gangs import MAX_AMOUNT, MAX_FIGHTERS

ROW = 10**9 - 1
ROUND = 999
ENTRY = 99_999
CHECKSUM = 2**32 - 1
SNOWFLAKE = 2**64 - 1
FIGHTER = fighter_at(1, MAX_FIGHTERS - 1)

_LARGEST = {
    **dict.fromkeys(("gang", "draft", "game", "offered", "scenario", "replaces"), ROW),
    **dict.fromkeys(("entry", "as_of", "page", "included", "fought"), ENTRY),
    **dict.fromkeys(("stash", "shown"), MAX_AMOUNT),
    **dict.fromkeys(("form", "player"), SNOWFLAKE),
    **dict.fromkeys(("fighter", "fighters", "by", "subject", "picks", "at", "targets"), FIGHTER),
    "had": 999,
    "seen": CHECKSUM,
}


def _prompt(prompt):
    return re.sub(r"\d{2,}$|(?<=\d\.)\d$", str(FIGHTER), re.sub(r"^\d+", str(ROUND), prompt))


def _widened(field, value):
    if isinstance(value, list):
        return [_widened(field, each) for each in value]
    if field == "prompt":
        return _prompt(value)
    return max(value, _LARGEST.get(field, 0)) if type(value) is int else value


def at_its_longest(custom_id):
    """Raises ValueError if that is too long."""
    try:
        address = CustomId.decode(custom_id)
    except Unreadable:  # an input of a form, which holds no number
        return custom_id
    fields = {field: _widened(field, value) for field, value in address.fields.items()}
    if "gang" in fields and "fighter" in fields:  # a saved fighter's key
        fields["fighter"] = CHECKSUM
    battle = address.battle and ROW
    return address._replace(fields=fields, battle=battle, prompt=_prompt(address.prompt)).encode()

"""JSON: YakTribe's export and our own, which differ in little but their words."""

import html
from typing import Any

from pydantic_core import from_json

from bot.chat.amounts import as_number
from bot.gangs.files.gathering import Gathering, is_stated
from bot.gangs.files.headings import find_columns
from bot.gangs.files.limits import MAX_COLUMNS, MAX_LINE, clip
from bot.gangs.files.reading import Reading
from rules.gangs import STATS
from rules.refusal import Refusal


def read_json(text: str) -> Reading:
    match _parse(text):
        case {"gang": {"gangers": list(gangers)} as gang} | ({"gangers": list(gangers)} as gang):
            return _read_yaktribe(gang, gangers)
        case {"fighters": list(fighters)} as gang:
            return _read_own(gang, fighters)
    raise Refusal(
        "This JSON has no list of `fighters` or `gangers`. "
        "Use a file from `/gang export`, or YakTribe's JSON export."
    )


def _parse(text: str) -> Any:
    try:
        return from_json(text)  # unlike `json`, it has a limit of its own on nesting
    except ValueError as error:
        raise Refusal(
            "This JSON is broken: {cause}. Export it again, and attach the whole file.",
            cause=str(error).replace("recursion limit exceeded", "nested too deeply"),
        ) from error


def _read_own(gang: dict[str, Any], fighters: list[object]) -> Reading:
    gathered = Gathering()
    for field in ("name", "credits", "reputation", "tactics"):
        if gang.get(field) not in (None, ""):
            gathered.add_fact("The gang", field, gang[field])
    for number, fighter in enumerate(fighters, 1):
        where = f"Fighter {number}"
        gathered.add_fighter(where, _values(where, fighter))
    return gathered.finish()


def _read_yaktribe(gang: dict[str, Any], gangers: list[object]) -> Reading:
    gathered = Gathering()
    if name := _unescaped(gang.get("gang_name")):
        gathered.add_fact("The gang", "name", name)
    # Its `stash` is equipment. It lets a gang overspend, and nobody can edit that out of a file.
    for field in ("credits", "reputation"):
        amount = str(gang.get(field, ""))
        if amount.startswith("-"):
            gathered.remark("Left out, being below zero", f"{field} {clip(amount)}")
        elif is_stated(field, amount):
            gathered.add_fact("The gang", field, amount)
    outcasts = "outcast" in str(gang.get("gang_type")).lower()
    for number, ganger in enumerate(gangers, 1):
        where = f"Fighter {number}"
        values = {
            field: _unescaped(value)
            for field, value in _values(where, ganger).items()
            # A vehicle or a Chaos Spawn has 0 or a die where it lacks a characteristic.
            if field not in STATS or as_number(str(value))
        }
        if outcasts and values.get("type") == "Hive Scum":
            values["type"] = "Outcast Hive Scum"  # its own Gangers, where others hire them
        gathered.add_fighter(where, values)
    return gathered.finish()


def _values(where: str, fighter: object) -> dict[str, object]:
    if not isinstance(fighter, dict) or len(fighter) > MAX_COLUMNS:
        raise Refusal('{where} is not a fighter. Write it like {{"name": "Vex"}}.', where=where)
    written = ["" if value is None else value for value in fighter.values()]
    values = {field: written[at] for field, at in find_columns(list(fighter)).items()}
    return {field: value for field, value in values.items() if is_stated(field, str(value))}


def _unescaped(value: object) -> object:
    """YakTribe stores text as HTML."""
    # Python refuses to read a number of thousands of digits, which an entity could hold.
    if isinstance(value, str) and len(value) < MAX_LINE // 10:
        return html.unescape(value).strip()
    return value

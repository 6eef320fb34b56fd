"""JSON: YakTribe's export, Munda Manager's and our own, which differ in little but their words."""

import html
from typing import Any

from pydantic_core import from_json

from bot.chat.amounts import as_number
from bot.gangs.files.cards.refusals import other_edition
from bot.gangs.files.gathering import CHARACTERISTICS, Gathering, is_characteristic, is_stated
from bot.gangs.files.headings import find_columns
from bot.gangs.files.limits import MAX_COLUMNS, MAX_LINE, clip
from bot.gangs.files.reading import Reading
from bot.gangs.files.weapon_names import mentions_weapon
from rules.gangs import MAX_LISTED, Role, Status
from rules.refusal import Refusal

# Munda Manager's flags, of which the first that is set decides.
_FLAGS = {
    **dict.fromkeys(("killed", "retired", "enslaved"), Status.DEAD),
    "captured": Status.CAPTURED,
    "recovery": Status.RECOVERY,
}
_FIRST_XP_IN_2026 = {"Leader": 61, "Champion": 37, "Ganger": 13}


def read_json(text: str) -> Reading:
    match _parse(text):
        case {"gang": {"gangers": list(gangers)} as gang} | ({"gangers": list(gangers)} as gang):
            return _read_yaktribe(gang, gangers)
        case {"gang": dict(gang), "fighters": list(fighters)}:
            return _read_munda_manager(gang, fighters)
        case {"fighters": list(fighters)} as gang:
            return _read_own(gang, fighters)
    raise Refusal(
        "This JSON has no list of `fighters` or `gangers`. "
        "Use a file from `/gang export`, or the JSON of YakTribe or Munda Manager."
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
    gathered = _with_facts(gang, _unescaped(gang.get("gang_name")))
    outcasts = "outcast" in str(gang.get("gang_type")).lower()
    for number, ganger in enumerate(gangers, 1):
        where = f"Fighter {number}"
        values = {
            field: _unescaped(value)
            for field, value in _values(where, ganger).items()
            if field not in CHARACTERISTICS or is_characteristic(str(value))
        }
        if isinstance(ganger, dict) and isinstance(ganger.get("equipment"), list):
            values |= _sorted_equipment(ganger["equipment"])
        if outcasts and values.get("type") == "Hive Scum":
            values["type"] = "Outcast Hive Scum"  # its own Gangers, where others hire them
        gathered.add_fighter(where, values)
    return gathered.finish()


def _sorted_equipment(equipment: list[Any]) -> dict[str, object]:
    """YakTribe has one list of weapons and gear, with no profiles."""
    names: list[str] = []
    for item in equipment[:MAX_LISTED]:
        if isinstance(item, dict) and (name := _unescaped(item.get("name"))):
            names += [str(name)] * min(as_number(str(item.get("qty"))) or 1, MAX_LISTED)
    return {
        "weapons": [{"name": name} for name in names if mentions_weapon(name)][:MAX_LISTED],
        "gear": [name for name in names if not mentions_weapon(name)][:MAX_LISTED],
    }


def _read_munda_manager(gang: dict[str, Any], fighters: list[Any]) -> Reading:
    gathered = _with_facts(gang, gang.get("name"))
    ranked: list[bool] = []
    for number, fighter in enumerate(fighters, 1):
        where = f"Fighter {number}"
        values = _values(where, fighter)
        match fighter.get("subtypes"):
            case [_, _, *_] | ["Beast" | "Pet"]:
                raise other_edition()
            case [str(role)]:
                values["role"] = role
        if fighter.get("is_vehicle"):
            values["role"] = Role.VEHICLE
        if flags := [flag for flag in _FLAGS if flag in fighter]:
            values["status"] = next((_FLAGS[each] for each in flags if fighter[each]), Status.READY)
        gathered.add_fighter(where, values)
        if first_xp := _FIRST_XP_IN_2026.get(str(values.get("role"))):
            ranked.append(gathered.entries[-1].fighter.xp >= first_xp)
    # The file names no edition. Only in 2026 are there several subtypes, or XP from the start.
    if len(ranked) > 1 and all(ranked):
        raise other_edition()
    return gathered.finish()


def _with_facts(gang: dict[str, Any], name: object) -> Gathering:
    """A manager's `stash` is equipment. It lets a gang overspend, which nobody can edit out."""
    gathered = Gathering()
    if name:
        gathered.add_fact("The gang", "name", name)
    for field in ("credits", "reputation"):
        amount = str(gang.get(field, ""))
        if amount.startswith("-"):
            gathered.remark("Left out, being below zero", f"{field} {clip(amount)}")
        elif is_stated(field, amount):
            gathered.add_fact("The gang", field, amount)
    return gathered


def _values(where: str, fighter: object) -> dict[str, object]:
    if not isinstance(fighter, dict) or len(fighter) > MAX_COLUMNS:
        raise Refusal('{where} is not a fighter. Write it like {{"name": "Vex"}}.', where=where)
    written = ["" if value is None else value for value in fighter.values()]
    values = {field: written[at] for field, at in find_columns(list(fighter)).items()}
    return {field: value for field, value in values.items() if is_stated(field, str(value))}


def _unescaped(value: object) -> object:
    """YakTribe stores text as HTML."""
    if isinstance(value, list):
        return [_unescaped(each) for each in value]
    # Python refuses to read a number of thousands of digits, which an entity could hold.
    if isinstance(value, str) and len(value) < MAX_LINE // 10:
        return html.unescape(value).strip()
    return value

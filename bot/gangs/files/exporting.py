"""A gang as files that import back unchanged."""

import csv
import io
from collections.abc import Iterable
from itertools import zip_longest

import pydantic_core

from bot.gangs.files.cells import join_list, join_weapons, protect
from rules.campaign.captives import status_name
from rules.gangs import CARD_STATS, Fighter, Gang

# These follow the gang's own columns, whose places players' spreadsheets rely on.
_LAST = (*CARD_STATS, "skills", "gear", "weapons", "save")


def to_json(gang: Gang) -> bytes:
    sheet = dict(gang) | {"fighters": list(map(_exported, gang.fighters))}
    return pydantic_core.to_json(sheet, indent=2) + b"\n"


def to_csv(gang: Gang) -> bytes:
    """One table: a fighter a row, with the gang's own values and its deck in four columns."""
    columns = _columns(gang, [field for field in Fighter.model_fields if field not in _LAST])
    columns |= {
        "Gang": [gang.name],
        "Stash": [gang.credits],
        "Reputation": [gang.reputation],
        "Tactics": list(gang.tactics),
    }
    columns |= _columns(gang, _LAST)
    table = io.StringIO()
    writer = csv.writer(table)
    writer.writerow(columns)
    writer.writerows(map(_cell, row) for row in zip_longest(*columns.values()))
    return table.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents


def _exported(fighter: Fighter) -> dict[str, object]:
    return dict(fighter) | {"status": status_name(fighter)}


def _columns(gang: Gang, fields: Iterable[str]) -> dict[str, list[object]]:
    rows = [_exported(each) | {"weapons": join_weapons(each.weapons)} for each in gang.fighters]
    return {
        "XP" if field == "xp" else field.replace("_", " ").title(): [row[field] for row in rows]
        for field in fields
    }


def _cell(value: object) -> str:
    if value is None:
        return ""
    return protect(join_list(value) if isinstance(value, tuple) else str(value))

"""A gang as files that import back unchanged."""

import csv
import io
from itertools import zip_longest

from bot.gangs.files.cells import join_list, protect
from rules.gangs import Fighter, Gang


def to_json(gang: Gang) -> bytes:
    return gang.model_dump_json(indent=2).encode() + b"\n"


def to_csv(gang: Gang) -> bytes:
    """One table: a fighter a row, with the gang's own values and its deck in the last columns."""
    columns: dict[str, list[object]] = {
        "XP" if field == "xp" else field.title(): [getattr(each, field) for each in gang.fighters]
        for field in Fighter.model_fields
    }
    columns |= {
        "Gang": [gang.name],
        "Stash": [gang.credits],
        "Reputation": [gang.reputation],
        "Tactics": list(gang.tactics),
    }
    table = io.StringIO()
    writer = csv.writer(table)
    writer.writerow(columns)
    writer.writerows(map(_cell, row) for row in zip_longest(*columns.values()))
    return table.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents


def _cell(value: object) -> str:
    if value is None:
        return ""
    return protect(join_list(value) if isinstance(value, tuple) else str(value))

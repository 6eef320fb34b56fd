"""The header of characteristics, by which a card is found, and the values under it."""

import re

from bot.gangs.files.gathering import is_characteristic

_FIELDS = {
    "m": "movement",
    "ws": "weapon_skill",
    "bs": "ballistic_skill",
    "s": "strength",
    "t": "toughness",
    "w": "wounds",
    "i": "initiative",
    "a": "attacks",
    "ld": "leadership",
    "cl": "cool",
    "wil": "willpower",
    "int": "intelligence",
    # A vehicle's front and Hull Points stand for its Toughness and Wounds.
    **dict.fromkeys(("fr", "front"), "toughness"),
    "hp": "wounds",
}
_COLUMNS = {*_FIELDS, "sd", "side", "rr", "rear", "hnd", "sv", "xp"}
_FEWEST = 5  # a vehicle's crew
_COLUMN = "|".join(_COLUMNS)
_UPRIGHT = re.compile(rf"(?im)^(?:(?:{_COLUMN})\n\S+\n){{{_FEWEST},}}")


def is_header(line: str) -> bool:
    """A table's header has a column of names besides, and is not one."""
    words = line.lower().split()
    others = [word for word in words if word not in _COLUMNS]
    return (
        len(set(words) & _COLUMNS) >= _FEWEST
        and words[0] in _COLUMNS
        and len(others) <= 2
        and not {"name", "fighter"} & set(others)
    )


def is_of_2026(header: str) -> bool:
    """In 2023 only vehicles, which have no Weapon Skill, have a Save."""
    return {"ws", "sv"} <= set(header.lower().split())


def laid_flat(text: str) -> str:
    """Characteristics that alternate with their values, a line each, as a header and a row."""

    def as_rows(found: re.Match[str]) -> str:
        cells = found[0].split()
        return f"{' '.join(cells[::2])}\n{' '.join(cells[1::2])}\n"

    return _UPRIGHT.sub(as_rows, text)


def read_stats(header: str, row: str) -> dict[str, object] | None:
    """None if the row does not fit the header."""
    if len(header.split()) != len(row.split()):
        return None
    cells = dict(zip(header.lower().split(), row.split(), strict=True))
    stats: dict[str, object] = {
        field: cells[column]
        for column, field in _FIELDS.items()
        if is_characteristic(cells.get(column, ""))
    }
    if cells.get("xp", "").isdecimal():
        stats["xp"] = cells["xp"]
    return stats

"""One typed line cut into parts: the fighter's name, then each detail."""

import re
from itertools import dropwhile

from bot.gangs.files.lists.details import has_role, is_word, labelled, unclear
from bot.gangs.files.lists.rows import Row
from bot.gangs.files.roles import guess_role, named_role
from bot.gangs.files.weapon_names import is_only_equipment

MAX_PARTS = 30
_MAX_LENGTH = 400
_MARKUP = re.compile(r"^(?:(?:[-*+–—>]|#+|#?\d{1,3}[.)])\s+|[•·▪◦]\s*|\d\d?[.)](?=[A-Z]))|\*\*|__")
LABEL = re.compile(r"(?i)\b(?:name|role|type|status|skills?|weapons?|equipment|(?:war)?gear): ")
_PRICED = re.compile(r"(?<!\S)((?:[\w-]+ )?[\w-]+) ?\(¢?\d+ ?[\w¢]*\)")
_DASH = re.compile(r"\s[-·•/]\s|[–—]")
_BREAK = re.compile(
    rf"{_DASH.pattern}|[()\[\]]|:\s|\s\s|\.\.\.+|, | (?:[+&]|and|(?:armed )?with|w/) "
)
_VALUE_LABEL = re.compile(r"\b(\w+): +(?=\d)")
# Costs go up in fives, which tells `Vex 245` from `Agent 47` and `Juve 10`.
_BARE_COST = re.compile(r"(.+) ((?:[2-9]|\d{2,3})[05](?: \d\d?\+?){0,2})")


def split_line(row: Row) -> list[str]:
    cells = list(dropwhile(lambda cell: not cell, row.cells))
    while not cells[-1]:
        cells.pop()
    if len(cells) > MAX_PARTS or len(row.text) > _MAX_LENGTH:
        raise unclear(row.where, row.text)
    if len(cells) > 2 and cells[0].isdigit() and not _is_detail(cells[1]) and _is_detail(cells[2]):
        del cells[0]  # a column of row numbers, not a fighter named 47
    first, *rest = map(_plain, cells)
    parts = _split_name(first, alone=not rest)
    parts += [part for cell in rest for part in _pieces(cell) or [""]]
    if all(map(is_word, parts[1:])):
        parts = [each for part in parts for each in _without_cost(part, row)]
    parts = [each for part in parts for each in _peel(part)]
    if len(parts) > MAX_PARTS or _is_several(first, parts):
        raise unclear(row.where, row.text)
    return _name_first(parts) if any(parts) else []


def _plain(cell: str) -> str:
    """A cell without its bullet, its labels, or the prices of weapons, which are not the cost."""
    text = LABEL.sub("", _MARKUP.sub("", cell))
    return _PRICED.sub(lambda at: at[1] if is_only_equipment(at[1]) else at[0], text).strip()


def _is_several(first: str, parts: list[str]) -> bool:
    """Whether a line is like `Gangers: Mara, Jo`."""
    role, plural, _ = first.partition("s: ")
    others = [part for part in parts[1:] if is_word(part) and not _is_detail(part)]
    return bool(plural and named_role(role) and others)


def _is_detail(part: str) -> bool:
    return bool(labelled(part)) or guess_role(part).sure or is_only_equipment(part)


def _pieces(text: str) -> list[str]:
    joined = _VALUE_LABEL.sub(lambda at: f"{at[1]} " if labelled(f"{at[1]} 1") else at[0], text)
    return [piece.strip() for piece in _BREAK.split(joined) if piece.strip()]


def _split_name(cell: str, *, alone: bool) -> list[str]:
    """The name runs up to the first detail: `Vex (Leader)` has one, and `Mary (the Red)` none."""
    role, colon, rest = cell.partition(": ")
    if colon and named_role(role) and is_word(rest):
        name, *details = _split_name(rest.replace(": ", " - "), alone=alone)
        return [name, role, *details]
    if labelled(cell):
        return [cell]
    for mark in _BREAK.finditer(cell, 1):
        piece = _BREAK.split(cell[mark.end() :], maxsplit=1)[0].strip()
        is_cut = _DASH.fullmatch(mark[0]) and (alone or piece.isdecimal())
        if is_cut or re.fullmatch(r"\d\d+", piece) or _is_detail(_peel(piece)[0]):
            return [cell[: mark.start()].strip(), *_pieces(cell[mark.end() :])]
    return [cell]


def _without_cost(part: str, row: Row) -> list[str]:
    """Take a cost with no unit off the part that ends the line."""
    match = row.text.endswith(part) and not labelled(part) and _BARE_COST.fullmatch(part)
    return [*_without_type(match[1]), *match[2].split()] if match else [part]


def _peel(part: str) -> list[str]:
    """Take the values off the end of `Vex 245¢ 4 XP`, looking at two words at a time."""
    words = part.split(" ")
    values: list[str] = []
    while len(words) > 1:
        tails = (" ".join(words[-size:]) for size in (2, 1))
        value = next((tail for tail in tails if labelled(tail) and not tail.isalpha()), None)
        if value is None or len(value.split(" ")) == len(words):
            break
        values.append(value)
        del words[-len(value.split(" ")) :]
    if all(re.match(r"[A-Za-z] ?\d", value) for value in values):
        return [part]  # `Unit T4` is a name
    return [*_without_type(" ".join(words)), *reversed(values)]


def _without_type(text: str) -> list[str]:
    """Cut `Vex Leader` and `Vex Gang Queen`, but not `Grey Ghost` or `Bob the Champion`."""
    words = [] if has_role([text]) else text.split()
    for at in range(max(1, len(words) - 3), len(words)):
        kind = " ".join(words[at:])
        if words[at - 1].lower() != "the" and (
            named_role(kind) or (" " in kind and has_role([kind]))
        ):
            return [" ".join(words[:at]), kind]
    return [text]


def _name_first(parts: list[str]) -> list[str]:
    """Turn `Leader, Vex` round."""
    match parts:
        case [role, name, *rest] if named_role(role) and is_word(name) and not _is_detail(name):
            return [name, role, *rest]
    return parts

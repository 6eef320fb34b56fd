"""One invented roster, and the ways to read and write one."""

import io

import openpyxl
import pytest

from bot.gangs.files.formats import read_file, read_pasted
from bot.gangs.importing.merging import merge
from rules.gangs import Fighter, Role
from rules.refusal import Refusal

HEADER = ["Name", "Role", "Cost", "Cool", "Toughness"]
ROWS = [
    ["Vex", "Leader", 245, "5+", 3],
    ["Renée Müller", "Champion", 1200, "6+", 4],
    ["Tam, the Rat", "Ganger", 80, "7+", 3],
    [47, "Juve", 35, "8+", 2],
]
FIGHTERS = (
    Fighter(name="Vex", role=Role.LEADER, cost=245, cool=5, toughness=3),
    Fighter(name="Renée Müller", role=Role.CHAMPION, cost=1200, cool=6, toughness=4),
    Fighter(name="Tam, the Rat", role=Role.GANGER, cost=80, cool=7, toughness=3),
    Fighter(name="47", role=Role.JUVE, cost=35, cool=8, toughness=2),
)


def read(content):
    return read_file(content) if isinstance(content, bytes) else read_pasted(content)


def imported(content, saved=None):
    reading = read(content)
    return merge(reading, reading.name or "Iron Rats", saved)


def fighters(content):
    return imported(content).gang.fighters


def notes(content, saved=None):
    return "\n".join(imported(content, saved).notes)


def refusal(content):
    with pytest.raises(Refusal) as caught:
        read(content)
    return str(caught.value)


def workbook(**sheets):
    """An xlsx file. A sheet is a list of rows, or a dict of cells."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        if isinstance(rows, dict):
            for place, value in rows.items():
                sheet[place] = value
        else:
            for row in rows:
                sheet.append(row)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()

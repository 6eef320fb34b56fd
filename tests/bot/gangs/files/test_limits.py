import struct

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.gangs.files import MAX_FILE_BYTES, read_apart, to_csv, to_json
from bot.gangs.files.limits import MAX_ROWS
from rules.gangs import Gang
from rules.refusal import Refusal
from tests.bot.gangs.files.hostile import (
    BOOK,
    MIB,
    SLOW_BOOK,
    one_string_everywhere,
    with_rows,
    zipped,
)
from tests.bot.gangs.files.samples import FIGHTERS, HEADER, ROWS, imported, workbook

GANG = Gang(name="Iron Rats", fighters=FIGHTERS)


def understated_bomb():
    file = zipped({"[Content_Types].xml": b" " * 30 * MIB})
    return file.replace(struct.pack("<I", 30 * MIB), struct.pack("<I", 100))


def endless_injuries():
    """Cheap to read, but what was read would be a burden to the bot."""
    rows = [[f"Vex {number}", ",".join(["Lame" * 20] * 100)] for number in range(100)]
    return workbook(Gang=[["Name", "Injuries"], *rows])


HOSTILE = {
    "big file": (lambda: b"x" * (MAX_FILE_BYTES + 1), "1 MiB"),
    "101 fighters": (lambda: b"Vex, Juve\n" * 101, "100 fighters"),
    "many rows": (lambda: b"a\n" * (MIB // 2), "2,000 rows"),
    "long row": (lambda: b"a," * (MIB // 2), "Row 1"),
    "deep JSON": (lambda: b'{"a":' * 5_000, "nested too deeply"),
    "deeper JSON": (lambda: b"[" * MIB, "JSON"),
    "wide JSON": (lambda: b"[" + b"[]," * 300_000 + b"[]]", "JSON"),
    "one string everywhere": (one_string_everywhere, "too big"),
    "endless injuries": (endless_injuries, "too big"),
    "zip bomb": (lambda: with_rows(b" " * 200 * MIB), "too big"),
    "understated bomb": (understated_bomb, "damaged"),
    "endless empty rows": (lambda: SLOW_BOOK, "too big"),
    "sparse sheet": (lambda: workbook(Gang={"A1": "Vex", "XFD3000": 1, "A9000": 1}), "too big"),
    "xls": (lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500), "xlsx"),
    "pdf": (lambda: b"%PDF-1.7\nstream", "Select all"),
    "web page": (lambda: b"<!DOCTYPE html>\n<p>Vex</p>", "Select all"),
    "empty": (lambda: b"", "no fighters"),
}


@pytest.mark.parametrize("kind", HOSTILE)
async def test_a_hostile_file_is_refused(kind):
    make, expected = HOSTILE[kind]
    with pytest.raises(Refusal, match=expected):
        await read_apart(make())


FORMATTED_CELLS = b"<row>" + b'<c s="1"/>' * 30 + b"</row>"
ROOMY = {
    "an empty last row, as LibreOffice writes it": lambda: with_rows(b'<row r="1048576"/>'),
    "60,000 empty formatted cells": lambda: with_rows(FORMATTED_CELLS * MAX_ROWS),
    "10 MiB unpacked": lambda: with_rows(b" " * 10 * MIB),
    "broken styles": lambda: with_rows(b"", {"xl/styles.xml": b"<"}),
    "long notes": lambda: workbook(
        Gang=[[*HEADER, "Notes"], *([*row, "x" * 9000] for row in ROWS)]
    ),
}


@pytest.mark.parametrize("kind", ROOMY)
async def test_an_honest_workbook_is_read(kind):
    reading = await read_apart(ROOMY[kind]())
    assert tuple(entry.fighter for entry in reading.entries) == FIGHTERS


@st.composite
def damaged_files(draw):
    file = draw(st.sampled_from([BOOK, to_csv(GANG), to_json(GANG)]))
    at = draw(st.integers(0, len(file)))
    return file[:at] + draw(st.binary(max_size=4)) + file[at + draw(st.integers(0, 4)) :]


WORDS = ["Name", "Role", "Gang", "Stash", "Injuries", "Vex", "Leader", "Pet", "Total", "dead", "47"]
MARKS = ["5+", "9¢", " - ", "**", *" ,;|\t\n\n\"'(){}[]:•—\u200d\ud800²"]
near_misses = st.lists(st.sampled_from(WORDS + MARKS), max_size=25).map("".join)


@settings(max_examples=500, deadline=None)
@given(st.binary() | st.text() | near_misses | damaged_files())
def test_anything_gives_a_gang_or_a_refusal(content):
    try:
        imported(content)
    except Refusal as refused:
        said = str(refused)
    else:
        return
    assert len(said.encode()) < 600

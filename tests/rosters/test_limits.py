import io
import struct
import tracemalloc
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.rosters import MAX_FILE_BYTES, to_csv, to_json
from rules.gangs import Gang
from rules.refusal import Refusal
from tests.rosters.samples import FIGHTERS, HEADER, ROWS, fighters, imported, refusal, workbook

MIB = 2**20
BOOK = workbook(Gang=[HEADER, *ROWS])
GANG = Gang(name="Iron Rats", fighters=FIGHTERS)


def with_rows(xml, compression=ZIP_DEFLATED):
    """The sample workbook with more XML below its last row."""
    file = io.BytesIO()
    with ZipFile(io.BytesIO(BOOK)) as source, ZipFile(file, "w", compression) as target:
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(b"</sheetData>", xml + b"</sheetData>"))
    return file.getvalue()


def understated_bomb():
    file = io.BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as target:
        target.writestr("[Content_Types].xml", b" " * 30 * MIB)
    return file.getvalue().replace(struct.pack("<I", 30 * MIB), struct.pack("<I", 100))


HOSTILE = {
    "big file": (lambda: b"x" * (MAX_FILE_BYTES + 1), "1 MiB"),
    "101 fighters": (lambda: b"Vex, Juve\n" * 101, "100 fighters"),
    "many rows": (lambda: b"a\n" * (MIB // 2), "2,000 rows"),
    "long row": (lambda: b"a," * (MIB // 2), "Row 1"),
    "deep JSON": (lambda: b'{"a":' * 5_000, "nested too deeply"),
    "deeper JSON": (lambda: b"[" * MIB, "JSON"),
    "wide JSON": (lambda: b"[" + b"[]," * 300_000 + b"[]]", "JSON"),
    "zip bomb": (lambda: with_rows(b" " * 11 * MIB), "10 MiB"),
    "understated bomb": (understated_bomb, "damaged"),
    "bzip2": (lambda: with_rows(b"", ZIP_BZIP2), "damaged"),
    "giant tag": (lambda: with_rows(b'<row a="' + b"x" * MIB + b'"/>'), "too big"),
    "sparse sheet": (lambda: workbook(Gang={"A1": "Vex", "XFD3000": 1, "A9000": 1}), "too big"),
    "xls": (lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500), "xlsx"),
    "pdf": (lambda: b"%PDF-1.7\nstream", "xlsx"),
    "web page": (lambda: b"<!DOCTYPE html>\n<p>Vex</p>", "xlsx"),
    "empty": (lambda: b"", "no fighters"),
}


@pytest.mark.parametrize("kind", HOSTILE)
def test_a_hostile_file_is_refused_in_little_memory(kind):
    make, expected = HOSTILE[kind]
    file = make()
    fighters("Renée, Leader".encode("cp1252"))  # chardet loads its models once
    tracemalloc.start()
    try:
        assert expected in refusal(file)
        assert tracemalloc.get_traced_memory()[1] < 10 * MIB
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("xml", [b"<row/>" * 200_000, b'<row r="999999999"/>'], ids=["many", "far"])
def test_endless_empty_rows_are_refused(xml):
    assert "too big" in refusal(with_rows(xml))


def test_an_empty_last_row_as_libreoffice_writes_it_is_harmless():
    assert fighters(with_rows(b'<row r="1048576"/>')) == FIGHTERS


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

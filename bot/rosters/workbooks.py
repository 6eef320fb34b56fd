"""The rows of an xlsx workbook, at a bounded cost whatever the file claims about itself."""

import io
import time
from collections.abc import Iterable, Iterator
from itertools import count
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

import openpyxl

from bot.rosters.limits import MAX_COLUMNS, MAX_LINE, MAX_ROWS, MAX_UNPACKED_BYTES
from bot.rosters.rows import Row
from bot.rosters.tables import find_header
from rules.refusal import Refusal

_MAX_PARTS = 500
_MAX_TAGS = 70_000
_MAX_ROWS_PASSED = 2**20 + 10 * MAX_ROWS  # LibreOffice writes an empty last row, a million down
_CHUNK = 2**17


class _Metered(io.BytesIO):
    """A file that refuses once too much XML was read from it: openpyxl has no limit of its own."""

    tags = 0

    def read(self, size: int | None = -1, /) -> bytes:
        data = super().read(size)
        self.tags += max(data.count(b"<"), len(data) // 32)
        if self.tags > _MAX_TAGS:
            raise _too_big()
        if len(data) > io.DEFAULT_BUFFER_SIZE:
            # zlib drops and retakes the GIL so often that a waiting thread never gets to claim it.
            time.sleep(0.001)
        return data


def read_sheet(data: bytes) -> tuple[str | None, list[Row]]:
    """The sheet most like a roster: its title, if there were others to choose, and its rows."""
    try:
        book = openpyxl.load_workbook(
            _unpack(data), read_only=True, data_only=True, keep_links=False
        )
        sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        passed = count()
        found: list[tuple[str, list[Row]]] = []
        for sheet in sheets:
            sheet.reset_dimensions()  # writers misstate them
            values = sheet.iter_rows(max_col=MAX_COLUMNS, values_only=True)
            found.append((sheet.title, list(_rows(values, passed))))
            if _has_roles(found[-1][1]):
                break
    except Refusal:
        raise
    except Exception as error:  # a damaged workbook makes zipfile and openpyxl raise anything
        raise Refusal(
            "This is not an xlsx workbook, or it is damaged. Save it again as xlsx or CSV."
        ) from error
    title, rows = max(found, key=lambda each: _merit(each[1]), default=("", []))
    return title if len(sheets) > 1 else None, rows


def _has_roles(rows: list[Row]) -> bool:
    header = find_header(rows)
    return header is not None and "name" in header.columns and "role" in header.columns


def _merit(rows: list[Row]) -> tuple[bool, tuple[bool, int]]:
    header = find_header(rows)
    return _has_roles(rows), header.merit if header else (False, min(len(rows), 1))


def _unpack(data: bytes) -> _Metered:
    """The workbook's XML, copied a chunk at a time, since a zip can lie about its sizes."""
    unpacked = _Metered()
    with ZipFile(io.BytesIO(data)) as packed, ZipFile(unpacked, "w") as copy:
        parts = packed.infolist()
        if len(parts) > _MAX_PARTS or sum(part.file_size for part in parts) > MAX_UNPACKED_BYTES:
            raise _too_big()
        for part in {part.filename: part for part in parts}.values():
            # Styles are slow to read and say nothing about a gang.
            if not part.filename.endswith((".xml", ".rels")) or part.filename == "xl/styles.xml":
                continue
            if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise ValueError("only Deflate can be unpacked a chunk at a time")
            with packed.open(part) as source, copy.open(part.filename, "w") as target:
                while chunk := source.read(_CHUNK):
                    if len(chunk) == _CHUNK and b"<" not in chunk:
                        raise _too_big()  # one giant tag is parsed in one uninterruptible call
                    target.write(chunk)
    return unpacked


def _rows(sheet: Iterable[tuple[object, ...]], passed: Iterator[int]) -> Iterator[Row]:
    blank = (None,) * MAX_COLUMNS
    for number, values in enumerate(sheet, 1):
        if next(passed) > _MAX_ROWS_PASSED:
            raise _too_big()
        if values == blank:
            continue
        if number > MAX_ROWS:
            raise _too_big()
        cells = ["" if value is None else str(value)[:MAX_LINE].strip() for value in values]
        if not (row := Row(number, cells)).is_empty:
            yield row


def _too_big() -> Refusal:
    return Refusal(
        "This workbook is too big: I read up to {size} MiB unpacked and {rows:,} rows. "
        "Copy the roster into a new workbook, or save its sheet as CSV.",
        size=MAX_UNPACKED_BYTES // 2**20,
        rows=MAX_ROWS,
    )

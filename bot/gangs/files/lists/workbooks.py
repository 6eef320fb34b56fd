"""The rows of an xlsx workbook."""

import io
from collections.abc import Iterable, Iterator

from openpyxl import Workbook
from openpyxl.reader.excel import ExcelReader

from bot.gangs.files.limits import MAX_COLUMNS, MAX_LINE, MAX_ROWS
from bot.gangs.files.lists.rows import Row
from bot.gangs.files.lists.tables import find_header
from rules.refusal import Refusal

_SURELY_A_ROSTER = (True, True, True)


def read_sheet(data: bytes) -> tuple[str | None, list[Row]]:
    """The sheet most like a roster: its title, if there were others to choose, and its rows."""
    try:
        sheets = [sheet for sheet in _open(data).worksheets if sheet.sheet_state == "visible"]
        found: list[tuple[str, list[Row]]] = []
        for sheet in sheets:
            sheet.reset_dimensions()  # writers misstate them
            values = sheet.iter_rows(max_col=MAX_COLUMNS, values_only=True)
            found.append((sheet.title, list(_rows(values))))
            if _merit(found[-1][1]) >= _SURELY_A_ROSTER:
                break
    except (Refusal, MemoryError):
        raise
    except Exception as error:  # a damaged workbook makes zipfile and openpyxl raise anything
        raise Refusal(
            "This is not an xlsx workbook, or it is damaged. Save it again as xlsx or CSV."
        ) from error
    title, rows = max(found, key=lambda each: _merit(each[1]), default=("", []))
    return title if len(sheets) > 1 else None, rows


def _open(data: bytes) -> Workbook:
    """As `load_workbook`, without the styles: they are slow, and say nothing about a gang."""
    reader = ExcelReader(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    reader.read_manifest()
    reader.read_strings()
    reader.read_workbook()
    reader.read_worksheets()
    return reader.wb


def _merit(rows: list[Row]) -> tuple[int, ...]:
    """Whether it has more than a header, then names, then roles, then how many columns we know."""
    header = find_header(rows)
    if header is None:
        return (bool(rows),)
    return header.row != rows[-1], "name" in header.columns, *header.merit[1:]


def _rows(sheet: Iterable[tuple[object, ...]]) -> Iterator[Row]:
    blank = (None,) * MAX_COLUMNS
    for number, values in enumerate(sheet, 1):
        if values == blank:  # LibreOffice writes an empty last row, a million down
            continue
        if number > MAX_ROWS:
            raise Refusal(
                "This workbook is too big: I read up to {rows:,} rows. "
                "Copy the roster into a new workbook, or save its sheet as CSV.",
                rows=MAX_ROWS,
            )
        cells = ["" if value is None else str(value)[:MAX_LINE] for value in values]
        if not (row := Row.of(number, cells)).is_empty:
            yield row

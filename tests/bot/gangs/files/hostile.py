"""Small files that cost a great deal to read."""

import io
from zipfile import ZIP_DEFLATED, ZipFile

from tests.bot.gangs.files.samples import HEADER, ROWS, workbook

MIB = 2**20
BOOK = workbook(Gang=[HEADER, *ROWS])


def zipped(parts):
    file = io.BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as target:
        for name, data in parts.items():
            target.writestr(name, data)
    return file.getvalue()


def sample_parts():
    with ZipFile(io.BytesIO(BOOK)) as source:
        return {name: source.read(name) for name in source.namelist()}


def with_rows(xml, other_parts=None):
    """The sample workbook with more XML below its last row."""
    parts = sample_parts()
    sheet = "xl/worksheets/sheet1.xml"
    parts[sheet] = parts[sheet].replace(b"</sheetData>", xml + b"</sheetData>")
    return zipped(parts | (other_parts or {}))


SLOW_BOOK = with_rows(b'<row r="999999999"/>')
"""openpyxl makes up every empty row above the last."""


def one_string_everywhere():
    """150 by 100 cells that all refer to one string of 10,000 characters."""
    schema = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    entry = f'<Override PartName="/xl/sharedStrings.xml" ContentType="{kind}"/></Types>'
    text = " " + "\N{SKULL}" * 9_999  # trimming the space makes a copy for each cell
    manifest = sample_parts()["[Content_Types].xml"]
    parts = {
        "[Content_Types].xml": manifest.replace(b"</Types>", entry.encode()),
        "xl/sharedStrings.xml": f'<sst xmlns="{schema}"><si><t>{text}</t></si></sst>',
    }
    row = b"<row>" + b'<c t="s"><v>0</v></c>' * 100 + b"</row>"
    return with_rows(row * 150, parts)

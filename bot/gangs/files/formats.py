"""Which format a file or a paste is in, told by its content."""

import re

import chardet

from bot.gangs.files.cards.pages import read_cards
from bot.gangs.files.cards.refusals import require_copy
from bot.gangs.files.gathering import Gathering
from bot.gangs.files.json_files import read_json
from bot.gangs.files.limits import MAX_FILE_BYTES, MAX_LINE, MAX_ROWS
from bot.gangs.files.lists.asides import fold_summaries
from bot.gangs.files.lists.lines import read_lines
from bot.gangs.files.lists.rows import Row, split_rows
from bot.gangs.files.lists.tables import find_header, read_table
from bot.gangs.files.lists.workbooks import read_sheet
from bot.gangs.files.reading import Reading
from rules.refusal import Refusal

# What spreadsheets write in Europe and the Americas. A roster is too short to tell more apart.
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1250", "cp1251", "cp1252", "cp850", "cp866", "mac-roman"),
)
_SEPARATORS = "\t;|,"
_JSON = re.compile(r'\s*+(\{|\[\s*+[\[\]{"]|/[/*].*\n\s*+\{)')
_OTHER_FORMAT = re.compile(r"\s*+(<[!?]|\{\\rtf)", re.IGNORECASE)
_WRAPPING = re.compile(r"^(```\w*|sep=.)$", re.MULTILINE)  # Discord's code fence, Excel's hint


def read_file(data: bytes) -> Reading:
    """Read a gang from a file in any format we know, or refuse."""
    require_copy(data[:MAX_LINE].decode(errors="replace"))
    _check_size(len(data))
    return _read_workbook(data) if data.startswith(b"PK\x03\x04") else _read_text(data)


def _read_workbook(data: bytes) -> Reading:
    gathered = Gathering()
    title, rows = read_sheet(data)
    if title:
        gathered.remark("Only one sheet was read", title)
    return _read_rows(gathered, rows)


def _read_text(data: bytes) -> Reading:
    found = chardet.detect(data, max_bytes=MAX_FILE_BYTES, include_encodings=_ENCODINGS)
    encoding = found["encoding"] or "utf-8"
    try:
        text = data.decode(encoding)
    except UnicodeError as error:
        raise _unknown_format() from error
    reading = read_pasted(text)
    if text.isascii() or encoding.lower().startswith("utf"):
        return reading
    caution = f"Read as {encoding}. If a name looks wrong, save the file as CSV UTF-8."
    return reading.model_copy(update={"notes": (*reading.notes, caution)})


def read_pasted(text: str) -> Reading:
    """Read a gang from text in any format we know, or refuse."""
    require_copy(text[:MAX_LINE])
    _check_size(len(text))
    if "\0" in text or _OTHER_FORMAT.match(text):
        raise _unknown_format()
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    text = _WRAPPING.sub("", text.encode(errors="replace").decode())
    if _JSON.match(text):
        return read_json(text)
    return read_cards(text) or _read_rows(Gathering(), _split(_lines(text)))


def _lines(text: str) -> list[str]:
    # Spreadsheets save the empty rows below a table too, and DOS tools end with Ctrl-Z.
    end = text.find("\n", len(text.rstrip(_SEPARATORS + " \n\x1a")))
    lines = (text if end < 0 else text[:end]).split("\n", MAX_ROWS)
    for number, line in enumerate(lines, 1):
        if number > MAX_ROWS or len(line) > MAX_LINE:
            raise Refusal(
                "Row {number} is past the limit of {rows:,} rows of {length:,} characters. "
                "Send only the roster.",
                number=number,
                rows=MAX_ROWS,
                length=MAX_LINE,
            )
    return lines


def _split(lines: list[str]) -> list[Row]:
    """Split at the separator that gives the best header or, with none, line by line."""
    merits = {
        separator: header.merit
        for separator in _SEPARATORS
        if (header := find_header(split_rows(lines, separator)))
    }
    if merits:
        return list(split_rows(lines, max(merits, key=merits.__getitem__)))
    return [
        Row(number, row.cells)
        for number, line in enumerate(lines, 1)
        for row in split_rows([line], max(_SEPARATORS, key=line.count))
    ]


def _read_rows(gathered: Gathering, rows: list[Row]) -> Reading:
    rows = list(fold_summaries(rows))
    header = find_header(rows)
    if header:
        read_table(gathered, rows, header)
    else:
        read_lines(gathered, rows)
    # Only our own export, which has a Gang column, may be of a gang with nobody in it.
    is_export = header and "gang" in header.columns and "name" in gathered.facts
    if not gathered.entries and not is_export:
        raise Refusal("I found no fighters. Write one a line, like `Vex, Leader, 245, 5+, 3`.")
    return gathered.finish()


def _check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise Refusal(
            "A gang file can be at most {most} MiB. Send only the roster, as CSV.",
            most=MAX_FILE_BYTES // 2**20,
        )


def _unknown_format() -> Refusal:
    return Refusal(
        "I cannot read this kind of file. Save the roster as xlsx, CSV UTF-8 or YakTribe JSON, "
        "or paste its lines."
    )

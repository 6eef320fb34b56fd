"""From a file to TOML's tables, with the slips that editors and phones make put in plain words."""

import re
import tomllib
from collections.abc import Sequence

from rules.names import one_line
from rules.refusal import Refusal
from rules.scenarios.places import OPENS_TEXT, Flaw, walk

LONGEST_LINE = 1000
"""Also the longest value. Tidying a text can take the square of its length."""
MOST_DOTS = 50
"""In a line. Reading a key takes the square of the number of its parts."""
DEEPEST = 6

_POSITION = re.compile(r"\(at line (\d+), column \d+\)$")
_TEXT_OR_OPEN_ROW = re.compile(
    r"""
      "{3} (?:\\.|.)*? (?:"{3,5}|\Z) | '{3} .*? (?:'{3,5}|\Z)
    | " (?:\\.|[^"\n])* "? | ' [^'\n]* '? | \# [^\n]*
    | (?<![\w-]) (?P<row>[0-9]+\+) (?=\ ?=)
    """,
    re.VERBOSE | re.DOTALL,
)
_BACKSLASH = "it has a backslash. Take it out, or put the text in 'single quotes'"
_TWICE = "it sets something that is set already. Keep one of the two"

_BY_COMPLAINT = {
    "Cannot declare": "that heading is used twice. One that repeats needs [[double brackets]]",
    "Cannot ": _TWICE,
    "Duplicate": _TWICE,
    "Unescaped": _BACKSLASH,
    "Invalid hex": _BACKSLASH,
}
"""By how the TOML reader's own complaint begins."""

_BY_LOOK = {
    r"^```": "it belongs to a chat's code block. Delete it",
    r"^//|^;": "a note has to begin with #",
    r"^\[+[\w.]+ \w|^\w+( \w+)+ ?=": "a key has no spaces. Join its words with _",
    r"^\[(?!.*=)": "write a heading alone on its line, as [attacker] or [[rewards]]",
    r"(^|[=\[,{] ?)[“”‘’„«]|[“”‘’»][\]}, ]*$": (
        'it has curly quotes. Put straight ones (") around the text, and turn off smart quotes'
    ),
    r"^[^=]*$": "it has no =. Write key = value on one line, or begin a note with #",
    r"(^|[{,]) ?\d*[–—−]|= ?[–—−]": "it has a long dash. Type a plain hyphen (-)",
    r"= ?(?!true|false)(?i:true|false|yes|no)\b[ ,}]*(#|$|\w+ ?=)": (
        "write true or false, in small letters"
    ),
    r"= ?(#.*)?$": "it has nothing after the =. Give a value, or delete the line",
    r'^[^"\'\[{]*"[^"]*\d".*"': (
        "an inch mark (\") ends the text early. Put the text in 'single quotes'"
    ),
    r"^[^\"']*'[^']*\w'\w": 'an apostrophe ends the text early. Put the text in "double quotes"',
    r"""^[^"']*[=\[,] ?("[^"]*|'[^']*)$""": (
        'its quotes are not closed. A text of several lines goes between """ and """'
    ),
    r"^[^\"']*= ?(?!(true|false|-?\d+) ?([,}#]|$))[^\"'\[{ ]": (
        'words, dice and ranges go in quotes, as in "D6"'
    ),
    r"\{[^}]*$": "a { has to be closed by } on the same line",
}
"""By what the line looks like. The first that fits is the likeliest."""
_IN_A_LIST = "a list is broken here or just above. Check its quotes, its commas and its closing ]"
_OTHERWISE = 'check its quotes, commas and brackets. A line looks like key = "value"'


def tidy_lines(text: str) -> list[str]:
    """Whatever ends the lines, and without no-break spaces or characters that cannot be seen."""
    if text.startswith("{\\rtf"):
        raise Refusal(
            "The file is rich text. Save it as plain text: in TextEdit, Format, Make Plain Text."
        )
    lines = text.splitlines()
    for number, line in enumerate(lines, 1):
        if len(line) > LONGEST_LINE:
            raise Refusal(
                "Line {line} is over {most} characters. Shorten it.",
                line=number,
                most=f"{LONGEST_LINE:,}",
            )
        if line.count(".") > MOST_DOTS:
            raise Refusal(
                "Line {line} has over {most} full stops. Take some out.",
                line=number,
                most=MOST_DOTS,
            )
    return list(map(one_line, lines))


def tables(lines: Sequence[str]) -> dict[str, object]:
    try:
        document = tomllib.loads(_quote_open_rows("\n".join(lines) + "\n"))
    except RecursionError:
        raise Refusal("The file has too many brackets inside brackets.") from None
    except tomllib.TOMLDecodeError as error:
        number, cause = _diagnose(lines, str(error))
        raise Refusal("Line {line} cannot be read: {cause}.", line=number, cause=cause) from None
    for place, value in walk(document):
        if len(place) > DEEPEST:
            raise Flaw(lines, place, "it has too many brackets or dots")
        if isinstance(value, str) and len(value) > LONGEST_LINE:
            raise Flaw(lines, place, f"it has {len(value):,} characters, which is far too many")
    return document


def _quote_open_rows(text: str) -> str:
    """TOML takes `5-7` as a key, but `8+` only in quotes. Texts and notes are passed over."""
    return _TEXT_OR_OPEN_ROW.sub(lambda found: f'"{found[0]}"' if found["row"] else found[0], text)


def _diagnose(lines: Sequence[str], complaint: str) -> tuple[int, str]:
    """The line at fault, and its likely cause."""
    position = _POSITION.search(complaint)
    number = min(int(position[1]), len(lines)) if position else len(lines)
    for start, cause in _BY_COMPLAINT.items():
        if complaint.startswith(start):
            return number, cause
    if opening := _unclosed_text(lines[:number], at_end=not position):
        return opening, "the three quotes that open its text need three straight ones to close it"
    if complaint.startswith('Expected "\'"'):  # it looked as far as the end for the closing one
        number = max(at for at, line in enumerate(lines, 1) if "'" in line)
    line = lines[number - 1]
    in_a_list = complaint.startswith("Unclosed array")
    if in_a_list and line.isascii():
        return number, _IN_A_LIST
    causes = (cause for look, cause in _BY_LOOK.items() if re.search(look, line))
    return number, next(causes, _OTHERWISE)


def _unclosed_text(lines: Sequence[str], *, at_end: bool) -> int | None:
    """Where a text in three quotes began, if it ran into the next one or off the file's end."""
    opening, quotes = None, ""
    for number, line in enumerate(lines, 1):
        opened = OPENS_TEXT.match(line)
        if opening and opened and opened[1] == quotes:
            return opening
        if opening and quotes in line:
            opening = None
        elif not opening and opened and line.count(opened[1]) == 1:
            opening, quotes = number, opened[1]
    return opening if at_end else None

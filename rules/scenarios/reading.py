"""From a TOML file to a scenario, or to a refusal that names the line, the cause and the fix."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from rules.refusal import Refusal
from rules.scenarios.conditions import plain_name
from rules.scenarios.document import Scenario
from rules.scenarios.fields import Part

LARGEST_FILE = 64 * 1024
LONGEST_LINE = 1000
"""The TOML reader's time grows with the square of a key's length."""

Place = Sequence[str | int]
"""The keys and list positions that lead to a value."""

_CURLY_QUOTES = re.compile("[=\\[,{]\\s*[“”‘’„«]|[“”‘’»]\\s*[\\]},]*\\s*$")
_HEADER = re.compile(r"\s*(\[\[?)([^\[\]=]+)\]\]?\s*(#.*)?")
_TABLE = "it must be a table, such as [name] or { key = value }"
_LIST = "it must be a list, such as [[name]] or [one, two]"
_WHOLE = "it must be a whole number"
_CAUSES = {
    "missing": "it is missing",
    "string_type": "it must be text in quotes",
    "int_type": _WHOLE,
    "int_parsing": _WHOLE,
    "int_from_float": _WHOLE,
    "bool_type": "it must be true or false",
    "bool_parsing": "it must be true or false",
    "model_type": _TABLE,
    "dict_type": _TABLE,
    "tuple_type": _LIST,
    "literal_error": "it must be {expected}",
    "greater_than_equal": "it must be at least {ge}",
    "less_than_equal": "it can be at most {le}",
    "too_short": "it needs at least {min_length} entries",
    "too_long": "it can have at most {max_length} entries",
    "value_error": "{error}",
}


class Flaw(Refusal):
    """Something wrong at one place in a document."""

    def __init__(self, text: str, place: Place, cause: str) -> None:
        line = _line_of(text, place)
        key = ".".join(part for part in place if isinstance(part, str)).replace(" ", "_")
        where = ", ".join(filter(None, (f"Line {line}" if line else "", key))) or "The file"
        ending = "" if cause.endswith((".", "?")) else "."
        super().__init__("{where}: {cause}" + ending, where=where, cause=cause)


def decode(file: bytes) -> str:
    if len(file) > LARGEST_FILE:
        raise too_large()
    try:
        return file.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = file.count(b"\n", 0, error.start) + 1
        raise Refusal(
            "Line {line} is not UTF-8 text. Save the file as plain text, with the encoding UTF-8.",
            line=line,
        ) from None


def too_large() -> Refusal:
    return Refusal("A scenario file can be at most {size} KiB.", size=LARGEST_FILE // 1024)


@lru_cache(maxsize=256)
def parse(text: str) -> Scenario:
    """The document's shape only. A battle's own is read by this, so it never grows stricter."""
    try:
        return Scenario.model_validate(_toml(text))
    except ValidationError as error:
        raise _flaw(text, error.errors()) from None


def _toml(text: str) -> dict[str, object]:
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        if len(line) > LONGEST_LINE:
            raise Refusal(
                "Line {line} is over {most:,} characters.", line=number, most=LONGEST_LINE
            )
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise Refusal("The file has too many lists inside lists.") from None
    except tomllib.TOMLDecodeError as error:
        found = re.fullmatch(r"(.*) \(at (?:line (\d+).*|end of document)\)", str(error), re.DOTALL)
        number = int(found[2]) if found and found[2] else len(lines)
        cause = _toml_cause(lines[number - 1], found[1] if found else str(error))
        raise Refusal("Line {line} is not TOML: {cause}.", line=number, cause=cause) from None


def _toml_cause(line: str, complaint: str) -> str:
    if _CURLY_QUOTES.search(line):
        return "it has curly quotes. Put straight ones around the text"
    if "\u00a0" in line:
        return "it has a no-break space. Type an ordinary one"
    if line.count('"') % 2 and "'" not in line:
        return "a \" is unmatched. Put a text with an inch mark in 'single quotes'"
    if complaint == "Invalid value":
        return "put words and dice in quotes, and write true and false in lower case"
    return complaint[0].lower() + complaint[1:]


def _flaw(text: str, errors: Sequence[ErrorDetails]) -> Flaw:
    # Of a value that could be one of two kinds, our own reader's complaint says more.
    alike = [each for each in errors if each["loc"][:-1] == errors[0]["loc"][:-1]]
    error = next((each for each in alike if each["type"] == "value_error"), errors[0])
    context = error.get("ctx", {})
    place = [part for part in error["loc"] if isinstance(part, int) or "[" not in part]
    if error["type"] == "unknown_key":
        place.append(context["key"])
    cause = _CAUSES[error["type"]].format(**context) if error["type"] in _CAUSES else error["msg"]
    return Flaw(text, place, cause)


def _line_of(text: str, place: Place) -> int | None:
    """The line that comes closest to naming this place. The TOML reader keeps no positions."""
    wanted = [plain_name(part) if isinstance(part, str) else part for part in place]
    best, depth = None, 0
    for number, found in _places(text):
        if len(found) > depth and found == wanted[: len(found)]:
            best, depth = number, len(found)
    return best


def _places(text: str) -> Iterator[tuple[int, list[str | int]]]:
    table: list[str | int] = []
    seen: Counter[str] = Counter()
    for number, line in enumerate(text.split("\n"), 1):
        if header := _HEADER.fullmatch(line.rstrip()):
            table = _keys(header[2])
            if header[1] == "[[":
                table.append(seen[header[2].strip()])
                seen[header[2].strip()] += 1
            yield number, table
        elif "=" in line:
            yield number, table + _keys(line.partition("=")[0])


def _keys(dotted: str) -> list[str | int]:
    return [plain_name(key.strip().strip("\"'")) for key in dotted.split(".")]


def walk(value: object, place: Place = ()) -> Iterator[tuple[Place, object]]:
    """Everything that a document says, at any depth, with where it says it."""
    children: Iterable[tuple[str | int, object]] = ()
    if isinstance(value, Part):
        children = ((key, each) for key, each in value if key in value.model_fields_set)
    elif isinstance(value, dict | tuple):
        children = value.items() if isinstance(value, dict) else enumerate(value)
    for key, child in children:
        yield (*place, key), child
        yield from walk(child, (*place, key))

"""From a TOML file to a scenario, or to a refusal that names the line, the cause and the fix."""

from functools import lru_cache

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from rules.refusal import Refusal
from rules.scenarios.document import Scenario
from rules.scenarios.keys import KeyFault, suggestion
from rules.scenarios.places import Flaw, Place, dotted, earliest
from rules.scenarios.sides import SideRules
from rules.scenarios.syntax import tables, tidy_lines

LARGEST_FILE = 64 * 1024

_CAUSES = {
    "value_error": "{error}",
    "missing": "it is missing. Add a line that begins {key} =",
    "string_type": "it must be one text, in quotes",
    "literal_error": "it must be {expected}",
    "greater_than_equal": "it must be at least {ge}",
    "less_than_equal": "it can be at most {le}",
    "too_short": "list at least {min_length}",
    "too_long": "there is room for {max_length} of these, so take some out",
    **dict.fromkeys(
        ("int_type", "int_parsing", "int_from_float", "finite_number"),
        "it must be a plain whole number, such as 4",
    ),
    **dict.fromkeys(("bool_type", "bool_parsing"), "it must be true or false"),
    **dict.fromkeys(
        ("model_type", "dict_type"),
        "it holds keys of its own, so write {key} = {{ key = value }} or the heading [{path}]",
    ),
    "tuple_type": 'it must be a list, so write {key} = ["one", "two"]',
    "single_heading": "there can be several, so its heading needs double brackets: [[{path}]]",
}
"""By pydantic's name for the error."""


def decode(file: bytes) -> str:
    if len(file) > LARGEST_FILE:
        raise too_large()
    try:
        return file.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise Refusal(
            "Line {line} is not UTF-8 text. Use Save As, and pick plain text with the encoding "
            "UTF-8.",
            line=len(error.object[: error.start + 1].splitlines()),
        ) from None


def too_large() -> Refusal:
    return Refusal("A scenario file can be at most {size} KiB.", size=LARGEST_FILE // 1024)


@lru_cache(maxsize=256)
def parse(text: str) -> Scenario:
    """The document's shape only. A battle's own is read by this, so it never grows stricter."""
    lines = tidy_lines(text)
    try:
        return Scenario.model_validate(tables(lines))
    except ValidationError as error:
        errors = error.errors(include_url=False)
    if any(each["type"] == "extra_forbidden" for each in errors):
        # A key that is missing is probably the one that is misspelt.
        errors = [each for each in errors if each["type"] != "missing"]
    raise Flaw(lines, *_in_plain_words(earliest(lines, errors, _place_of)))


def _place_of(error: ErrorDetails) -> Place:
    place = [part for part in error["loc"] if part != "[key]"]
    fault = error.get("ctx", {}).get("error")
    return [*place, fault.key] if isinstance(fault, KeyFault) else place


def _in_plain_words(error: ErrorDetails) -> tuple[Place, str]:
    place, kind, context = _place_of(error), error["type"], error.get("ctx", {})
    if isinstance(fault := context.get("error", error["input"]), KeyFault):
        return place, f"{fault}. {_fix_for(fault)}"
    if kind == "tuple_type" and isinstance(error["input"], dict):
        kind = "single_heading"
    if "expected" in context:
        context["expected"] = context["expected"].lower().replace("'", '"')
    path = dotted(place)
    cause = _CAUSES.get(kind, "that is not a value that it can have")
    return place, cause.format(**context, path=path, key=path.rpartition(".")[2])


def _fix_for(fault: KeyFault) -> str:
    if not fault.known:
        return "Keep one, or spell both alike."
    if fault.key in Scenario.model_fields and fault.key != "name":
        return "Move it to the top of the file, above the first heading."
    if fault.key in SideRules.model_fields:
        return "Move it under [both], [attacker] or [defender]."
    return suggestion(fault.key, fault.known)

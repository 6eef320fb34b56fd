"""Building a model from a player's input, and saying in their words why it will not do."""

from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from rules.refusal import Refusal

M = TypeVar("M", bound=BaseModel)

_FIELDS = {
    "credits": "The Stash",
    "stash": "The Stash",
    "tactics": "The tactics deck",
    "fighters": "The list of fighters",
    "xp": "XP",
    "ap": "AP",
}
_NOT_WHOLE = "it must be a whole number"
_NOT_LISTED = "it must be one of those listed"
_CAUSES = {
    "value_error": "{error}",  # raised by our own validators
    "missing": "it cannot be left empty",
    "int_type": _NOT_WHOLE,
    "int_parsing": _NOT_WHOLE,
    "int_from_float": _NOT_WHOLE,
    "greater_than_equal": "it must be at least {ge:,}",
    "less_than_equal": "it can be at most {le:,}",
    "too_short": "it must hold at least {min_length}",
    "too_long": "it can hold at most {max_length}",
    "enum": _NOT_LISTED,
    "literal_error": _NOT_LISTED,
}


def unusable(field: str, cause: str) -> Refusal:
    what = _FIELDS.get(field) or field.replace("_", " ").capitalize()
    return Refusal("{what} cannot be used: {cause}. Nothing was changed.", what=what, cause=cause)


def checked(kind: type[M], /, **fields: Any) -> M:
    """Build a model from a player's input, or refuse it."""
    try:
        return kind.model_validate(fields)
    except ValidationError as error:
        raise refusal_for(error) from None


def refusal_for(error: ValidationError) -> Refusal:
    first = error.errors()[0]
    field = next((part for part in reversed(first["loc"]) if isinstance(part, str)), "that")
    cause = _CAUSES.get(first["type"], "it does not fit here")
    return unusable(field, cause.format(**first.get("ctx", {})))

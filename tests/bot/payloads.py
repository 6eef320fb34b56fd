"""Checks on everything that the bot sends to Discord."""

import json
import os
import re
from functools import cache
from pathlib import Path

from jsonschema import Draft202012Validator, ValidationError, validators
from jsonschema.exceptions import best_match

from tests.bot.longest_ids import at_its_longest
from tests.standin import Message, limits
from tests.standin.errors import ApiError

OPENAPI_FILE = os.environ.get("DISCORD_OPENAPI")
SCHEMAS = "#/components/schemas/"


@cache
def _specification():
    return json.loads(Path(OPENAPI_FILE).read_text(encoding="utf-8"))


def _check_reference(_validator, reference, part, _schema):
    if not _fits(reference, json.dumps(part)):
        yield ValidationError(f"not a {reference}")


_QuickValidator = validators.extend(Draft202012Validator, {"$ref": _check_reference})
"""Judges each button, row or embed only once, however often it is sent, but cannot say why."""


@cache
def _fits(reference, part):
    schema = _specification()["components"]["schemas"][reference.removeprefix(SCHEMAS)]
    return _QuickValidator(schema).is_valid(json.loads(part))


def _schema(method, template):
    body = _specification()["paths"][template][method.lower()]["requestBody"]
    return body["content"]["application/json"]["schema"]


@cache
def _templates():
    """Routes as patterns, the most literal first."""
    templates = sorted(_specification()["paths"], key=lambda template: template.count("{"))
    return [(re.compile(re.sub(r"\{\w+\}", "[^/]+", each)), each) for each in templates]


def _with_string_ids(value, key=None):
    """Discord takes these ids as numbers too, though its specification does not say so."""
    if key == "attachments":
        return [{**each, "id": str(each["id"])} for each in value]
    if key == "users":
        return list(map(str, value))
    if isinstance(value, dict):
        return {key: _with_string_ids(each, key) for key, each in value.items()}
    return value


@cache
def _schema_error(method, template, body):
    schema, sent = _schema(method, template), _with_string_ids(json.loads(body))
    if _QuickValidator(schema).is_valid(sent):
        return None
    validator = Draft202012Validator({**schema, "components": _specification()["components"]})
    error = best_match(validator.iter_errors(sent))
    return f"{error.json_path}: {error.message[:300]}"


def _command_characters(part):
    own = sum(len(str(part.get(key, ""))) for key in ("name", "description", "value"))
    return own + sum(map(_command_characters, part.get("options", []) + part.get("choices", [])))


def _over_a_limit(body):
    if isinstance(body, list):
        return next(
            (f"/{c['name']} is too long" for c in body if _command_characters(c) > 8000), None
        )
    data = body.get("data", body)
    try:
        if "choices" in data:
            limits.check_options(data["choices"])
        elif "title" in data:
            limits.check_form(data)
        elif parts := {
            key: data[key] for key in ("content", "embeds", "components") if data.get(key)
        }:
            limits.check_message(Message(None, **parts))
    except ApiError as error:
        return error.body["message"]
    return None


def _custom_ids(part):
    if isinstance(part, dict):
        if "custom_id" in part:
            yield part["custom_id"]
        part = list(part.values())
    if isinstance(part, list):
        for each in part:
            yield from _custom_ids(each)


def _could_outgrow(custom_id):
    try:
        at_its_longest(custom_id)
    except ValueError as error:
        return f"with large numbers in {custom_id}, {error}"
    return None


def limit_faults(body):
    """What is too big in one message or form."""
    return list(filter(None, [_over_a_limit(body), *map(_could_outgrow, _custom_ids(body))]))


def faults(request):
    """What Discord would reject in one request."""
    if not request.json:
        return []
    found = limit_faults(request.json)
    if OPENAPI_FILE:
        template = next(each for pattern, each in _templates() if pattern.fullmatch(request.path))
        found.append(_schema_error(request.method, template, json.dumps(request.json)))
    return [f"{request.method} {request.path}: {fault}" for fault in found if fault]

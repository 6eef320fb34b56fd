"""Custom ids: how a control names its battle, its prompt and its request."""

import json
import zlib
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from pydantic import ValidationError
from pydantic_core import to_json

from bot.chat.amounts import read_change, read_number
from bot.chat.validation import refusal_for
from rules.engine.actions import Request, request_named
from rules.refusal import Refusal

LONGEST = 100
"""Characters that Discord allows in a custom id."""

MANY, ONE, NUMBER, SIGNED, TEXT, PASTE, FILE = "*", "1", "#", "-", "t", "p", "f"
"""The first character of an input's name says how to read its value.

After a colon comes the number of a long menu's part, or the digest of a box's saved value.
"""


class Unreadable(Exception):
    """The control is from a release whose requests differed from this one's."""


def option_value(value: object) -> str:
    """Not in ASCII, where one character of a roll's name could take twelve."""
    return to_json(value).decode()


def digest(text: str) -> str:
    return f"{zlib.crc32(text.strip().encode()):x}"


class CustomId(NamedTuple):
    kind: type[Request]
    fields: Mapping[str, Any] = {}
    battle: int = 0
    prompt: str = ""
    input: str = ""
    """For a menu, the name of the input that it is."""
    long_menu: str = ""
    """For a button that stands in for a menu, which menu and page of the request's reply."""

    def encode(self) -> str:
        route = f"{self.kind.stored_as}|{self.battle}|{self.prompt}|{self.input}|{self.long_menu}"
        encoded = f"{route}|{to_json(self.fields, ensure_ascii=True).decode()}"
        if len(encoded) > LONGEST:
            raise ValueError(f"a custom id for {self.kind.stored_as} has {len(encoded)} characters")
        return encoded

    @classmethod
    def decode(cls, custom_id: str) -> "CustomId":
        try:
            kind, battle, prompt, input_, long_menu, fields = custom_id.split("|", 5)
            return cls(
                request_named(kind), {**json.loads(fields)}, int(battle), prompt, input_, long_menu
            )
        except (KeyError, TypeError, ValueError):
            raise Unreadable from None

    def request(self, data: Mapping[str, Any]) -> Request:
        """The request, completed by what was picked or typed in this interaction."""
        inputs = [{**data, "custom_id": self.input}] if self.input else list(_leaves(data))
        try:
            return self.kind.model_validate({**self.fields, **_read(inputs)})
        except ValidationError as error:
            asked = {each["custom_id"][1:].partition(":")[0] for each in inputs}
            if all(_is_players_fault(each, asked) for each in error.errors()):
                raise refusal_for(error) from None
            raise Unreadable from None


def _is_players_fault(error: Mapping[str, Any], asked: set[str]) -> bool:
    """Whether it is about a field that the player was asked for, and that the request has."""
    return error["type"] != "extra_forbidden" and not asked.isdisjoint(error["loc"][:1])


def _leaves(component: Mapping[str, Any]) -> Iterator[Mapping[str, Any]]:
    for child in component.get("components", ()):
        leaf = child.get("component", child)
        yield from _leaves(leaf) if "components" in leaf else [leaf]


def _read(inputs: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    menus = [each for each in inputs if each["custom_id"][0] in (MANY, ONE)]
    boxes = [each for each in inputs if each["custom_id"][0] in (NUMBER, SIGNED, TEXT)]
    return dict(_picked(menus)) | dict(_typed(boxes)) | dict(_handed_over(inputs))


def _handed_over(inputs: Sequence[Mapping[str, Any]]) -> Iterator[tuple[str, str]]:
    for each in inputs:
        kind, name = each["custom_id"][0], each["custom_id"][1:]
        if kind == PASTE:
            yield name, each.get("value") or ""
        elif kind == FILE and each.get("values"):
            yield name, str(each["values"][0])


def _picked(menus: Sequence[Mapping[str, Any]]) -> Iterator[tuple[str, Any]]:
    picks: dict[str, list[Any]] = {}
    for menu in menus:
        name = menu["custom_id"].partition(":")[0]  # the parts of a long menu share a name
        picks.setdefault(name, []).extend(map(json.loads, menu.get("values") or ()))
    for name, values in picks.items():
        if name[0] == ONE and len(values) != 1:
            raise Refusal("Pick exactly one from those lists.")
        yield name[1:], values if name[0] == MANY else values[0]


def _typed(boxes: Sequence[Mapping[str, Any]]) -> Iterator[tuple[str, Any]]:
    for box in boxes:
        name, _, saved = box["custom_id"].partition(":")
        typed = (box.get("value") or "").strip()
        if saved == digest(typed):
            continue
        if name[0] == TEXT:
            yield name[1:], typed
        elif typed:
            read = read_change if name[0] == SIGNED else read_number
            yield name[1:], read(typed, name[1:])
        elif saved:
            yield name[1:], None

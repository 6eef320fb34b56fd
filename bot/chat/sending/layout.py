"""Plain messages and forms as Discord's JSON, within Discord's limits."""

import io
import zlib
from collections.abc import Iterator, Sequence
from math import ceil
from typing import Any

import discord
from discord import ButtonStyle, ComponentType, TextStyle, ui

from bot.chat.custom_ids import (
    FILE,
    MANY,
    NUMBER,
    ONE,
    PASTE,
    SIGNED,
    TEXT,
    CustomId,
    digest,
    option_value,
)
from bot.chat.message import (
    BOX_LIMIT,
    BUTTONS_IN_ROW,
    Button,
    Card,
    Choice,
    Control,
    Form,
    Menu,
    Message,
    Reply,
    Text,
    Upload,
)
from bot.chat.sending.prebuilt import Json, PrebuiltEmbed, PrebuiltModal, PrebuiltView
from bot.chat.text import shorten
from rules.refusal import Refusal

RUST = 0xC8702A
OPTIONS_IN_MENU = 25
OPTIONS_IN_FORM = 5 * OPTIONS_IN_MENU


def message_arguments(message: Message, battle: int) -> dict[str, Any]:
    """Arguments for any of discord.py's ways to send. Files are used up, so ask anew each time."""
    embeds = [*_pictures(message), _embed(message.card)] if message.card else []
    arguments: dict[str, Any] = {
        "content": message.text or None,
        "embeds": [PrebuiltEmbed(embed) for embed in embeds],
        "view": PrebuiltView(_action_rows(message, battle)),
    }
    if message.files:
        arguments["files"] = [discord.File(io.BytesIO(body), name) for name, body in message.files]
    if message.pings:
        users = [discord.Object(user) for user in message.pings]
        arguments["allowed_mentions"] = discord.AllowedMentions(users=users)
    return arguments


def modal(form: Form, battle: int) -> ui.Modal:
    address = CustomId(form.kind, form.fields, battle, form.prompt)
    components = [
        {"type": ComponentType.label.value, "label": shorten(label, 45), "component": component}
        for each in form.inputs
        for label, component in _form_parts(each, form)
    ]
    return PrebuiltModal(shorten(form.title, 45), address.encode(), components)


def long_menu_form(reply: Reply, which: str) -> Form:
    """The form that stands in for a menu of this reply, which has too many options for one."""
    message = reply[-1] if isinstance(reply, list) else reply
    for menu in message.controls if isinstance(message, Message) else ():
        if isinstance(menu, Menu):
            for name, choice in _pages(menu):
                if name == which:
                    return Form(choice.label, [choice], menu.kind, menu.fields, menu.prompt)
    raise Refusal("That list is out of date. Use the newest message.")


def _present(**parts: object) -> Json:
    """Discord refuses an empty text where it would take none."""
    return {name: part for name, part in parts.items() if part}


def _pictures(message: Message) -> list[Json]:
    """A picture goes above the card, or it would push the prompt away from its buttons."""
    return [{"color": RUST, "image": {"url": f"attachment://{name}"}} for name, _ in message.files]


def _embed(card: Card) -> Json:
    fields = [
        {"name": shorten(name, 256), "value": value, "inline": False} for name, value in card.fields
    ]
    return _present(color=RUST, title=card.title, description=card.text, fields=fields)


def _action_rows(message: Message, battle: int) -> list[Json]:
    controls = [each for control in message.controls for each in _as_shown(control, message)]
    # The last spare control goes first, and the rest stay even if they take another row.
    while len(rows := _rows(controls)) > message.rows and any(each.spare for each in controls):
        controls.remove(next(each for each in reversed(controls) if each.spare))
    return [
        {"type": ComponentType.action_row.value, "components": [_item(c, battle) for c in row]}
        for row in rows
    ]


def _as_shown(control: Control, message: Message) -> Iterator[Control]:
    if isinstance(control, Button) or 0 < len(control.choice.options) <= OPTIONS_IN_MENU:
        yield control
    elif control.choice.options:
        assert message.source is not None, "a message with a long menu must name its source"
        for name, choice in _pages(control):
            label = f"{choice.label}…"
            yield Button(
                label, message.source, prompt=control.prompt, spare=control.spare, long_menu=name
            )


def _rows(controls: Sequence[Control]) -> list[Sequence[Control]]:
    """Menus come first, a row each."""
    buttons: list[list[Button]] = []
    for button in (each for each in controls if isinstance(each, Button)):
        if not buttons or button.starts_row or len(buttons[-1]) == BUTTONS_IN_ROW:
            buttons.append([])
        buttons[-1].append(button)
    return [*([each] for each in controls if isinstance(each, Menu)), *buttons]


def _item(control: Control, battle: int) -> Json:
    if isinstance(control, Menu):
        address = CustomId(
            control.kind, control.fields, battle, control.prompt, _input_name(control.choice)
        )
        return _select(control.choice, address.encode(), shorten(control.choice.label, 150))
    fields = control.request.model_dump(mode="json", exclude_unset=True)
    address = CustomId(
        type(control.request), fields, battle, control.prompt, long_menu=control.long_menu
    )
    return {
        "type": ComponentType.button.value,
        "style": ButtonStyle[control.style].value,
        "label": shorten(control.label, 80),
        "custom_id": address.encode(),
    }


def _input_name(choice: Choice) -> str:
    return (ONE if choice.most is None else MANY) + choice.field


def _select(choice: Choice, custom_id: str, placeholder: str = "") -> Json:
    options = [
        _present(
            label=shorten(option.label, 100),
            value=option_value(option.value),
            description=shorten(option.description, 100),
            default=option.selected,
        )
        for option in choice.options
    ]
    return {
        "type": ComponentType.string_select.value,
        "custom_id": custom_id,
        "options": options,
        "min_values": int(choice.required),
        "max_values": min(choice.most or 1, len(options)),
        "required": choice.required,
        **_present(placeholder=placeholder),
    }


def _split(choice: Choice, size: int) -> Sequence[Choice]:
    """A choice in parts of at most `size` options, which are numbered if there are several."""
    count = ceil(len(choice.options) / size)
    if count == 1:
        return [choice]
    return [
        choice._replace(
            label=f"{choice.label} ({part + 1}/{count})",
            options=choice.options[part * size : (part + 1) * size],
            required=False,
        )
        for part in range(count)
    ]


def _pages(menu: Menu) -> Iterator[tuple[str, Choice]]:
    identity = zlib.crc32(CustomId(menu.kind, menu.fields, prompt=menu.prompt).encode().encode())
    for page, choice in enumerate(_split(menu.choice, OPTIONS_IN_FORM)):
        yield f"{identity:x}.{page}", choice


def _form_parts(asked: Choice | Text | Upload, form: Form) -> list[tuple[str, Json]]:
    if isinstance(asked, Upload):
        upload = {
            "type": ComponentType.file_upload.value,
            "custom_id": FILE + asked.field,
            "max_values": 1,
            "required": False,
        }
        return [(asked.label, upload)]
    return [_text_box(asked, form)] if isinstance(asked, Text) else _parts(asked)


def _parts(choice: Choice) -> list[tuple[str, Json]]:
    return [
        (part.label, _select(part, f"{_input_name(choice)}:{number}"))
        for number, part in enumerate(_split(choice, OPTIONS_IN_MENU))
    ]


def _text_box(text: Text, form: Form) -> tuple[str, Json]:
    name = {"number": NUMBER, "signed": SIGNED, "paste": PASTE}.get(text.shape, TEXT) + text.field
    longest = {"number": 20, "signed": 20, "amount": 20, "line": 200}.get(text.shape, BOX_LIMIT)
    return text.label, {
        "type": ComponentType.text_input.value,
        "custom_id": f"{name}:{digest(text.default)}" if form.edits else name,
        "style": (TextStyle.paragraph if longest == BOX_LIMIT else TextStyle.short).value,
        "required": text.required,
        "max_length": longest,
        **_present(value=text.default, placeholder=text.hint),
    }

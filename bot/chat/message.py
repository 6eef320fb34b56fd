"""Messages, controls and forms as plain values."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from bot.chat.text import DESCRIPTION_LIMIT, MESSAGE_LIMIT, pages
from rules.engine.actions import Request

ROWS = 5
BUTTONS_IN_ROW = 5
BOX_LIMIT = 4000
"""Characters that a form's box holds. Discord drops the rest of a paste, unseen."""


class Button(NamedTuple):
    label: str
    request: Request
    style: Literal["primary", "secondary", "success", "danger"] = "secondary"
    prompt: str = ""
    """The prompt that must still be open when it is tapped."""
    starts_row: bool = False
    spare: bool = False
    """Can be reached another way, so is left out when the message is full."""
    long_menu: str = ""
    """The menu of its request's reply that it stands in for, and opens as a form."""


class Option(NamedTuple):
    label: str
    value: Any
    description: str = ""
    selected: bool = False


class Choice(NamedTuple):
    """Options for one field of a request: a single value, or with `most` a tuple of them."""

    label: str
    field: str
    options: Sequence[Option]
    most: int | None = None
    required: bool = True


class Menu(NamedTuple):
    """A choice that completes a request as soon as it is made. One with no options is left out."""

    choice: Choice
    kind: type[Request]
    fields: Mapping[str, Any] = {}
    prompt: str = ""
    spare: bool = False


Control = Button | Menu


class Text(NamedTuple):
    """A box to type one field of a request into."""

    label: str
    field: str
    default: str = ""
    hint: str = ""
    shape: Literal["line", "number", "signed", "amount", "lines", "paste"] = "line"
    """A number arrives as one, signed or not. An amount arrives as typed, as it may be a change.

    Only a paste keeps the white space at its ends.
    """
    required: bool = False


class Upload(NamedTuple):
    """A place in a form for one file, which may be left empty. The field gets the file's id."""

    label: str
    field: str


class Form(NamedTuple):
    title: str
    inputs: Sequence[Choice | Text | Upload]
    kind: type[Request]
    fields: Mapping[str, Any] = {}
    prompt: str = ""
    edits: bool = False
    """Its boxes show saved values, so only those that the player changed are in the request.

    The others may be out of date by then. A number that was emptied arrives as None.
    """


class Card(NamedTuple):
    """An embed."""

    title: str = ""
    text: str = ""
    fields: Sequence[tuple[str, str]] = ()


class Message(NamedTuple):
    text: str = ""
    card: Card | None = None
    controls: Sequence[Control] = ()
    files: Sequence[tuple[str, bytes]] = ()
    pings: Sequence[int] = ()
    public: bool = False
    source: Request | None = None
    """The request that shows it again, which a menu too long for Discord needs."""
    rows: int = ROWS
    """The rows of controls that it should keep to."""


Reply = Message | list[Message] | Form


def in_a_row(buttons: Iterable[Button]) -> list[Button]:
    row = list(buttons)
    return [row[0]._replace(starts_row=True), *row[1:]] if row else []


def spread_text(lines: Iterable[str], last: Message, spare: int = 0) -> list[Message]:
    """Lines over as many messages as they need, ending in `last`, each with room to `spare`."""
    *earlier, final = pages(lines, MESSAGE_LIMIT - spare) or [""]
    return [*(Message(text, public=last.public) for text in earlier), last._replace(text=final)]


def spread_cards(title: str, lines: Iterable[str], last: Message) -> list[Message]:
    """Lines over as many embeds as they need, one to a message, ending in `last`."""
    texts = pages(lines, DESCRIPTION_LIMIT)
    cards = [Card(f"{title} (continued)" if at else title, text) for at, text in enumerate(texts)]
    *earlier, final = cards
    return [
        *(Message(card=card, public=last.public) for card in earlier),
        last._replace(card=final),
    ]


def are_you_sure(question: str, label: str, request: Request) -> Message:
    sure = request.model_copy(update={"sure": True})
    return Message(f"{question} This cannot be undone.", controls=[Button(label, sure, "danger")])

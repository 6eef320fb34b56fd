"""The forms that take a paste, and what is said of one that Discord has cut."""

from bot.chat.message import BOX_LIMIT, Button, Form, Message, Text, Upload
from bot.chat.text import escape
from bot.gangs.importing import requests
from bot.gangs.importing.pasting import Copy
from bot.records.gangs import SavedGang

_ENDING = 120
_MORE = Text(
    "The rest, if that box is full",
    "more",
    hint="Copy on from anywhere before the cut. An overlap is fine",
    shape="paste",
)
_FILE = Upload("Or a file", "file")
_WHAT: tuple[Text | Upload, ...] = (
    Text(
        "Your gang's page, or a line for each fighter",
        "lines",
        hint="Select all, copy and paste. Or type:\nVex, Leader, 245, 5+, 3\nMara, Ganger, 60",
        shape="paste",
    ),
    _MORE,
    _FILE,
)


def stash_box(*, required: bool) -> Text:
    hint = "What the gang has to spend. 0 if nothing"
    return Text("Credits in the Stash", "stash", hint=hint, shape="number", required=required)


def _stash_if_unknown(saved: SavedGang | None) -> list[Text]:
    return [stash_box(required=False)] if saved is None or saved.gang.credits is None else []


def paste_form(name: str, saved: SavedGang | None, *, offered: bool) -> Form:
    """`saved` is the gang of that name, which was `offered` unless the player typed it."""
    box = Text("Gang name", "name", name, "Leave it empty if the paste has it")
    fields = {"offered": saved.id} if saved and offered else {}
    return Form("Paste your gang", [box, *_WHAT, *_stash_if_unknown(saved)], requests.Paste, fields)


def update_form(saved: SavedGang) -> Form:
    inputs = (*_WHAT, *_stash_if_unknown(saved))
    return Form(f"Update {saved.name}", inputs, requests.Paste, {"gang": saved.id})


def fighters_form(saved: SavedGang) -> Form:
    inputs = (*_WHAT, *_stash_if_unknown(saved))
    return Form(f"Add to {saved.name}", inputs, requests.PasteFighters, {"gang": saved.id})


def rest_form(draft: int) -> Form:
    rest = Text("The rest of the copy", "lines", hint=_MORE.hint, shape="paste")
    whole = Upload("Or the whole gang as a file", "file")
    return Form("Paste the rest", [rest, _MORE, whole], requests.PasteRest, {"draft": draft})


def cut_short(draft: int, copy: Copy) -> Message:
    lines = (
        f"⚠️ **Discord cuts a paste at {BOX_LIMIT:,} characters, and yours filled the box.** "
        "No gang is saved yet. I have kept what came, which ends:",
        f"> …{escape(copy.text[-_ENDING:])}\n",
        "Copy from anywhere before that to the end, and tap **Paste the rest…**. "
        "If that was the end, paste its last few lines again.",
        "Or send the whole copy as a message. Then hold or right-click it, and pick "
        "**Apps**, then **Import gang**.",
    )
    button = Button("Paste the rest…", requests.AskRest(draft=draft), "primary")
    return Message("\n".join(lines), controls=[button])

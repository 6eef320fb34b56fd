"""Bringing a gang in: the paste form, and the preview of what was read and assumed."""

from collections.abc import Iterable, Iterator

from bot import import_requests
from bot.display.gangs import ROLE_OPTIONS, sheet_lines
from bot.display.message import Button, Choice, Form, Message, Option, Text, spread_cards
from bot.display.text import escape
from bot.rosters import Merged
from rules.gangs import STATS, Fighter, Gang, name_key

_WORDS = {"credits": "Stash", "xp": "XP"}


def paste_form(name: str) -> Form:
    example = "Vex, Leader, 245, 5+, 3\nMara, Ganger, 60\nTam"
    inputs = [
        Text("Gang name", "name", name, required=True),
        Text(
            "Name, role, cost, Cool, Toughness", "lines", hint=example, shape="lines", required=True
        ),
    ]
    return Form("Paste your fighters", inputs, import_requests.Paste)


def _changes(old: Gang | Fighter, new: Gang | Fighter, fields: Iterable[str]) -> str:
    pairs = ((field, getattr(old, field), getattr(new, field)) for field in fields)
    return ", ".join(
        f"{_WORDS.get(field, field.capitalize())} {was} → **{now}**"
        for field, was, now in pairs
        if was not in (None, now)
    )


def _overwritten(saved: Gang, gang: Gang) -> Iterator[str]:
    """An old file would take back what the gang has earned since, so that is spelt out."""
    if accounts := _changes(saved, gang, ("credits", "reputation")):
        yield f"- {accounts}"
    fighters = {name_key(each.name): each for each in gang.fighters}
    for old in saved.fighters:
        if changes := _changes(
            old, fighters[name_key(old.name)], ("role", "status", "cost", "xp", *STATS)
        ):
            yield f"- {escape(old.name)}: {changes}"


def preview(draft: int, merged: Merged, saved: Gang | None) -> list[Message]:
    lines = [*sheet_lines(merged.gang, merged.assumed_roles), ""]
    lines += [f"⚠️ {escape(note)}" for note in merged.notes]
    if saved:
        changes = list(_overwritten(saved, merged.gang))
        lines += ["**This updates your saved gang**" + (":" if changes else "."), *changes]
    lines.append("*Nothing is saved yet.*")
    controls = [
        Button("Save", import_requests.SaveImport(draft=draft), "primary"),
        Button("Put roles right…", import_requests.AskRoles(draft=draft)),
    ]
    return spread_cards("Import preview", lines, Message(controls=controls))


def roles_form(draft: int, merged: Merged, listed: int) -> Form:
    """`listed` is how many of the gang's fighters came from the file."""
    options = [
        Option(
            each.name,
            place,
            each.role.capitalize() + " (assumed)" * (place in merged.assumed_roles),
        )
        for place, each in enumerate(merged.gang.fighters[:listed])
    ]
    inputs = [
        Choice("These fighters", "places", options, len(options)),
        Choice("Have this role", "role", ROLE_OPTIONS),
    ]
    return Form("Put roles right", inputs, import_requests.SetRoles, {"draft": draft})

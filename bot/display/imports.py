"""Bringing a gang in: the paste form, and the preview of what was read and assumed."""

from bot import requests
from bot.display.gangs import ROLE_OPTIONS, sheet_lines
from bot.display.message import Button, Choice, Form, Message, Option, Text, spread_cards
from bot.display.text import escape
from bot.rosters import Merged


def paste_form(name: str) -> Form:
    example = "Vex, Leader, 245, 5+, 3\nMara, Ganger, 60\nTam"
    inputs = [
        Text("Gang name", "name", name, required=True),
        Text(
            "Name, role, cost, Cool, Toughness", "lines", hint=example, shape="lines", required=True
        ),
    ]
    return Form("Paste your fighters", inputs, requests.Paste)


def preview(draft: int, merged: Merged, *, updates: bool) -> list[Message]:
    lines = [*sheet_lines(merged.gang, merged.assumed_roles), ""]
    lines += [f"⚠️ {escape(note)}" for note in merged.notes]
    lines.append("Nothing is saved yet." + " This updates your gang of that name." * updates)
    controls = [
        Button("Save", requests.SaveImport(draft=draft), "primary"),
        Button("Put roles right…", requests.AskRoles(draft=draft)),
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
    return Form("Put roles right", inputs, requests.SetRoles, {"draft": draft})

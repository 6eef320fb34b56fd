"""The kinds of correction, and the menus and form that ask for one."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, get_args

from bot import requests
from bot.display.message import Choice, Form, Menu, Message, Option, Text
from bot.display.records import CONTENTS
from bot.display.screens import BACK, STATE_WORDS
from bot.display.text import escape
from bot.display.view import View
from rules import corrections
from rules.actions import Action
from rules.battle import SEATS, Bottling
from rules.gangs import STATS

Values = Mapping[str, Any]
"""What a player may type or pick, and the value that each stands for."""


@dataclass(frozen=True)
class Kind:
    subject: str
    """The field of `action` that says who or what is corrected."""
    action: type[Action]
    hint: str = ""
    """What to type. A kind with neither this nor `values` takes no value."""
    values: Callable[[View], Values] | None = None
    fields: Mapping[str, str] = field(default_factory=dict)


def _holders(view: View) -> Values:
    return {"Nobody": None, **{view.names.plain_gangs[seat][:90]: seat for seat in SEATS}}


_CHANGE = "A number, negative to take away"
KINDS = {
    "State": Kind(
        "fighter", corrections.CorrectState, values=lambda _: {w: s for s, w in STATE_WORDS.items()}
    ),
    "Broken": Kind(
        "fighter", corrections.CorrectBroken, values=lambda _: {"Yes": True, "No": False}
    ),
    "Flesh Wounds": Kind("fighter", corrections.CorrectFleshWounds, "How many in all"),
    **{
        stat.capitalize(): Kind(
            "fighter", corrections.CorrectStat, "The number on the card", fields={"stat": stat}
        )
        for stat in STATS
    },
    "Lasting Injury": Kind(
        "fighter",
        corrections.CorrectInjury,
        values=lambda view: {name: name for name in corrections.settable_injuries(view.battle)},
    ),
    "Add XP": Kind("fighter", corrections.AddExperience, _CHANGE),
    "Add a fighter": Kind("seat", corrections.AddFighter, "Name, role, cost, Cool, Toughness"),
    "Bottling": Kind(
        "seat",
        corrections.CorrectBottling,
        values=lambda _: {way.capitalize(): way for way in get_args(Bottling)},
    ),
    "Bottle roll modifier": Kind(
        "seat", corrections.CorrectBottleModifier, "Such as -1 for Iron Will"
    ),
    "Priority": Kind("seat", corrections.CorrectPriority),
    "Stash": Kind("seat", corrections.CorrectStash, "Credits before this battle's rewards"),
    "Add credits": Kind("seat", corrections.AddReward, _CHANGE, fields={"resource": "credits"}),
    "Add Reputation": Kind(
        "seat", corrections.AddReward, _CHANGE, fields={"resource": "reputation"}
    ),
    "Casket contents": Kind(
        "casket",
        corrections.CorrectContents,
        values=lambda _: {w.capitalize(): c for c, w in CONTENTS.items()},
    ),
    "Casket holder": Kind("casket", corrections.CorrectHolder, values=_holders),
}


def subjects(view: View) -> list[Option]:
    """Everything that can be corrected. A value is a `Kind.subject` and a number."""
    return _gangs_and_caskets(view) + _fighters(view)


def _gangs_and_caskets(view: View) -> list[Option]:
    return [
        *(
            Option(view.names.plain_gangs[seat], requests.token("seat", seat), "Gang")
            for seat in SEATS
        ),
        *(Option(f"Casket {n}", requests.token("casket", n), "Loot") for n in view.battle.caskets),
    ]


def _fighters(view: View) -> list[Option]:
    options = view.options(view.battle.models.values())
    return [replace(option, value=requests.token("fighter", option.value)) for option in options]


def kinds_for(subject: str) -> list[str]:
    return [name for name, kind in KINDS.items() if subject.startswith(kind.subject)]


def ask_subject(view: View) -> Message:
    menus = [
        # The two differ in a field that means nothing, as each needs a custom id of its own.
        Menu(Choice("A gang or a casket", "subject", _gangs_and_caskets(view)), requests.Correct),
        Menu(Choice("A fighter", "subject", _fighters(view)), requests.Correct, {"what": None}),
    ]
    return Message(
        "The table outranks the referee. What needs correcting?",
        controls=[*menus, BACK],
        source=requests.Correct(),
    )


def ask_kind(subject: Option) -> Message:
    choice = Choice(
        "What to correct", "what", [Option(name, name) for name in kinds_for(subject.value)]
    )
    menu = Menu(choice, requests.Correct, {"subject": subject.value})
    return Message(f"A correction for **{escape(subject.label)}**", controls=[menu, BACK])


def ask_details(view: View, subject: Option, what: str, value: str | None) -> Form:
    kind = KINDS[what]
    inputs: list[Choice | Text] = [Text("Reason", "reason", hint="Everyone sees it", required=True)]
    if kind.values:
        options = [
            Option(label, at, selected=label == value) for at, label in enumerate(kind.values(view))
        ]
        inputs.insert(0, Choice(what, "option", options))
    elif kind.hint:
        inputs.insert(0, Text(what, "value", value or "", kind.hint, required=True))
    return Form(
        f"Correct {subject.label}",
        inputs,
        requests.Correct,
        {"subject": subject.value, "what": what},
    )

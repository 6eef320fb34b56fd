"""The kinds of correction, and the menus and form that ask for one."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, get_args

from bot.battles.correction_requests import Correct, Subject, SubjectKind
from bot.battles.display.screens import STATE_WORDS
from bot.battles.display.story.fact_lines import CONTENTS
from bot.battles.display.view import BACK, View
from bot.chat.message import Choice, Form, Menu, Message, Option, Text
from bot.chat.text import escape
from bot.gangs.numbers import stat_name
from rules.battle import corrections
from rules.battle.reinstating import possible_states
from rules.engine.actions import Action
from rules.engine.state import SEATS, Battle, Bottling, seat_of
from rules.gangs import COMBAT_STATS, STATS, BattleStat
from rules.names import one_line
from rules.parts.corrections import CorrectAlarm, CorrectDeeds, countable_deeds

MOST_DEEDS_OFFERED = 10

Values = Mapping[str, Mapping[str, Any]]
"""What a player may type or pick, and the action's fields that each stands for."""


@dataclass(frozen=True)
class Kind:
    subject: SubjectKind
    """The field of `action` that says who or what is corrected."""
    action: type[Action]
    hint: str = ""
    """What to type. A kind with neither this nor `values` takes no value."""
    values: Callable[[View, Subject | None], Values] | None = None
    """Given the view and the subject, which may be missing while a command is being typed."""
    fields: Mapping[str, str] = field(default_factory=dict)
    current: Callable[[Battle, int], int | None] | None = None
    """The subject's present number, which a typed sign adds to or takes from."""


def _plain(values: Mapping[str, object]) -> Values:
    return {label: {"value": value} for label, value in values.items()}


def _states(view: View, subject: Subject | None) -> Values:
    fighters = list(view.battle.fighters.values())
    meant = [fighter for fighter in fighters if Subject("fighter", fighter.id) == subject]
    possible = {
        state for fighter in meant or fighters for state in possible_states(view.battle, fighter)
    }
    return _plain({words: state for state, words in STATE_WORDS.items() if state in possible})


def _contents(view: View, _: Subject | None) -> Values:
    def all_but(absent: str) -> Values:
        return _plain(
            {words.capitalize(): each for each, words in CONTENTS.items() if each != absent}
        )

    if view.battle.scenario.caskets.hidden:
        return all_but("opened")
    openers = {
        f"Opened by {view.names.plain_gangs[seat]}": {"value": "opened", "opener": seat}
        for seat in SEATS
    }
    return {**all_but("empty"), **openers}


def _deeds(view: View, _: Subject | None) -> Values:
    return {
        f"{deed.label}: {total} in all": {"deed": name, "value": total}
        for name, deed in countable_deeds(view.battle.scenario).items()
        for total in range(min(deed.most, MOST_DEEDS_OFFERED) + 1)
    }


def _holders(view: View, _: Subject | None) -> Values:
    return _plain({"Nobody": None, **{view.names.plain_gangs[seat]: seat for seat in SEATS}})


def _stat(stat: BattleStat) -> Kind:
    return Kind(
        "fighter",
        corrections.CorrectStat,
        "Such as 5, or 7 for none" if stat == "save" else "The new number, or a change such as -1",
        fields={"stat": stat},
        current=lambda battle, fighter: battle.fighters[fighter].stats.get(stat),
    )


_CHANGE = "A number, negative to take away"
KINDS = {
    "State": Kind("fighter", corrections.CorrectState, values=_states),
    "Broken": Kind(
        "fighter", corrections.CorrectBroken, values=lambda *_: _plain({"Yes": True, "No": False})
    ),
    "Flesh Wounds": Kind(
        "fighter",
        corrections.CorrectFleshWounds,
        "How many in all",
        current=lambda battle, fighter: battle.fighters[fighter].flesh_wounds,
    ),
    **{stat_name(stat): _stat(stat) for stat in (*STATS, *COMBAT_STATS)},
    "Lasting Injury": Kind(
        "fighter",
        corrections.CorrectInjury,
        values=lambda view, _: _plain({n: n for n in corrections.settable_injuries(view.battle)}),
    ),
    "Deeds": Kind("fighter", CorrectDeeds, values=_deeds),
    "Add XP": Kind("fighter", corrections.AddExperience, _CHANGE),
    "Add a fighter": Kind("seat", corrections.AddFighter, "Name, role, cost, Cool, Toughness"),
    "Bottling": Kind(
        "seat",
        corrections.CorrectBottling,
        values=lambda *_: _plain({way.capitalize(): way for way in get_args(Bottling)}),
    ),
    "Bottle roll modifier": Kind(
        "seat", corrections.CorrectBottleModifier, "Such as -1 for Iron Will"
    ),
    "Priority": Kind("seat", corrections.CorrectPriority),
    "Alarm": Kind(
        "seat", CorrectAlarm, values=lambda *_: _plain({"Raised": True, "Not raised": False})
    ),
    "Stash": Kind(
        "seat",
        corrections.CorrectStash,
        "Credits before this battle's rewards",
        current=lambda battle, seat: battle.sides[seat].stash,
    ),
    "Add credits": Kind("seat", corrections.AddReward, _CHANGE, fields={"resource": "credits"}),
    "Add Reputation": Kind(
        "seat", corrections.AddReward, _CHANGE, fields={"resource": "reputation"}
    ),
    "Casket contents": Kind("casket", corrections.CorrectContents, values=_contents),
    "Casket holder": Kind("casket", corrections.CorrectHolder, values=_holders),
}


def subjects(view: View) -> list[Subject]:
    """Everything that can be corrected."""
    return [
        *(Subject("seat", seat) for seat in SEATS),
        *(Subject("casket", number) for number in view.battle.caskets),
        *(Subject("fighter", fighter) for fighter in view.battle.fighters),
    ]


def subject_words(view: View, subject: Subject) -> tuple[str, str]:
    """Its name, and what tells it from a namesake."""
    names, number = view.names, subject.number
    if subject.kind == "fighter":
        return names.plain_fighter(number), names.plain_gangs[seat_of(number)]
    if subject.kind == "seat":
        return names.plain_gangs[number], "Gang"
    return f"Casket {number}", "Loot"


def kinds_for(view: View, subject: Subject) -> list[str]:
    scenario = view.battle.scenario
    absent = {"Deeds": not countable_deeds(scenario), "Alarm": not scenario.has_sentries}
    fitting = (name for name, kind in KINDS.items() if kind.subject == subject.kind)
    return [name for name in fitting if not absent.get(name)]


def ask_subject(view: View) -> Message:
    fighters: list[Option] = []
    others: list[Option] = []
    for subject in subjects(view):
        name, tag = subject_words(view, subject)
        (fighters if subject.kind == "fighter" else others).append(Option(name, subject, tag))
    menus = [
        # The two differ in a field that means nothing, as each needs a custom id of its own.
        Menu(Choice("A gang or a casket", "subject", others), Correct),
        Menu(Choice("A fighter", "subject", fighters), Correct, {"what": None}),
    ]
    return Message(
        "The table outranks the referee. What needs correcting?",
        controls=[*menus, BACK],
        source=Correct(),
    )


def ask_kind(view: View, subject: Subject) -> Message:
    name, _ = subject_words(view, subject)
    choice = Choice(
        "What to correct", "what", [Option(kind, kind) for kind in kinds_for(view, subject)]
    )
    menu = Menu(choice, Correct, {"subject": subject})
    return Message(f"A correction for **{escape(name)}**", controls=[menu, BACK])


def ask_details(view: View, subject: Subject, request: Correct, value: str | None) -> Form:
    name, _ = subject_words(view, subject)
    what = request.what or ""
    kind = KINDS[what]
    reason = Text(
        "Reason", "reason", one_line(request.reason or ""), "Everyone sees it", required=True
    )
    inputs: list[Choice | Text] = [reason]
    if kind.values:
        options = [
            Option(label, at, selected=label == value)
            for at, label in enumerate(kind.values(view, subject))
        ]
        inputs.insert(0, Choice(what, "option", options))
    elif kind.hint:
        inputs.insert(0, Text(what, "value", value or "", kind.hint, required=True))
    if kind.action is corrections.CorrectStat and view.changes_gangs:
        spans = {"This battle only": False, "For good: the roster keeps it": True}
        options = [
            Option(label, each, selected=each == request.lasting) for label, each in spans.items()
        ]
        inputs.insert(1, Choice("For how long", "lasting", options))
    return Form(
        f"Correct {name}",
        inputs,
        Correct,
        {"subject": subject, "what": what},
    )

"""One fighter in a battle, with all that can be recorded or rolled for them."""

from collections.abc import Iterator

from bot.battles import requests
from bot.battles.correction_requests import Correct, Subject
from bot.battles.display.prompts import FRIENDS_OFFERED, credit_menu
from bot.battles.display.screens import BACK, STATE_WORDS, legal
from bot.battles.display.view import View, stat_text
from bot.chat.message import Button, Choice, Control, Form, Menu, Message, Option, Reply, Text
from bot.chat.text import plural
from rules.battle.assumptions import Assumed, UsesStat
from rules.battle.caskets import OpenCasket
from rules.battle.casualties import AnotherInjury, Credit, FleshWound, SeriouslyInjure, TakeOut
from rules.battle.fleeing import Flee
from rules.battle.known_stats import SetStats
from rules.battle.nerve import Break, NerveTest, Rally
from rules.battle.recovery import Recover
from rules.engine.actions import require_model
from rules.engine.decide import require_speaker
from rules.engine.state import Model
from rules.gangs import CHECKED_STATS, STATS, Stat
from rules.refusal import Refusal


def _table_actions(model: Model) -> list[Button]:
    who = (model.id,)
    return [
        Button("Out of Action", TakeOut(fighters=who)),
        Button("Seriously Injured", SeriouslyInjure(fighters=who, again=False)),
        Button("Flesh Wound", FleshWound(fighters=who, had=model.flesh_wounds)),
        Button("Recovered", Recover(fighters=who)),
        Button("Recovered with an assist", Recover(fighters=who, unscathed=True)),
        Button("Broken", Break(fighters=who)),
        Button("Rallied", Rally(fighters=who)),
        Button("Fled", Flee(fighters=who)),
        Button(
            "Another Out of Action die", AnotherInjury(fighter=model.id, had=len(model.injuries))
        ),
    ]


def _stat(model: Model, stat: Stat) -> str:
    return stat_text(stat, model.stat(stat)) + ("" if stat in model.known else " (assumed)")


def fighter_card(view: View, request: requests.ShowFighter) -> Reply:
    model = require_model(view.battle, request.fighter)
    condition = (
        STATE_WORDS[model.state],
        plural(model.flesh_wounds, "Flesh Wound") if model.flesh_wounds else "",
        "Broken" if model.broken else "",
        *model.injuries,
    )
    heading = (
        f"**{view.names.member(model.id)}**",
        model.role.capitalize(),
        view.names.gang(model.seat),
    )
    stats = " · ".join(_stat(model, stat) for stat in STATS)
    text = f"{' · '.join(heading)}\n{' · '.join(filter(None, condition))}\n-# {stats}"
    controls = list(_controls(view, model)) if view.reader.speaks_for else []
    return Message(text, controls=[*controls, BACK], source=request)


def _controls(view: View, model: Model) -> Iterator[Control]:
    battle = view.battle
    if NerveTest(fighter=model.id).is_legal(battle):
        # As text, or the demo takes a count for the fighter id just picked in the same row.
        options = [
            Option(f'{plural(n, "friend")} within 3"', str(n)) for n in range(FRIENDS_OFFERED + 1)
        ]
        choice = Choice(f"🎲 Nerve test, {_stat(model, 'cool')}", "friends", options)
        yield Menu(choice, NerveTest, {"fighter": model.id})
    closed = [n for n in battle.caskets if OpenCasket(fighter=model.id, casket=n).is_legal(battle)]
    options = [Option(f"Casket {number}", number) for number in closed]
    ways: dict[str, Stat] = {"bypass": "intelligence", "smash": "strength"}
    for method, stat in ways.items():
        choice = Choice(
            f"🎲 {method.capitalize()} a casket, {_stat(model, stat)}", "casket", options
        )
        yield Menu(choice, OpenCasket, {"fighter": model.id, "method": method})
    credits_ = (Credit(fighter=model.id, by=by) for by in (None, *battle.models))
    if not model.on_field and any(credit.is_legal(battle) for credit in credits_):
        yield credit_menu(view, model)

    yield from legal(view, [*_table_actions(model), *view.presenter.fighter_buttons(model)])
    if len(model.known) < len(STATS) and model.seat in view.reader.speaks_for:
        yield Button("Set numbers…", requests.AskStats(fighter=model.id))
    yield Button("Correct…", Correct(subject=Subject("fighter", model.id)))


def assumed_numbers(view: View, request: requests.ShowAssumed) -> Reply:
    models = [m for m in view.battle.on_field(request.seat) if len(m.known) < len(STATS)]
    options = [
        Option(
            view.names.plain_fighter(m.id), m.id, f"{_stat(m, 'cool')} · {_stat(m, 'toughness')}"
        )
        for m in models
    ]
    return Message(
        "Set a fighter's numbers once, and the gang keeps them.",
        controls=[Menu(Choice("Whose numbers?", "fighter", options), requests.ShowFighter)],
        source=request,
    )


def ask_stats(view: View, request: requests.AskStats) -> Reply:
    model = require_model(view.battle, request.fighter)
    require_speaker(view.reader, model.seat)
    boxes = [
        Text(stat.capitalize(), stat, hint=f"Assumed to be {model.stat(stat)}", shape="number")
        for stat in STATS
        if stat not in model.known
    ]
    if not boxes:
        raise Refusal("All the numbers of {fighter} are set. Use a correction.", fighter=model.id)
    return Form(view.names.plain_fighter(model.id), boxes, SetStats, {"fighter": model.id})


def settle_assumption(view: View, assumed: Assumed, roll: UsesStat) -> Message:
    """An assumed number, shown before it decides a roll."""
    model, stat = assumed.model, assumed.stat
    shown = f"{view.names.fighter(model.id)} has {_stat(model, stat)}."
    if model.seat not in view.reader.speaks_for:
        go_on = Button("Go on with that", roll.model_copy(update={"as_assumed": True}), "primary")
        return Message(f"{shown} Only their player can set it.", controls=[go_on])
    values = range(3, 13) if stat in CHECKED_STATS else range(1, 11)
    options = [Option(stat_text(stat, value), value) for value in values]
    confirmed = roll.model_copy(update={"value": model.stat(stat)})
    return Message(
        f"{shown} Is that right? The answer is kept, and play goes on.",
        controls=[
            Menu(
                Choice("No, it is…", "value", options),
                type(roll),
                roll.model_dump(exclude_defaults=True),
            ),
            Button(f"Yes, {stat_text(stat, model.stat(stat))}", confirmed, "primary"),
        ],
    )

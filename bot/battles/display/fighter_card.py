"""One fighter in a battle, with all that can be recorded or rolled for them."""

from collections.abc import Iterator

from bot.battles import requests
from bot.battles.attack_requests import ShowCondition
from bot.battles.correction_requests import Correct, Subject
from bot.battles.display.attacks.conditions import remembered
from bot.battles.display.attacks.results import FRIENDS_OFFERED
from bot.battles.display.parts.action_phase import fighter_buttons
from bot.battles.display.pickers import credit_menu
from bot.battles.display.screens import STATE_WORDS
from bot.battles.display.view import BACK, View
from bot.chat.message import Button, Choice, Control, Form, Menu, Message, Option, Reply, Text
from bot.gangs.display import stat_text
from rules.battle.assumptions import Assumed, UsesStat
from rules.battle.caskets import OpenCasket
from rules.battle.casualties import AnotherInjury, Credit, FleshWound, SeriouslyInjure, TakeOut
from rules.battle.fleeing import Flee
from rules.battle.known_stats import SetStats
from rules.battle.nerve import Break, NerveTest, Rally
from rules.battle.recovery import Recover
from rules.engine.actions import require_fighter, require_standing
from rules.engine.decide import require_participant, require_speaker
from rules.engine.state import BattleFighter
from rules.gangs import CHECKED_STATS, COMBAT_STATS, STATS, Stat
from rules.refusal import Refusal
from rules.words import plural


def _table_actions(fighter: BattleFighter) -> list[Button]:
    who = (fighter.id,)
    return [
        Button("Out of Action", TakeOut(fighters=who)),
        Button("Seriously Injured", SeriouslyInjure(fighters=who, again=False)),
        Button("Flesh Wound", FleshWound(fighters=who, had=fighter.flesh_wounds)),
        Button("Recovered", Recover(fighters=who)),
        Button("Recovered with an assist", Recover(fighters=who, unscathed=True)),
        Button("Broken", Break(fighters=who)),
        Button("Rallied", Rally(fighters=who)),
        Button("Fled", Flee(fighters=who)),
        Button(
            "Another Out of Action die",
            AnotherInjury(fighter=fighter.id, had=len(fighter.injuries)),
        ),
    ]


def _stat(fighter: BattleFighter, stat: Stat) -> str:
    return stat_text(stat, fighter.stat(stat)) + ("" if stat in fighter.known else " (assumed)")


def fighter_card(view: View, request: requests.ShowFighter) -> Reply:
    fighter = require_fighter(view.battle, request.fighter)
    condition = (
        STATE_WORDS[fighter.state],
        plural(fighter.flesh_wounds, "Flesh Wound") if fighter.flesh_wounds else "",
        "Broken" if fighter.broken else "",
        *remembered(view, fighter),
        *fighter.injuries,
    )
    heading = (
        f"**{view.names.bare_fighter(fighter.id)}**",
        fighter.role.capitalize(),
        view.names.gang(fighter.seat),
    )
    for_attacks = (stat_text(s, fighter.known[s]) for s in COMBAT_STATS if s in fighter.known)
    stats = " · ".join((*(_stat(fighter, stat) for stat in STATS), *for_attacks))
    text = f"{' · '.join(heading)}\n{' · '.join(filter(None, condition))}\n-# {stats}"
    controls = list(_controls(view, fighter)) if view.reader.speaks_for else []
    return Message(text, controls=[*controls, BACK], source=request)


def _controls(view: View, fighter: BattleFighter) -> Iterator[Control]:
    battle = view.battle
    if NerveTest(fighter=fighter.id).is_legal(battle):
        # As text, or the demo takes a count for the fighter id just picked in the same row.
        options = [
            Option(f'{plural(n, "friend")} within 3"', str(n)) for n in range(FRIENDS_OFFERED + 1)
        ]
        choice = Choice(f"🎲 Nerve test, {_stat(fighter, 'cool')}", "friends", options)
        yield Menu(choice, NerveTest, {"fighter": fighter.id})
    yield from _ways_to_open(view, fighter)
    credits_ = (Credit(fighter=fighter.id, by=by) for by in (None, *battle.fighters))
    if not fighter.on_field and any(credit.is_legal(battle) for credit in credits_):
        yield credit_menu(view, fighter)

    yield from view.legal([*_table_actions(fighter), *fighter_buttons(view, fighter)])
    if fighter.on_field and battle.round and not battle.over:
        yield Button("Wounds, ammo, hits…", ShowCondition(fighter=fighter.id), spare=True)
    if fighter.has_assumed_stats and fighter.seat in view.reader.speaks_for:
        yield Button("Set numbers…", requests.AskStats(fighter=fighter.id))
    yield Button("Correct…", Correct(subject=Subject("fighter", fighter.id)))


def _ways_to_open(view: View, fighter: BattleFighter) -> Iterator[Menu]:
    battle = view.battle
    closed = [
        n for n in battle.caskets if OpenCasket(fighter=fighter.id, casket=n).is_legal(battle)
    ]
    options = [Option(f"Casket {number}", number) for number in closed]
    ways: dict[str, Stat] = {"bypass": "intelligence", "smash": "strength"}
    for method, stat in ways.items():
        choice = Choice(
            f"🎲 {method.capitalize()} a casket, {_stat(fighter, stat)}", "casket", options
        )
        yield Menu(choice, OpenCasket, {"fighter": fighter.id, "method": method})


def opener(view: View, request: requests.ShowOpener) -> Reply:
    require_participant(view.reader)
    fighter = require_standing(view.battle, request.fighter)
    controls: list[Control] = [
        *_ways_to_open(view, fighter),
        Button("Back", requests.ShowCaskets()),
    ]
    return Message(f"How does {view.names.fighter(fighter.id)} open it?", controls=controls)


def assumed_numbers(view: View, request: requests.ShowAssumed) -> Reply:
    fighters = [m for m in view.battle.on_field(request.seat) if m.has_assumed_stats]
    options = [
        Option(
            view.names.plain_fighter(m.id), m.id, f"{_stat(m, 'cool')} · {_stat(m, 'toughness')}"
        )
        for m in fighters
    ]
    return Message(
        f"Set a fighter's numbers once{', and the gang keeps them' if view.changes_gangs else ''}.",
        controls=[Menu(Choice("Whose numbers?", "fighter", options), requests.ShowFighter)],
        source=request,
    )


def ask_stats(view: View, request: requests.AskStats) -> Reply:
    fighter = require_fighter(view.battle, request.fighter)
    require_speaker(view.reader, fighter.seat)
    boxes = [
        Text(stat.capitalize(), stat, hint=f"Assumed to be {fighter.stat(stat)}", shape="number")
        for stat in STATS
        if stat not in fighter.known
    ]
    if not boxes:
        raise Refusal("All the numbers of {fighter} are set. Use a correction.", fighter=fighter.id)
    return Form(view.names.plain_fighter(fighter.id), boxes, SetStats, {"fighter": fighter.id})


def settle_assumption(view: View, assumed: Assumed, roll: UsesStat) -> Message:
    """An assumed number, shown before it decides a roll."""
    fighter, stat = assumed.fighter, assumed.stat
    shown = f"{view.names.fighter(fighter.id)} has {_stat(fighter, stat)}."
    if fighter.seat not in view.reader.speaks_for:
        go_on = Button("Go on with that", roll.model_copy(update={"as_assumed": True}), "primary")
        return Message(f"{shown} Only their player can set it.", controls=[go_on])
    values = range(3, 13) if stat in CHECKED_STATS else range(1, 11)
    options = [Option(stat_text(stat, value), value) for value in values]
    confirmed = roll.model_copy(update={"value": fighter.stat(stat)})
    return Message(
        f"{shown} Is that right? The answer is kept, and play goes on.",
        controls=[
            Menu(
                Choice("No, it is…", "value", options),
                type(roll),
                roll.model_dump(exclude_defaults=True),
            ),
            Button(f"Yes, {stat_text(stat, fighter.stat(stat))}", confirmed, "primary"),
        ],
    )

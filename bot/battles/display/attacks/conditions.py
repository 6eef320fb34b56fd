"""What the referee remembers of each fighter, and the buttons that change it."""

from collections.abc import Iterator

from bot.battles import requests
from bot.battles.attack_requests import AskHit, InjuryDice, LoneHit, ShowCondition
from bot.battles.display.parts.screens import PROFILE_BOXES
from bot.battles.display.view import View
from bot.chat.message import Button, Form, Message, in_a_row
from bot.chat.text import escape, shorten
from rules.attacks.ammo import RELOADS, Reload, SetAmmo
from rules.attacks.conditions import ACTIVATED, SetSwitch, SetWounds, Switch, is_on
from rules.attacks.lone_hits import BLAZE, RollInjury
from rules.engine.actions import require_on_field
from rules.engine.decide import require_participant
from rules.engine.state import BattleFighter
from rules.kit.arms import reloads_on
from rules.words import plural

MOST_SHORTCUTS = 10
MOST_WEAPONS = 6
_SWITCHES: dict[Switch, tuple[str, str]] = {
    "pinned": ("📌 Pinned", "🧍 Stands up"),
    "ablaze": ("🔥 On fire", "🧯 Put out"),
    "activated": ("✔️ Activated", "Ready"),
}
"""The labels that turn each on, and off."""


def remembered(view: View, fighter: BattleFighter) -> Iterator[str]:
    if not fighter.on_field:
        return
    if fighter.counted_wounds not in (None, fighter.stat("wounds")) and fighter.stat("wounds") > 1:
        yield f"{plural(fighter.wounds_left, 'Wound')} left"
    yield from ["Pinned"] * bool(fighter.pinned) + ["on fire"] * fighter.ablaze
    for magazine in fighter.out_of_ammo:
        yield f"{escape(view.names.plain_magazine(fighter.id, magazine))} out of ammo"
    yield from ["activated"] * view.battle.mark(ACTIVATED, fighter.id)


def fire_reminder(view: View) -> Iterator[str]:
    if burning := [f.id for f in view.battle.fighters.values() if f.ablaze and f.on_field]:
        yield f"🔥 On fire, under More: {view.names.bare_fighters(burning, 40)}."


def _switch(view: View, fighter: BattleFighter, switch: Switch) -> Button:
    is_set = is_on(view.battle, fighter, switch)
    action = SetSwitch(fighter=fighter.id, switch=switch, on=not is_set)
    return Button(_SWITCHES[switch][is_set], action)


def _remedies(view: View, fighter: BattleFighter) -> Iterator[Button]:
    """What a fighter who is Pinned, on fire or out of ammo does next."""
    if fighter.ablaze:
        yield Button("🔥 Burns", LoneHit(fighter=fighter.id, had=fighter.attacks_begun, **BLAZE))
        yield _switch(view, fighter, "ablaze")
    if fighter.pinned:
        yield _switch(view, fighter, "pinned")
    for magazine in list(fighter.out_of_ammo)[:MOST_WEAPONS]:
        weapon = shorten(view.names.plain_magazine(fighter.id, magazine), 20)
        had = view.battle.mark(RELOADS, fighter.id)
        yield Button(f"🔄 Reload {weapon}", Reload(fighter=fighter.id, magazine=magazine, had=had))


def shortcuts(view: View) -> list[Button]:
    """The remedies of the reader's own fighters, for More."""
    buttons = [
        each._replace(label=f"{shorten(view.names.plain_fighter(fighter.id), 14)}: {each.label}")
        for seat in view.reader.speaks_for
        for fighter in view.battle.on_field(seat)
        for each in view.legal(_remedies(view, fighter))
    ]
    return in_a_row(button._replace(spare=True) for button in buttons[:MOST_SHORTCUTS])


def _ammo(view: View, fighter: BattleFighter) -> Iterator[Button]:
    arms = (option.arm for option in view.names.kit(fighter.id).options())
    needs = {arm.magazine: reloads_on(arm) for arm in arms if arm and arm.ammo}
    for magazine in list({**fighter.out_of_ammo, **needs})[:MOST_WEAPONS]:
        weapon = shorten(view.names.plain_magazine(fighter.id, magazine), 20)
        if magazine in fighter.out_of_ammo:
            yield Button(f"{weapon} is loaded", SetAmmo(fighter=fighter.id, magazine=magazine))
        else:
            empty = SetAmmo(fighter=fighter.id, magazine=magazine, reloads_on=needs[magazine])
            yield Button(f"🚫 {weapon} is out", empty)


def condition_screen(view: View, request: ShowCondition) -> Message:
    require_participant(view.reader)
    fighter = require_on_field(view.battle, request.fighter)
    left = fighter.wounds_left
    buttons = [*_remedies(view, fighter)]
    buttons += [b for b in (_switch(view, fighter, s) for s in _SWITCHES) if b not in buttons]
    for count in (left - 1, left + 1):
        if 0 <= count <= fighter.stat("wounds"):
            label = f"❤️ {plural(count, 'Wound')} left"
            buttons.append(Button(label, SetWounds(fighter=fighter.id, left=count)))
    buttons += _ammo(view, fighter)
    if RollInjury(fighter=fighter.id).is_legal(view.battle):
        buttons.append(Button("🎲 A hit…", AskHit(fighter=fighter.id)))
        injury_die = InjuryDice(fighter=fighter.id, had=fighter.attacks_begun)
        buttons.append(Button("🎲 An Injury die", injury_die))
    buttons.append(Button("Back", requests.ShowFighter(fighter=fighter.id)))
    wounds = f"{plural(left, 'Wound')} left"
    state = " · ".join(dict.fromkeys((wounds, *remembered(view, fighter))))
    text = f"**{view.names.fighter(fighter.id)}**: {state}"
    return Message(shorten(text, 1500), controls=view.legal(buttons))


def hit_form(view: View, request: AskHit) -> Form:
    require_participant(view.reader)
    fighter = require_on_field(view.battle, request.fighter)
    fields = {"fighter": fighter.id, "had": fighter.attacks_begun}
    return Form(f"{view.names.plain_fighter(fighter.id)} is hit", PROFILE_BOXES, LoneHit, fields)

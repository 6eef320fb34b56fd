"""What a scenario adds to the Action phase's panel, and to a fighter's card."""

from collections.abc import Iterator

from bot.battles import requests
from bot.battles.display.pickers import buttons_for
from bot.battles.display.verbs import ESCAPE, scenario_verbs
from bot.battles.display.view import View
from bot.chat.message import Button
from rules.battle.relics import StandByRelic
from rules.engine.state import BattleFighter
from rules.parts import sentries
from rules.parts.counters import wounds_left
from rules.parts.leaving import Escape
from rules.parts.scope import Scope

MOST_VERBS = 7


def reminders(view: View) -> Iterator[str]:
    battle = view.battle
    if alert := sentries.alert(battle):
        name = view.names.short_fighter(alert[0].id)
        yield f"❗ {name} is alert: the next sentry raises the alarm."
    for note in Scope(battle).notes(battle.scenario.reminders):
        yield from view.text(note)


def action_controls(view: View) -> list[Button]:
    battle = view.battle
    escapes = (side.escape for side in battle.scenario.sides.values())
    at_once = any(escape and escape.at_once for escape in escapes)
    own = ((name, verb) for name, verb in scenario_verbs(view) if name != ESCAPE or at_once)
    controls = buttons_for(view, own)[:MOST_VERBS]  # the rest are on cards
    if wounds_left(battle):
        controls.append(Button("Target…", requests.ShowTarget()))
    if sentries.ActivateSentry().is_legal(battle):
        controls.append(Button("👁️ Sentry", sentries.ActivateSentry()))
    return controls


def fighter_buttons(view: View, fighter: BattleFighter) -> list[Button]:
    """Those that the reader cannot tap have still to be dropped."""
    who = (fighter.id,)
    own = ((verb.label, verb.on(fighter)) for _, verb in scenario_verbs(view))
    return [
        *(Button(label, action, spare=True) for label, action in own),
        Button("Not escaping", Escape(fighters=who, escaping=False)),
        Button("By the relic", StandByRelic(fighters=who), spare=True),
        Button("Not by the relic", StandByRelic(fighters=who, near=False)),
    ]

"""What a scenario adds to the Action phase's panel, and to a fighter's card."""

from collections.abc import Iterator

from bot.battles import requests
from bot.battles.display.pickers import buttons_for, to_credit
from bot.battles.display.verbs import ESCAPE, scenario_verbs
from bot.battles.display.view import View
from bot.chat.message import BUTTONS_IN_ROW, Button, in_a_row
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


def action_buttons(
    view: View, following: list[Button], usual: list[Button], onwards: list[Button]
) -> list[Button]:
    """Like goes with like, in a row of its own, as far as the panel's three rows allow."""
    own, watch = _own_buttons(view), _sentry_buttons(view)
    fits_a_row = len(usual + own) <= BUTTONS_IN_ROW
    if fits_a_row and not watch:
        rows = [following, usual + own, onwards]
    elif len(following + own + watch) <= BUTTONS_IN_ROW and not to_credit(view):
        rows = [following + own + watch, usual, onwards]
    elif fits_a_row and not following:  # a menu takes the third
        rows = [usual + own, watch + onwards]
    else:
        rows = [following + usual + own + watch + onwards]
    return [button for row in rows for button in in_a_row(row)]


def _own_buttons(view: View) -> list[Button]:
    battle = view.battle
    escapes = (side.escape for side in battle.scenario.sides.values())
    at_once = any(escape and escape.at_once for escape in escapes)
    own = ((name, verb) for name, verb in scenario_verbs(view) if name != ESCAPE or at_once)
    controls = buttons_for(view, own)[:MOST_VERBS]  # the rest are on cards
    if wounds_left(battle):
        controls.append(Button("Target…", requests.ShowTarget()))
    return controls


def _sentry_buttons(view: View) -> list[Button]:
    buttons = []
    if sentries.ActivateSentry().is_legal(view.battle):
        buttons.append(Button("👁️ Sentry", sentries.ActivateSentry()))
    if sentries.is_quiet(view.battle):
        buttons.append(Button("Spot or shot…", requests.ShowSentries()))
    return buttons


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

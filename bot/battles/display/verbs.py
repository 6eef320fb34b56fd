"""The things that can happen to a fighter on the table, each a button that asks who."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from bot.battles.display.view import View
from bot.chat.text import escape, shorten
from rules.battle.casualties import FleshWound, SeriouslyInjure, TakeOut
from rules.battle.nerve import Rally
from rules.battle.recovery import Recover
from rules.battle.relics import StandByRelic
from rules.engine.actions import FightersAction
from rules.engine.state import Battle, BattleFighter, State
from rules.parts.activation import Activate
from rules.parts.captives import FreeCaptive
from rules.parts.deeds import DoDeed, times_done
from rules.parts.leaving import Escape
from rules.parts.scope import Scope

TABLE_ROLLS = ("stood up", "recovery", "rallied")
ESCAPE, RELIC = "escape", "relic"


@dataclass(frozen=True)
class Verb:
    label: str
    question: str
    kind: type[FightersAction]
    fields: Mapping[str, Any] = field(default_factory=dict)
    seen: Callable[[BattleFighter], Mapping[str, Any]] = lambda _: {}
    """Fields that say how the fighter was, so that a double tap counts once."""
    hint: str = ""

    def on(self, fighter: BattleFighter) -> FightersAction:
        return self.kind(fighters=(fighter.id,), **self.fields, **self.seen(fighter))


_STEADIED = "They add 2 to their Cool checks this round."
_SHARED: Mapping[str, Verb] = {
    "out": Verb("Out", "Who is Out of Action?", TakeOut),
    "down": Verb("Down", "Who is Seriously Injured?", SeriouslyInjure, {"again": False}),
    "wound": Verb(
        "Flesh",
        "Who takes a Flesh Wound?",
        FleshWound,
        seen=lambda fighter: {"had": fighter.flesh_wounds},
    ),
    "stood up": Verb("🩹 Stood up", "Who stood up with a Flesh Wound?", Recover),
    "recovery": Verb(
        "💀 Out", "Who is Out of Action by a recovery roll?", TakeOut, {"in_recovery": True}
    ),
    RELIC: Verb("⛩️ Relic", 'Who is within 6" of their relic?', StandByRelic, hint=_STEADIED),
    "rallied": Verb("📣 Rallied", "Who rallied?", Rally),
}
CASUALTIES = [(name, _SHARED[name]) for name in ("out", "down", "wound")]


def verbs(view: View) -> dict[str, Verb]:
    return {**_SHARED, **dict(scenario_verbs(view))}


def scenario_verbs(view: View) -> Iterator[tuple[str, Verb]]:
    battle, scenario = view.battle, view.battle.scenario
    if rules := scenario.activation:
        notes = (line for note in Scope(battle).notes(rules.notes) for line in view.text(note))
        yield "activate", Verb(rules.button, rules.question, Activate, hint="\n".join(notes))
    for name in scenario.all_deeds:
        yield f"do {name}", _deed(battle, name)
    for captive in battle.gang(battle.attacker, State.CAPTIVE):
        needs = scenario.captives and scenario.captives.freed_on
        name = shorten(view.names.plain_fighter(captive.id), 14)
        hint = f'A Basic action within 1". It needs {needs}+.'
        fields = {"captive": captive.id}
        yield (
            f"free {captive.id}",
            Verb(f"🔓 Free {name}", "Who tries?", FreeCaptive, fields, hint=hint),
        )
    ways = [side.escape.where for side in scenario.sides.values() if side.escape]
    if ways:
        hint = escape(f"They can leave {' or '.join(dict.fromkeys(ways))}.")
        yield ESCAPE, Verb("🚪 Escape", "Who escapes?", Escape, hint=hint)


def _deed(battle: Battle, name: str) -> Verb:
    deed = battle.scenario.all_deeds[name]
    return Verb(
        f"⭐ {deed.label}",
        f"{deed.label}: who?",
        DoDeed,
        {"deed": name},
        seen=lambda fighter: {"had": times_done(battle, name, fighter.id)},
        hint=escape(deed.text),
    )

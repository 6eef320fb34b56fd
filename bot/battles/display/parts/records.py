"""The facts of a scenario's parts, in words."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bot.battles.display.names import Names
from bot.battles.display.parts.standing import ZONE_LETTERS
from bot.chat.text import escape, shorten
from bot.scenarios.summary.conditions import ANY_GANG, Wording
from rules.battle.carrying import LEAVING, has_route
from rules.battle.relics import NEAR_RELIC
from rules.engine import events as facts
from rules.engine.state import ALARM, ATTACKER, Battle, State
from rules.parts import activation, sentries, tiles, verdicts
from rules.parts.corrections import countable_deeds
from rules.parts.counters import DESTROYED, LIBERATORS, TARGET_WOUNDS
from rules.parts.hidden_contents import CONTENTS
from rules.parts.leaving import ESCAPING
from rules.parts.reinforcements import ARRIVALS
from rules.parts.scope import HOUSE_RULES
from rules.scenarios.instructions import Instruction
from rules.words import plural

LONGEST_ENDING = 300
HIDDEN = {"cache": "ammo", "empty": "nothing", "trapped": "a frag trap"}
_ALARMS = {
    "": "🤫 The alarm has not been raised",
    "sentry": "🚨 **The alarm is raised** by a sentry who spotted someone",
    "shot": "🚨 **The alarm is raised** by the shot",
    "priority": "🚨 **The alarm is raised**: the attacker's Priority die shows 1 or 2",
}
_QUIET_STEPS = {
    LEAVING: "🚪 Nothing more leaves",
    activation.SaveRoll.name: "🛡️ No armour save",
    "stash": "💰 The defender's Stash holds enough",  # only in battles of format 0001
}


def arrangement(contents: Iterable[str]) -> str:
    return ", ".join(f"{number}: {HIDDEN[each]}" for number, each in enumerate(contents, 1))


@dataclass(frozen=True)
class PartLines:
    battle: Battle
    names: Names

    def line(self, event: facts.Event) -> str | None:
        if isinstance(event, facts.Decided):
            return self._decision(event) or self._alarm(event) or self._result(event)
        return self._casket(event) or self._fighters(event) or self._deed(event)

    def objective(self, met: Sequence[int]) -> str:
        """Which of the scenario's own conditions ended the battle."""
        scenario = self.battle.scenario
        when = scenario.ending.when.only(met) if met else scenario.ending.when
        return escape(shorten(Wording(scenario, ANY_GANG).condition(when), LONGEST_ENDING))

    def quiet_step(self, name: str) -> str | None:
        """The record of a prompt whose answer leaves nothing else to tell."""
        for stage, steps in self.battle.scenario.stages.items():
            for place, step in enumerate(steps):
                if name == (step.name or f"{stage} {place}"):
                    return f"✅ Done: {escape(step.title or step.name or 'set up')}"
        return _QUIET_STEPS.get(name)

    def _decision(self, event: facts.Decided) -> str | None:
        gang = self.names.gang
        if step := self.battle.scenario.named_steps.get(event.topic):
            return self._answer(step, event)
        match event.topic, event.value, event.of:
            case topic, int(seat), _ if topic == ATTACKER:
                return f"⚔️ {gang(seat)} attack"
            case topic, str(names), _ if topic == HOUSE_RULES:
                return f"📜 House rules: {names.replace(',', ', ')}"
            case tiles.TILE, tile, number:
                return f"📦 Casket {number}: the {tile} tile"
            case tiles.ZONE, tile, int(seat):
                return f"🚩 Zone {ZONE_LETTERS[seat]}, the {tile} tile: {gang(seat)}"
        return None

    def _answer(self, step: Instruction, event: facts.Decided) -> str | None:
        about = escape(step.subject[0].upper() + step.subject[1:])
        about += "" if event.of is None else f", {self.names.gang(event.of)}"
        if step.pick:
            return f"🎯 {about}: {self.names.fighter(int(event.value))}"
        if event.by_roll:
            return None
        is_a_total = step.ask and step in self.battle.scenario.end_phase
        return f"🗺️ {about}: **{escape(str(event.value))}**{' in all' if is_a_total else ''}"

    def _alarm(self, event: facts.Decided) -> str | None:
        if event.topic == ALARM:
            return _ALARMS.get(str(event.value), "🚨 **The alarm is raised**")
        if event.topic == sentries.ALERT and event.of is not None:
            state = "**alert**, and Ready again" if event.value else "no longer alert"
            return f"❗ {self.names.fighter(event.of)}: {state}"
        return None

    def _result(self, event: facts.Decided) -> str | None:
        match event.topic, event.value, event.of:
            case verdicts.WINNER, winner, _:
                return f"🏆 {self.names.result(None if winner == verdicts.NOBODY else int(winner))}"
            case verdicts.CREDITS | verdicts.REPUTATION as resource, amount, int(seat):
                return f"💰 {resource.capitalize()} for {self.names.gang(seat)}: {amount}"
            case topic, str(contents), _ if topic == CONTENTS:
                return f"📦 What the caskets held: {arrangement(contents.split(','))}"
        return "💥 **The target is destroyed**" if event.topic == DESTROYED else None

    def _casket(self, event: facts.Event) -> str | None:
        gang, route = self.names.gang, has_route(self.battle)
        match event:
            case facts.ContentsHidden(seat):
                return f"🔒 {gang(seat)} have filled the caskets"
            case facts.CasketChanged(number, contents, was_hidden=True):
                resolve = ". Resolve it on the table" if contents == "trapped" else ""
                return f"📦 Casket {number} holds **{HIDDEN[contents]}**{resolve}"
            case facts.CasketMoved(number, None, False):
                place = "is not at the escape route" if route else "counts for nobody now"
                return f"📦 Casket {number} {place}"
            case facts.CasketMoved(number, int(seat), True, after_bottling=True):
                return (
                    f"⚠️ {gang(seat)} **claim casket {number}, though they have bottled "
                    "out**. That is right only if they claimed it before"
                )
            case facts.CasketMoved(number, int(seat), True):
                return f"📦 {gang(seat)} **claim casket {number}**"
            case facts.CasketMoved(number, int()) if route:
                return f"📦 Casket {number} is at the escape route, to be claimed in the End phase"
            case facts.CasketMoved(number, int(seat)):
                return f"📦 **Casket {number}** is in the zone of {gang(seat)}"
        return None

    def _fighters(self, event: facts.Event) -> str | None:
        who, rules = self.names.fighters, self.battle.scenario.activation
        match event:
            case facts.Drawn(purpose=ARRIVALS.key):
                return self._arrivals(event)
            case facts.Drawn(purpose=sentries.SENTRY.key):
                return f"👁️ A sentry activates: {who(event.drawn)}"
            case facts.Marked(mark, fighters, escaping) if mark == ESCAPING:
                plan = "to escape in the End phase" if escaping else "staying after all"
                return f"🚪 {who(fighters)}: {plan}"
            case facts.Marked(mark, fighters, near) if mark == NEAR_RELIC:
                return f"⛩️ {who(fighters)}: {'' if near else 'not '}by the relic this round"
            case facts.Returned(fighters, State.RESERVE):
                return f"🔁 {who(fighters)}: back in the Reinforcements deck, unhurt"
            case facts.StateChanged(fighters, State.OUT, "scenario") if (
                rules and rules.hit and rules.hit.drags_away
            ):
                return f"💀 {who(fighters)}: dragged into the dark, **Out of Action**"
        return None

    def _arrivals(self, draw: facts.Drawn) -> str:
        seat = draw.seat or 0
        rules = self.battle.rules_for(seat).reinforcements
        left = f", {len(draw.drawn)} left" if len(draw.drawn) < draw.due else ""
        both = all(side.reinforcements for side in self.battle.scenario.sides.values())
        whose = f" of {self.names.gang(seat)}" if both else ""
        where = f": place each {escape(rules.where)}" if rules else ""
        return f"👥 Reinforcements{whose}, {draw.due} due{left}{where}"

    def _deed(self, event: facts.Event) -> str | None:
        if isinstance(event, facts.Announced):
            return f"📍 {' '.join(self.names.filled(event.pieces))}"
        if not isinstance(event, facts.DeedsSet):
            return None
        who = self.names.fighter(event.fighter)
        if event.deed == TARGET_WOUNDS:
            return f"🎯 {who}: {plural(event.total, 'Wound')} on the target in all"
        if event.deed == LIBERATORS:
            return f"⭐ {who}: {plural(event.total, 'Captive')} freed in all"
        label = escape(countable_deeds(self.battle.scenario)[event.deed].label)
        times = {0: ", not after all", 1: ""}.get(event.total, f", {event.total} in all")
        return f"⭐ {who}: **{label}**{times}"

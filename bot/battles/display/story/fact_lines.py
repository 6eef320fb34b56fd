"""Facts in words, a line for each."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from bot.battles.display.names import Names
from bot.battles.display.parts.records import PartLines
from bot.battles.display.story.attack_lines import attack_line, rolls_line
from bot.battles.display.story.dice import roll_line, subject
from bot.battles.display.story.lines import Line
from bot.chat.text import escape
from bot.gangs.display import stat_text
from rules.attacks.shooting import NameTargets
from rules.battle.fleeing import INSPIRED
from rules.battle.nerve import FRIENDS
from rules.battle.recovery import ASSISTED
from rules.engine import events as facts
from rules.engine.secrets import public
from rules.engine.state import ACTION_PHASE, Battle, State, seat_of
from rules.game.purposes import label_of
from rules.gangs import Role
from rules.parts.harm import SettleResult
from rules.words import plural

_STATES = {
    State.UNAVAILABLE: "🏠 {who}: unavailable",
    State.HOME: "🏠 {who}: not in the crew",
    State.RESERVE: "🃏 Reinforcements deck of {gang}: {members}",
    State.STANDING: "🧍 {who}: standing",
    State.INJURED: "🩸 {who}: **Seriously Injured**",
    State.OUT: "💀 {who}: **Out of Action**",
    State.FLED: "🏃 {who}: **fled**",
    State.ESCAPED: "🚪 {who}: **escaped**",
    State.WITHDRAWN: "🐾 {who}: gone with the owner",
    State.CAPTIVE: "⛓️ {who}: held captive",
}
_STATES_BY_CAUSE = {
    (State.STANDING, "picked"): "👥 Crew of {gang}: {members}",
    (State.STANDING, "drawn"): "👥 Crew of {gang}, drawn at random: {members}",
    (State.STANDING, "joined"): "👥 Hired Guns of {gang}: {members}",
    (State.STANDING, "owner"): "🐾 {who}: with the owner",
    (State.STANDING, "reinforcement"): "👥 Arriving: {who}",
    (State.STANDING, "freed"): "🔓 {who}: **freed**, and Ready from next round",
    (State.STANDING, "recovery"): "🩹 {who}: back on their feet",
}
CONTENTS = {
    "closed": "closed",
    "opened": "opened",
    "cache": "ammo cache",
    "exhausted": "exhausted cache",
    "trapped": "trapped",
    "empty": "empty",
}
RESOURCES = {"xp": "XP", "credits": "credits", "reputation": "Reputation"}
_BOTTLING = {
    "none": "have not bottled out",
    "rolled": "**bottle out**",
    "chosen": "**bottle out by choice**",
}
_ENDINGS = {
    "wipe-out": "a gang has nobody left on the battlefield",
    "time": "that was the last round",
}
_QUIET_STEPS = {
    "end": "🎲 The gang's dice were rolled on the table",
    SettleResult.name: "✅ Applied: no harm is done",
    NameTargets.name: "💨 The Blast lands on nobody",
    "table": "✅ The table's dice are on record",
}


def _chain(event: facts.Event) -> tuple[str, int | None] | None:
    """The same for the rolls that share a line: those of one fighter in one attack."""
    if isinstance(event, facts.Rolled) and event.attack:
        return event.attack, event.fighter
    return None


@dataclass(frozen=True)
class FactLines:
    """Words a battle's facts. It reads nothing from `battle` that changes as it is played."""

    battle: Battle
    names: Names
    changes_gangs: bool

    def told(self, events: Iterable[facts.Event]) -> list[Line]:
        """What an action did. A roll speaks for what follows from it."""
        events = tuple(events)
        lines = self.each(e for e in events if not e.by_roll)
        if not lines and events and isinstance(events[0], facts.StepDone):
            name = events[0].step.partition(".")[0]
            return [Line(_QUIET_STEPS.get(name) or self._parts.quiet_step(name) or "✅ Done")]
        return lines

    def each(self, events: Iterable[facts.Event]) -> list[Line]:
        lines: list[Line] = []
        for chain, run in groupby(public(events), key=_chain):
            if chain:
                rolls = [each for each in run if isinstance(each, facts.Rolled)]
                lines.append(Line(rolls_line(self.names, rolls), "roll"))
                continue
            for event in run:
                line = self._line(event)
                # Cards chosen and cards drawn are told in the same words.
                if line and not (isinstance(event, facts.CardsTaken) and line in lines):
                    lines.append(line)
        return lines

    @property
    def _parts(self) -> PartLines:
        return PartLines(self.battle, self.names)

    def title(self, chance: facts.Chance) -> str:
        return subject(self.names, label_of(chance.purpose), chance)

    def _line(self, event: Any) -> Line | None:
        if isinstance(event, facts.Rolled):
            return Line(roll_line(self.names, label_of(event.purpose), event), "roll")
        if isinstance(event, facts.RoundBegan):
            return Line(f"Round {event.round}", "heading")
        text = (
            self._parts.line(event)
            or attack_line(self.names, event)
            or self._fighter_line(event)
            or self._gang_line(event)
            or self._battle_line(event)
            or self._mark_line(event)
        )
        return Line(text) if text else None

    def _fighter_line(self, event: facts.Event) -> str | None:
        name = self.names.fighter
        match event:
            case facts.StateChanged():
                return self._state_line(event)
            case facts.FleshWoundsSet(fighter, total):
                toughness = f", Toughness −{total}" if total else ""
                return f"🩹 {name(fighter)}: {plural(total, 'Flesh Wound')}{toughness}"
            case facts.NerveChanged(fighter, True):
                return f"😱 {name(fighter)}: **Broken**"
            case facts.NerveChanged(fighter, False):
                return f"📣 {name(fighter)}: no longer Broken"
            case facts.StatSet(fighter, stat, value, lasting):
                how_long = "from now on" if lasting and self.changes_gangs else "for this battle"
                return f"📝 {name(fighter)}: {stat_text(stat, value)} {how_long}"
            case facts.Credited(fighter, by):
                return f"🎯 {'Nobody' if by is None else name(by)} is credited with {name(fighter)}"
            case facts.InjuriesSet(fighter, injuries):
                return f"🩺 {name(fighter)}: {', '.join(injuries) or 'no Lasting Injury'}"
            case facts.FighterAdded(profile):
                return f"👥 {name(profile.id)} joins {self.names.gang(seat_of(profile.id))}"
            case facts.Awarded(resource, to, award):
                who = name(to) if resource == "xp" else self.names.gang(to)
                return f"⭐ {who}: {award.amount:+} {RESOURCES[resource]}"
            case facts.AwardWithdrawn(resource, to, award):
                who = name(to) if resource == "xp" else self.names.gang(to)
                lost = f"{award.amount:+} {RESOURCES[resource]} ({escape(award.reason)})"
                return f"⭐ {who}: no longer {lost}"
        return None

    def _state_line(self, event: facts.StateChanged) -> str:
        first = self.battle.fighters.get(event.fighters[0])
        template = _STATES_BY_CAUSE.get((event.state, event.cause), _STATES[event.state])
        if event.state is State.OUT and first and first.role is Role.VEHICLE:
            template = "💥 {who}: **wrecked**. Roll for its damage and its crew on the table"
        return template.format(
            who=self.names.fighters(event.fighters),
            members=", ".join(map(self.names.bare_fighter, event.fighters)),
            gang=self.names.gang(seat_of(event.fighters[0])),
        )

    def _gang_line(self, event: facts.Event) -> str | None:
        gang = self.names.gang
        match event:
            case facts.CrewPicked(seat):
                return f"🔒 {gang(seat)} have picked their crew"
            case facts.CardsAllowed():
                return f"🃏 Tactics, {gang(event.seat)}: {self._cards(event)}"
            case facts.CardsTaken(seat):
                return f"🔒 {gang(seat)} add to their secret hand: `/tactics hand` shows yours"
            case facts.CardPlayed(seat, card):
                return f"🃏 {gang(seat)} play **{self.names.card(seat, card)}** from their hand"
            case facts.OwnCardPlayed(seat, card):
                return f"🃏 {gang(seat)} play **{self.names.card(seat, card)}**"
            case facts.PriorityTaken(seat):
                return f"⏫ Priority to {gang(seat)}"
            case facts.BottlingSet(seat, bottling):
                return f"🍾 {gang(seat)} {_BOTTLING[bottling]}"
            case facts.GangNumberSet(seat, "stash", value):
                return f"💰 {gang(seat)} have {value} credits in their Stash"
            case facts.GangNumberSet(seat, "bottle_modifier", value):
                return f"🍾 {gang(seat)} add {value:+} to their Bottle rolls"
            case facts.GangFlagSet(seat, "means_to_bottle", value):
                return (
                    f"🍾 {gang(seat)} {'' if value else 'no longer '}mean to bottle out by choice"
                )
            case facts.GangFlagSet(seat, "fled_together", True):
                return f"🏃 {gang(seat)} flee the battlefield"
        return None

    @staticmethod
    def _cards(cards: facts.CardsAllowed) -> str:
        shares = (
            (cards.chosen, f"choose **{cards.chosen}**"),
            (cards.drawn, f"draw **{cards.drawn}** at random"),
            (cards.underdog, f"draw **{cards.underdog}** extra as the underdog"),
        )
        words = ", ".join(words for count, words in shares if count)
        cost = f" (crew cost {cards.crew_cost})" if cards.crew_cost else ""
        return f"{words or 'no cards'}{cost}"

    def _battle_line(self, event: facts.Event) -> str | None:
        match event:
            case facts.StepDone(step) if step == ACTION_PHASE:
                return "⏭️ **End phase**"
            case facts.CasketChanged(number, contents):
                return f"📦 Casket {number}: {CONTENTS[contents]}"
            case facts.CasketMoved(number, None, True):
                return f"📦 Casket {number} is removed from the battlefield"
            case facts.ForfeitSet(None):
                return "🏳️ The forfeit no longer stands"
            case facts.ForfeitSet(int(seat)):
                return f"🏳️ **{self.names.gang(seat)} forfeit**: they bottled out by choice and fled"
            case facts.Stopped(False, "objective", met):
                return f"🏁 **The battle is over**: {self._parts.objective(met)}"
            case facts.Stopped(early, why):
                return f"🏁 **The battle is over**: {'by agreement' if early else _ENDINGS[why]}"
            case facts.Resumed():
                return "▶️ **The battle goes on**: what ended it no longer stands"
            case facts.Closed(outcome):
                return (
                    "🏁 The tally stands" if outcome else "🛑 **Abandoned**: neither gang changes"
                )
        return None

    def _mark_line(self, event: facts.Event) -> str | None:
        if not isinstance(event, facts.Marked):
            return None
        who = self.names.fighters(event.fighters)
        return {
            INSPIRED: f"📣 Led by example, no roll needed: {who or 'nobody'}",
            ASSISTED: f"🤝 {who}: assisted",
            FRIENDS: f'🤝 {who}: {plural(event.value, "friend")} within 3"',
        }.get(event.mark)

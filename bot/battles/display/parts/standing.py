"""How the scenario stands, in as few words as the panel has room for."""

from collections.abc import Iterator

from bot.battles.display.view import View
from bot.chat.message import Button
from bot.chat.text import escape, listed
from rules.battle.carrying import has_route, held_by, left_behind, may_carry
from rules.battle.relics import has_relic, relic_bonus
from rules.engine.state import ALARM, ATTACKER, SEATS, Battle, BattleFighter, Casket, Seat, other
from rules.game.ending import EndEarly
from rules.parts.activation import effect_on
from rules.parts.counters import wounds_left
from rules.parts.leaving import ESCAPING, Leave
from rules.parts.scope import POINTS, Scope
from rules.parts.sentries import ALERT, is_quiet
from rules.parts.tiles import zones
from rules.scenarios.conditions import Term
from rules.words import plural

ZONE_LETTERS = "AB"
LONGEST = 300
END_HERE = Button("End here", EndEarly())


def is_looted(battle: Battle) -> bool:
    """Whether every casket has gone by the escape route, or been used up and removed."""
    return has_route(battle) and all(casket.removed for casket in battle.caskets.values())


def part_played(battle: Battle, seat: Seat) -> str:
    if battle.scenario.has_roles:
        return "" if battle.decided(ATTACKER) is None else battle.role(seat)
    return f"zone {ZONE_LETTERS[seat]}" if zones(battle) else ""


def badge(battle: Battle, seat: Seat) -> str:
    """What goes before a gang's name on the panel."""
    badges = {"attacker": "⚔️", "defender": "🛡️", "zone A": "🅰️", "zone B": "🅱️"}
    return badges.get(part_played(battle, seat), "")


def objective(view: View) -> str:
    battle = view.battle
    own = view.text(Scope(battle).fill(battle.scenario.standing))
    parts = [*_caskets(battle), *_points(battle), *_prizes(view), *_deeds(battle), *own]
    if battle.scenario.has_sentries:
        parts.append("🚨 Alarm" if battle.decided(ALARM) else "🤫 No alarm")
    return listed(parts, LONGEST, " · ")


def _count(battle: Battle, seat: Seat, name: str) -> int:
    return Scope(battle, seat).count(Term(name, "gang", name))


def _score(counts: list[int]) -> str:
    return " to ".join(map(str, counts))


def _caskets(battle: Battle) -> Iterator[str]:
    rules = battle.scenario.caskets
    held = [held_by(battle, seat) for seat in SEATS if may_carry(battle, seat)]
    if has_route(battle):
        waiting = 0 if battle.over else sum(len(Leave(seat).caskets(battle)) for seat in SEATS)
        at_route = f", {waiting} at the route" if waiting else ""
        yield f"📦 {_score(held)} claimed · {left_behind(battle)} left{at_route}"
    elif rules.carry_to:
        yield f"📦 Caskets {_score(held)}"
    elif rules.hidden:
        yield f"📦 {_count(battle, 0, 'ammo opened')} of {rules.hidden.ammo} ammo opened"


def _points(battle: Battle) -> Iterator[str]:
    if battle.scenario.points:
        label = "points" if battle.scenario.caskets.carry_to else "🎯 Points"
        yield f"{label} {_score([_count(battle, seat, POINTS) for seat in SEATS])}"


def _prizes(view: View) -> Iterator[str]:
    battle = view.battle
    if relics := [seat for seat in SEATS if battle.rules_for(seat).relic]:
        yield f"⛩️ {_relics(view, relics)}"
    if battle.scenario.target:
        left = wounds_left(battle)
        yield f"🎯 {plural(left, 'Wound')} left" if left else "🎯 Target destroyed"
    if battle.scenario.captives:
        freed, away = (_count(battle, battle.attacker, name) for name in ("freed", "rescued"))
        yield f"⛓️ {freed} freed, {away} away"


def _relics(view: View, owners: list[Seat]) -> str:
    defiled = [seat for seat in owners if not has_relic(view.battle, seat)]
    if 0 < len(defiled) < len(owners):
        return f"Relic of {view.names.short_gang(defiled[0])} **defiled**"
    relics = "Both relics" if len(owners) > 1 else "Relic"
    return f"{relics} **defiled**" if defiled else f"{relics} intact"


def _deeds(battle: Battle) -> Iterator[str]:
    for name, deed in battle.scenario.deeds.items():
        seats = [seat for seat in SEATS if battle.is_among(seat, deed.by)]
        counts = [len(battle.doers(name, seat)) for seat in seats]
        if any(counts) or any(Scope(battle, seat).holds(deed.when) for seat in seats):
            yield f"⭐ {escape(deed.label)}: {_score(counts)}"


def conditions(battle: Battle, fighter: BattleFighter) -> list[str]:
    """What the scenario has done to a fighter for now."""
    states = {
        "to escape": battle.mark(ESCAPING, fighter.id),
        "by the relic": relic_bonus(battle, fighter)[0],
        "alert": is_quiet(battle) and battle.decided(ALERT, fighter.id),
    }
    return [escape(effect_on(battle, fighter.id)), *(words for words, on in states.items() if on)]


def zone_of(view: View, seat: Seat) -> str:
    """As typed, for a button."""
    if zones(view.battle):
        return f"zone {ZONE_LETTERS[seat]}"
    return f"the zone of {view.names.plain_gangs[seat]}"


def casket_place(view: View, casket: Casket) -> str:
    """Where a casket is, if that is worth saying."""
    if casket.holder is None:
        return ""
    if not has_route(view.battle):
        return f"in {escape(zone_of(view, casket.holder))}"
    if casket.removed:
        return "claimed"
    if view.battle.sides[casket.holder].bottled:
        return "at the escape route, too late to claim"
    return "at the escape route"


def claim_label(view: View, seat: Seat, number: int) -> str:
    if not has_route(view.battle):
        return f"{number} is in {zone_of(view, seat)}"
    whose = f" of {view.names.plain_gangs[seat]}" if may_carry(view.battle, other(seat)) else ""
    return f"{number} is at the escape route{whose}"

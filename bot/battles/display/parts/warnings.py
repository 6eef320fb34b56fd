"""What a choice would cost. Each warning plays out what it warns of, so the two cannot differ."""

from bot.battles.display.view import View
from rules.battle.carrying import has_route, held_by, may_carry
from rules.engine.events import BottlingSet
from rules.engine.outcome import total
from rules.engine.state import Battle, Seat, State, other
from rules.game.foresight import after_fleeing, after_wiping_out
from rules.game.rewards import forecast
from rules.parts.scope import POINTS, Scope
from rules.parts.scoring import certain_verdict
from rules.scenarios.conditions import Term
from rules.words import plural

FEW_DEFENDERS = 3


def wipe_out_warning(view: View) -> str:
    battle, seat = view.battle, view.battle.defender
    few = len(battle.gang(seat, State.STANDING)) <= FEW_DEFENDERS
    if not battle.scenario.has_roles or not (few or battle.sides[seat].bottled):
        return ""
    for end in after_wiping_out(battle, seat):
        verdict = certain_verdict(end) if end.over else None
        if verdict is None or verdict.winner != seat:
            return ""
    gains = "claims no caskets" if has_route(battle) else "is not enough"
    return f"⚠️ Wiping out the defender {gains}: as things stand, they would win."


def cost_of_bottling(battle: Battle, seat: Seat) -> str:
    bottled = battle.copy()
    BottlingSet(seat, "chosen").apply(bottled)
    now, then = (
        total(forecast(each)[0].gangs[seat].reputation.awards) for each in (battle, bottled)
    )
    costs = {
        f"It costs {now - then} Reputation.": now > then,
        "You will claim no more caskets.": has_route(battle) and may_carry(battle, seat),
        "Your special objective will score no more.": any(
            row.until_bottled and battle.is_among(seat, row.to) for row in battle.scenario.points
        ),
    }
    sentences = [sentence for sentence, applies in costs.items() if applies]
    return " ".join([*sentences, cost_of_fleeing(battle, seat)]).strip()


def cost_of_fleeing(battle: Battle, seat: Seat) -> str:
    points = Term(POINTS, "enemy", POINTS)
    now, then = (Scope(each, seat).count(points) for each in (battle, after_fleeing(battle, seat)))
    if then <= now:
        return ""
    return f"If everyone fled now, your opponent would gain {plural(then - now, 'point')}."


def cost_of_forfeit(battle: Battle, seat: Seat) -> str:
    scenario, winner = battle.scenario, other(seat)
    caskets = held_by(after_fleeing(battle, seat), winner)
    loses_hidden = scenario.caskets.hidden and seat == battle.defender
    prizes = {
        f"takes every casket that counts ({caskets})": caskets,
        "opens all the ammo": loses_hidden,
        "defiles your relic": battle.rules_for(seat).relic,
        "destroys the target": scenario.target and seat == battle.defender,
        "frees every Captive": scenario.captives and seat == battle.defender,
    }
    who = f"the {battle.role(winner)}" if scenario.has_roles else "your opponent"
    return ", and ".join([f"{who} wins", *(prize for prize, won in prizes.items() if won)]) + "."

"""Looters, in words."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from bot.battles.display.names import Names
from bot.battles.display.pickers import verb_buttons
from bot.battles.display.prompts import stash_button
from bot.battles.display.view import Ask, Asks, Picture, Presenter, Verb, View
from bot.battles.maps.looters import draw_table
from bot.chat.message import Button, Control
from rules.battle.caskets import ClaimCaskets
from rules.engine.events import CasketMoved, Decided, Drawn, Event, Marked
from rules.engine.state import Battle, BattleFighter, Casket, Seat, State
from rules.game.foresight import after_wiping_out
from rules.game.rounds import Deployment
from rules.scenarios import looters
from rules.scenarios.looters import Escape, attacker, defender

FEW_DEFENDERS = 3


def _role(view: View, step: looters.ChooseRole) -> Ask:
    lines = ["The attacker picks up to 10 fighters and raids. The defender starts with 5 to 7."]
    return Ask("attack or defend?", lines, view.picks(step, lambda pick: str(pick).capitalize()))


def _battlefield(view: View, step: looters.ChooseBattlefield) -> Ask:
    lines = ["Set up the terrain. Only the Ash Wastes allow vehicles."]
    return Ask("pick the battlefield", lines, view.picks(step, str))


def _crew(view: View, seat: Seat) -> str:
    return view.names.bare_fighters((fighter.id for fighter in view.battle.on_field(seat)), 120)


def _defence(view: View, step: looters.DeployDefence) -> Ask:
    lines = [
        "Place 4 loot caskets anywhere, numbered 1 to 4.",
        f'Set up your whole crew within 3" of any of them: {_crew(view, step.seat)}.',
    ]
    return Ask("deploy the defence", lines, [view.usual(step, "We are deployed")])


def _escape_route(view: View, step: looters.ChooseEscapeRoute) -> Ask:
    lines = ["Your crew enters by this table edge, and the loot leaves by it."]
    return Ask(
        "pick the escape route", lines, view.picks(step, lambda edge: str(edge).capitalize())
    )


def _deployment(view: View, step: Deployment) -> Ask:
    battle = view.battle
    edge = battle.decided(looters.ESCAPE_ROUTE)
    raiders, locals_ = view.names.gang(attacker(battle)), view.names.gang(defender(battle))
    lines = [f'Set up within 6" of the {edge} edge.']
    if battle.terms.house_rule:
        lines = [
            f"{raiders} deploy as standard on the {edge} edge, and the defender opposite.",
            f'{locals_} then place 4 caskets within 2" of the middle line, 6" or more apart.',
        ]
    lines.append("Carry off more than is left, to win.")
    return Ask("deploy", lines, [view.usual(step, "Begin round 1")])


def _claims(view: View, step: looters.ClaimAndEscape) -> Ask:
    battle = view.battle
    caskets, fighters = step.caskets(battle), step.fighters(battle)
    claims = {number: ClaimCaskets(seat=step.seat, caskets=(number,)) for number in battle.caskets}
    buttons = [Button(f"Claim {n}", claim) for n, claim in claims.items() if claim.is_legal(battle)]
    lines = ['What is within 1" of the route can go.']
    if battle.sides[step.seat].bottled:
        lines = ['Fighters within 1" of the route can escape. No claims after bottling.']
    if caskets:
        lines.append(f"To be claimed: casket {', '.join(map(str, caskets))}.")
    if fighters:
        lines.append(f"To escape: {view.names.bare_fighters(fighters, 30)}.")
    done = view.usual(step, "Confirm" if caskets or fighters else "Nothing more leaves")
    buttons += [*verb_buttons(view, "escape"), replace(done, starts_row=True)]
    return Ask("claims and escapes", lines, buttons)


def _wiping_out_loses(battle: Battle) -> bool:
    seat = defender(battle)
    few = len(battle.gang(seat, State.STANDING)) <= FEW_DEFENDERS
    if not few and not battle.sides[seat].bottled:
        return False
    ends = after_wiping_out(battle, seat)
    return all(end.over and end.scenario.victory(end)[0] == seat for end in ends)


class LootersPresenter(Presenter):
    summary = (
        "The attacker picks up to 10 fighters and has to carry 4 caskets to the escape route. "
        "The defender starts with D3+4 at random, has home turf, and gets as many Reinforcements "
        "as the round number.\n"
        "The attacker wins only by claiming more caskets than are left: 2 each is a defender's "
        "win, and wiping the defender out claims nothing. An exhausted cache cannot be claimed, "
        "nor can anything once the attacker has bottled out.\n"
        "Each claimed casket takes D3×10 credits from the defender's Stash, and is 1 Reputation "
        "for whoever ends up with it. An attacker with none, or a defender who lost all, loses 2."
    )
    house_rule = "gangs deploy on opposite edges, with the caskets along the middle line"
    forfeit = "the attacker wins, and claims every casket that is not exhausted."
    asks: ClassVar[Asks] = {
        looters.ChooseRole: _role,
        looters.ChooseBattlefield: _battlefield,
        looters.DeployDefence: _defence,
        looters.ChooseEscapeRoute: _escape_route,
        Deployment: _deployment,
        looters.ClaimAndEscape: _claims,
    }
    verbs: ClassVar[Mapping[str, Verb]] = {"escape": Verb("🚪 Escape", "Who escapes?", Escape)}
    quiet_steps: ClassVar[Mapping[str, str]] = {
        looters.DeployDefence.name: "📦 The defender and the caskets are deployed",
        looters.ClaimAndEscape.name: "🚪 Nothing more leaves by the escape route",
        "stash": "💰 The defender's Stash holds enough",  # only in battles of format 0001
    }

    def terms(self, decisions: Mapping[str, int | str], players: Sequence[str]) -> list[str]:
        seat = decisions.get(looters.ATTACKER)
        roles = (
            "A roll-off decides who attacks" if seat is None else f"{players[int(seat)]} attacks"
        )
        return [roles, str(decisions.get(looters.BATTLEFIELD, ""))]

    def record(self, names: Names, event: Event) -> str | None:
        match event:
            case Decided(looters.ATTACKER, seat):
                return f"⚔️ {names.gang(int(seat))} attack"
            case Decided(looters.BATTLEFIELD, battlefield):
                return f"🗺️ The battlefield: {battlefield}"
            case Decided(looters.ESCAPE_ROUTE, edge):
                return f"🚪 The escape route is the **{edge}** edge"
            case Drawn(purpose=looters.REINFORCEMENTS.key):
                left = f", {len(event.drawn)} left" if len(event.drawn) < event.due else ""
                where = 'on an edge, over 6" from any enemy'
                return f"👥 Reinforcements, {event.due} due{left}: place each {where}"
            case Marked(looters.ESCAPING, fighters, escaping):
                plan = "to escape in the End phase" if escaping else "staying after all"
                return f"🚪 {names.fighters(fighters)}: {plan}"
            case CasketMoved(number, None, False):
                return f"📦 Casket {number} is not at the escape route"
            case CasketMoved(number, int(seat), True, after_bottling=True):
                return (
                    f"⚠️ {names.gang(seat)} **claim casket {number}, though they have bottled "
                    "out**. That is right only if they claimed it before"
                )
            case CasketMoved(number, int(seat), True):
                return f"📦 {names.gang(seat)} **claim casket {number}**"
            case CasketMoved(number, int()):
                return f"📦 Casket {number} is at the escape route, to be claimed in the End phase"
        return None

    def standing(self, view: View, seat: Seat) -> str:
        if view.battle.decided(looters.ATTACKER) is None:
            return ""
        return "attacker" if seat == attacker(view.battle) else "defender"

    def badge(self, view: View, seat: Seat) -> str:
        return {"attacker": "⚔️", "defender": "🛡️"}.get(self.standing(view, seat), "")

    def objective(self, view: View) -> str:
        battle = view.battle
        taken, left = looters.claimed(battle), looters.left_behind(battle)
        waiting = len(looters.ClaimAndEscape(attacker(battle)).caskets(battle))
        at_route = f", {waiting} at the route" if waiting and not battle.over else ""
        return f"📦 {taken} claimed · {left} left{at_route}"

    def condition(self, view: View, fighter: BattleFighter) -> str:
        return "to escape" if view.battle.mark(looters.ESCAPING, fighter.id) else ""

    def casket_place(self, view: View, casket: Casket) -> str:
        if casket.holder is None:
            return ""
        if casket.removed:
            return "claimed"
        too_late = view.battle.sides[casket.holder].bottled
        return "at the escape route" + ", too late to claim" * too_late

    def claim_label(self, view: View, seat: Seat, number: int) -> str:
        return f"{number} is at the escape route"

    def warning(self, view: View) -> str:
        if not _wiping_out_loses(view.battle):
            return ""
        return "⚠️ Wiping out the defender claims no caskets: as things stand, they would win."

    def tally(self, view: View) -> tuple[list[str], list[Control]]:
        battle = view.battle
        if (stash := battle.sides[defender(battle)].stash) is None or not looters.claimed(battle):
            return [], []
        lines = [f"Defender's Stash: {stash} credits."]
        if battle.forfeit is not None:
            lines.insert(0, f"By the forfeit, {looters.claimed(battle)} caskets are claimed.")
        return lines, [stash_button(view, defender(battle))]

    def caution(self, view: View, seat: Seat) -> str:
        return "Only if claimed before bottling out" if view.battle.sides[seat].bottled else ""

    def fighter_buttons(self, fighter: BattleFighter) -> list[Button]:
        return [
            Button("Escape", Escape(fighters=(fighter.id,))),
            Button("Not escaping", Escape(fighters=(fighter.id,), escaping=False)),
        ]

    def cost_of_bottling(self, view: View, seat: Seat) -> str:
        return "You will claim no more caskets." if seat == attacker(view.battle) else ""

    def picture(self, battle: Battle) -> Picture | None:
        edge = battle.decided(looters.ESCAPE_ROUTE)
        return (draw_table, (edge, battle.terms.house_rule)) if edge else None

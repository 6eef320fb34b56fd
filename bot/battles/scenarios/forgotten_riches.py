"""Forgotten Riches, in words."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from bot.battles.display.names import Names
from bot.battles.display.view import Ask, Asks, Picture, Presenter, Verb, View
from bot.battles.maps.forgotten_riches import draw_tiles
from bot.chat.message import Button, Control
from bot.chat.text import plural
from rules.engine.events import CasketMoved, Decided, Event, StateChanged
from rules.engine.outcome import total
from rules.engine.state import SEATS, Battle, BattleFighter, Casket, Seat, State
from rules.engine.steps import Pick
from rules.game.aftermath import last_gang
from rules.game.rounds import Deployment
from rules.scenarios import forgotten_riches as riches
from rules.scenarios import horrors

ZONE_LETTERS = "AB"


def _place_casket(view: View, step: riches.PlaceCasket) -> Ask:
    def label(pick: Pick) -> str:
        return "Any tile" if pick == riches.ANY_TILE else str(pick).capitalize()

    lines = ['On an empty tile, 6" or more from the others.']
    return Ask(f"place casket {step.number}", lines, view.picks(step, label))


def _zone(view: View, step: riches.ChooseZone) -> Ask:
    buttons = view.picks(step, lambda tile: str(tile).capitalize())
    return Ask("pick your deployment tile", ["Your opponent gets the other."], buttons)


def _deployment(view: View, step: Deployment) -> Ask:
    first = view.names.gang(int(view.battle.decisions[riches.FIRST_ZONE, None]))
    lines = [f"{first} first: set up on your own tile, within 3\" of the battlefield's edge."]
    if riches.touch(*riches.zones(view.battle)):
        lines.append('⚠️ The two tiles touch: nobody may be set up within 6" of an enemy.')
    lines.append("More caskets in your zone at the end wins.")
    return Ask("deploy", lines, [view.usual(step, "Begin round 1")])


def _hit(view: View, step: horrors.Hit, question: str, buttons: Sequence[Button]) -> Ask:
    victim = view.names.fighter(step.number)
    return Ask(question, [f"Something strikes {victim}: Strength 6, AP -1, Damage 2."], buttons)


def _wound(view: View, step: horrors.WoundRoll) -> Ask:
    assumed = step.options(view.battle)[0]
    buttons = view.picks(step, lambda t: f"Toughness {t}{' (assumed)' * (t == assumed)}")
    return _hit(view, step, "what Toughness, before Flesh Wounds?", buttons)


def _save(view: View, step: horrors.SaveRoll) -> Ask:
    buttons = view.picks(step, lambda s: "None, or 6+" if s == horrors.NO_SAVE else f"{s}+")
    return _hit(view, step, "what armour save, before AP?", buttons)


def _damage(view: View, step: horrors.TakeDamage) -> Ask:
    buttons = view.picks(
        step, lambda left: "3 or more" if left == 3 else plural(int(left), "Wound")
    )
    return _hit(view, step, "how many Wounds were left?", buttons)


def _company(view: View) -> str:
    return "Fighters who are down or Broken are no company." if view.battle.terms.house_rule else ""


class RichesPresenter(Presenter):
    summary = (
        "Two crews of 5 to 9 race for 5 caskets on seven tiles. A casket is secured if it ends the "
        "battle in your zone; until then it can be stolen. Caches and traps count for nothing.\n"
        'A fighter who activates more than 8" from everyone rolls for Horrors in the Dark.\n'
        "More caskets wins, for 2 Reputation; each is worth D6×10 credits; bottling out costs 1 "
        "Reputation. Points (1 an enemy out or fled, 2 a casket, D3 for the last gang standing) "
        "decide only which Leader gains 1 XP."
    )
    house_rule = "Seriously Injured and Broken fighters are no company against the Horrors"
    forfeit = "your opponent wins, and secures every casket that counts, yours too."
    asks: ClassVar[Asks] = {
        riches.PlaceCasket: _place_casket,
        riches.ChooseZone: _zone,
        Deployment: _deployment,
        horrors.WoundRoll: _wound,
        horrors.SaveRoll: _save,
        horrors.TakeDamage: _damage,
    }
    verbs: ClassVar[Mapping[str, Verb]] = {
        "horrors": Verb(
            "🕯️ Horrors", 'Who activates over 8" from everyone?', horrors.FaceHorrors, hint=_company
        )
    }
    action_verbs = ("horrors",)
    quiet_steps: ClassVar[Mapping[str, str]] = {horrors.SaveRoll.name: "🛡️ No armour save"}

    def terms(self, decisions: Mapping[str, int | str], players: Sequence[str]) -> list[str]:
        each = decisions.get(riches.CREW_ROLL) == riches.ONE_EACH
        return ["Each gang rolls its own crew size" if each else "One roll sets both crew sizes"]

    def record(self, names: Names, event: Event) -> str | None:
        match event:
            case Decided(riches.FIRST_TILE):
                return "🗺️ Take turns to lay the other six tiles around it, as on the map"
            case Decided(riches.TILE, tile, number):
                return f"📦 Casket {number}: the {tile} tile"
            case Decided(riches.ZONE, tile, int(seat)):
                return f"🚩 Zone {ZONE_LETTERS[seat]}, the {tile} tile: {names.gang(seat)}"
            case StateChanged(fighters, State.OUT, "scenario"):
                return f"💀 {names.fighters(fighters)}: dragged into the dark, **Out of Action**"
            case CasketMoved(number, None, False):
                return f"📦 Casket {number} counts for nobody now"
            case CasketMoved(number, int(seat)):
                return f"📦 **Casket {number}** is in the zone of {names.gang(seat)}"
        return None

    def standing(self, view: View, seat: Seat) -> str:
        return f"zone {ZONE_LETTERS[seat]}" if riches.zones(view.battle) else ""

    def badge(self, view: View, seat: Seat) -> str:
        return ("🅰️", "🅱️")[seat] if riches.zones(view.battle) else ""

    def objective(self, view: View) -> str:
        caskets = (str(riches.secured(view.battle, seat)) for seat in SEATS)
        points = (str(total(riches.points(view.battle, seat))) for seat in SEATS)
        return f"📦 Caskets {' to '.join(caskets)} · points {' to '.join(points)}"

    def condition(self, view: View, fighter: BattleFighter) -> str:
        roll = view.battle.mark(horrors.HORRORS, fighter.id)
        return horrors.RESULTS[roll] if 1 < roll < 6 else ""

    def casket_place(self, view: View, casket: Casket) -> str:
        return "" if casket.holder is None else f"in zone {ZONE_LETTERS[casket.holder]}"

    def claim_label(self, view: View, seat: Seat, number: int) -> str:
        return f"{number} is in zone {ZONE_LETTERS[seat]}"

    def tally(self, view: View) -> tuple[list[str], list[Control]]:
        battle, lines = view.battle, []
        if battle.forfeit is not None:
            lines.append("By the forfeit, they secure every casket that is not a cache or a trap.")
        if (last := last_gang(battle)) is not None:
            lines.append(f"{view.names.gang(last)} add D3 points as the last gang standing.")
        return lines, []

    def fighter_buttons(self, fighter: BattleFighter) -> list[Button]:
        return [Button("Horrors", horrors.FaceHorrors(fighters=(fighter.id,)))]

    def cost_of_bottling(self, view: View, seat: Seat) -> str:
        return "It costs 1 Reputation, and each fighter who flees is a point to your opponent."

    def cost_of_fleeing(self, view: View, seat: Seat) -> str:
        return "Each fighter who flees is a point to your opponent."

    def picture(self, battle: Battle) -> Picture | None:
        return draw_tiles, (riches.casket_tiles(battle), riches.zones(battle))

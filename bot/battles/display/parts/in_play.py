"""The prompts that a scenario's parts add to a round."""

from collections.abc import Iterator, Sequence

from bot.battles.display.parts.standing import END_HERE, is_looted
from bot.battles.display.pickers import credit_menu, verb_buttons
from bot.battles.display.verbs import ESCAPE
from bot.battles.display.view import Ask, Asks, View
from bot.chat.message import Button, Choice, Control, Menu
from bot.chat.text import escape
from rules.battle.carrying import ClaimCaskets, has_route, may_carry
from rules.battle.hits import WORST_SAVE
from rules.parts import activation
from rules.parts.captives import Struggle
from rules.parts.leaving import Leave
from rules.parts.reinforcements import ReturnCasualties
from rules.parts.sentries import MoveSentry
from rules.words import plural


def _leave(view: View, step: Leave) -> Ask:
    battle = view.battle
    claims = {number: ClaimCaskets(seat=step.seat, caskets=(number,)) for number in battle.caskets}
    controls: list[Control] = [
        Button(f"Claim {number}", claim)
        for number, claim in claims.items()
        if has_route(battle) and claim.is_legal(battle) and number not in step.caskets(battle)
    ]
    struggles = view.options(step.captives(battle))
    controls.append(Menu(Choice("⛓️ Who tries to break free?", "fighter", struggles), Struggle))
    controls += verb_buttons(view, ESCAPE) if step.escapes(battle) else []
    if is_looted(battle):
        controls.append(END_HERE)
    waiting = step.caskets(battle) or step.fighters(battle)
    done = view.usual(step, "Confirm" if waiting else "Nothing more leaves")
    title = (
        "claims and escapes"
        if has_route(battle) and may_carry(battle, step.seat)
        else "who escapes?"
    )
    return Ask(title, list(_leaving_lines(view, step)), [*controls, done._replace(starts_row=True)])


def _leaving_lines(view: View, step: Leave) -> Iterator[str]:
    battle, way = view.battle, view.battle.rules_for(step.seat).escape
    if way and step.escapes(battle):
        where = escape(way.where)
        too_late = has_route(battle) and battle.sides[step.seat].bottled
        if step.claimable(battle):
            yield f"What is {where} can go."
        else:
            yield f"Fighters {where} can escape.{' No claims after bottling.' * too_late}"
    if caskets := step.caskets(battle):
        yield f"To be claimed: casket {', '.join(map(str, caskets))}."
    if fighters := step.fighters(battle):
        yield f"To escape: {view.names.bare_fighters(fighters, 30)}."
    if step.captives(battle) and (rules := battle.scenario.captives):
        yield (
            f"A Captive can roll 2D6 + Strength: free on {rules.struggle_frees}+, "
            f"hurt on {rules.struggle_hurts} or less."
        )


def _return(view: View, step: ReturnCasualties) -> Ask:
    first, *_ = fallen = step.uncredited(view.battle)
    return Ask(
        "who took them out?",
        [f"The fallen go back into the deck. Nobody is credited with {len(fallen)} of them."],
        [
            credit_menu(view, first)._replace(spare=False),
            view.usual(step, "Return them as they are"),
        ],
    )


def _move_sentry(view: View, step: MoveSentry) -> Ask:
    title = f"move {view.names.short_fighter(step.number)}"
    return Ask(title, ["Then it looks around."], [view.usual(step, "Moved: roll its sight")])


def _hit(view: View, step: activation.HitStep, question: str, buttons: Sequence[Button]) -> Ask:
    hit, victim = step.hit, view.names.fighter(step.number)
    ap = f"AP {hit.ap}, " if hit.ap else ""
    profile = f"Strength {hit.strength}, {ap}Damage {hit.damage}"
    return Ask(question, [f"Something strikes {victim}: {profile}."], buttons)


def _wound(view: View, step: activation.WoundRoll) -> Ask:
    assumed = step.options(view.battle)[0]
    buttons = view.picks(step, lambda t: f"Toughness {t}{' (assumed)' if t == assumed else ''}")
    return _hit(view, step, "what Toughness, before Flesh Wounds?", buttons)


def _save(view: View, step: activation.SaveRoll) -> Ask:
    useless = WORST_SAVE + step.hit.ap + 1
    or_worse = " or worse" if useless < WORST_SAVE else ""
    none = f"None, or {useless}+{or_worse}" if step.hit.ap else "None"
    buttons = view.picks(
        step, lambda save: none if save == activation.NO_USEFUL_SAVE else f"{save}+"
    )
    return _hit(view, step, "what armour save, before AP?", buttons)


def _damage(view: View, step: activation.TakeDamage) -> Ask:
    plenty = step.hit.damage + 1
    buttons = view.picks(
        step, lambda left: f"{left} or more" if left == plenty else plural(int(left), "Wound")
    )
    return _hit(view, step, "how many Wounds were left?", buttons)


ASKS: Asks = {
    Leave: _leave,
    ReturnCasualties: _return,
    MoveSentry: _move_sentry,
    activation.WoundRoll: _wound,
    activation.SaveRoll: _save,
    activation.TakeDamage: _damage,
}

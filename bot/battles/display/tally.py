"""The final tally: the result as it stands, and the last chance to put it right."""

from collections.abc import Iterator
from itertools import islice

from bot.battles.correction_requests import AskStash
from bot.battles.display.parts.verdicts import verdict_controls, verdict_lines
from bot.battles.display.pickers import credit_menu
from bot.battles.display.view import Ask, Asks, View
from bot.chat.message import Button, Choice, Control, Menu, Option
from bot.chat.text import escape
from rules.battle.carrying import has_route, held_by
from rules.battle.casualties import uncredited
from rules.engine.state import SEATS, Battle, Seat, other
from rules.game.ending import SettleCaskets, StateStash, Tally
from rules.parts.reasons import reason_for
from rules.parts.scoring import certain_verdict, points_to_roll
from rules.parts.spoils import robs
from rules.words import plural


def _casket_holders(view: View) -> Menu:
    battle = view.battle
    options = [
        Option(
            f"Casket {number}: {'nobody' if seat is None else view.names.plain_gangs[seat]}",
            (number, seat),
            _caution(battle, seat),
        )
        for number in battle.caskets
        for seat in (*SEATS, None)
        if SettleCaskets(holders=((number, seat),)).is_legal(battle)
    ]
    return Menu(
        Choice("📦 Put a casket right", "holders", options, len(battle.caskets)), SettleCaskets
    )


def _caution(battle: Battle, seat: Seat | None) -> str:
    too_late = seat is not None and has_route(battle) and battle.sides[seat].bottled
    return "Only if claimed before bottling out" if too_late else ""


def stash_button(view: View, seat: Seat) -> Button:
    return Button(f"Stash of {view.names.plain_gangs[seat]}…", AskStash(seat=seat))


def _stash(view: View, step: StateStash) -> Ask:
    button = stash_button(view, step.seat)._replace(style="primary")
    return Ask(
        "what is in your Stash?",
        ["Say so before you confirm, since it caps what can be stolen."],
        [button],
    )


def result_line(view: View) -> str:
    if (verdict := certain_verdict(view.battle)) is None:
        return "**Too close to call**: the dice for points will decide."
    return f"**{view.names.result(verdict.winner)}**: {escape(verdict.reason)}."


def _still_to_come(view: View) -> Iterator[str]:
    battle = view.battle
    for seat in SEATS:
        gang = view.names.short_gang(seat)
        if battle.forfeit == other(seat) and (caskets := held_by(battle, seat)):
            yield f"By the forfeit, {gang} take {plural(caskets, 'casket')}."
        for row, times in points_to_roll(battle, seat):
            often = f" {times} times" if times > 1 else ""
            reason = escape(reason_for(battle.scenario, row))
            yield f"{gang} add {row.points} points{often}: {reason}."


def _tally(view: View, step: Tally) -> Ask:
    battle = view.battle
    lines = [result_line(view), *islice(_still_to_come(view), 4), *verdict_lines(view)]
    robbed = [s for s in SEATS if battle.sides[s].stash is not None and robs(battle, other(s))]
    lines += [
        f"Stash of {view.names.short_gang(s)}: {battle.sides[s].stash} credits." for s in robbed
    ]
    if unclaimed := uncredited(battle):
        lines.append(f"Nobody is credited with {len(unclaimed)} of the fallen.")
    controls: list[Control] = [
        *([_casket_holders(view)] if battle.forfeit is None else []),
        *(credit_menu(view, fighter) for fighter in unclaimed[:1]),
        view.usual(step, "Confirm the tally"),
        *(stash_button(view, seat) for seat in robbed),
        *verdict_controls(view),
    ]
    return Ask(
        "check the final tally", [*lines, "Confirming closes the battle for good."], controls
    )


ASKS: Asks = {StateStash: _stash, Tally: _tally}

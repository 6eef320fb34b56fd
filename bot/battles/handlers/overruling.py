"""Overruling a roll, from however much a player has given so far."""

import re

from bot.battles.context import BattleContext
from bot.battles.correction_requests import EnterDice
from bot.battles.display import overruling as display
from bot.battles.display.view import View
from bot.battles.handlers.play import open_view, play
from bot.chat.message import Reply
from bot.records.battles import Note
from rules.battle.purposes import LASTING_INJURY
from rules.engine.decide import require_participant
from rules.engine.events import Rolled
from rules.engine.overruling import TOO_LATE, Overrule
from rules.names import one_line
from rules.refusal import Refusal


async def enter_dice(context: BattleContext, request: EnterDice) -> Reply | None:
    view = await open_view(context)
    require_participant(view.reader)
    if not view.find_rolls():
        raise Refusal("No recent roll can be changed. /battle correct sets what one did.")
    roll = _find_roll(view, request.roll) if request.roll else None
    if roll is None or request.dice is None:
        return display.ask_dice(view, roll.key if roll else None)
    overrule = Overrule(roll=roll.key, dice=_read_dice(view, roll, request.dice))
    return await play(context, overrule, Note(one_line(request.reason or "") or None))


def _find_roll(view: View, key: str) -> Rolled:
    for roll in view.find_rolls():
        if roll.key == key:
            return roll
    raise Refusal(TOO_LATE)


def _read_dice(view: View, roll: Rolled, typed: str) -> tuple[int, ...]:
    if roll.sides > 9 and typed.strip().isdecimal():
        return (int(typed.strip()[:3]),)
    is_total = typed.strip() in ("11", "12")
    if is_total and roll.purpose != LASTING_INJURY.key:
        raise Refusal("That could be a total or two dice. Give each die, with a space: 5 6.")
    if re.search(r"[^0-9\s,;+\[\]]", typed):
        raise Refusal("Give each die as a number, such as 3 4.")
    return tuple(map(int, re.findall("[0-9]", typed)))

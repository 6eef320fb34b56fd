"""What bottling out, fleeing or stopping would cost, shown before it is done."""

from bot.battles import requests
from bot.battles.display.parts.warnings import cost_of_bottling, cost_of_fleeing, cost_of_forfeit
from bot.battles.display.view import BACK, View
from bot.chat.message import (
    Button,
    Message,
    Reply,
)
from rules.battle.bottling import BottleTest, MeanToBottle
from rules.battle.end_phase import BOTTLE, EndPhase
from rules.battle.fleeing import FleeTogether
from rules.engine.actions import Action, require_in_play
from rules.engine.agenda import prompt_id
from rules.engine.decide import require_participant, require_speaker
from rules.game.ending import Abandon, EndEarly
from rules.game.foresight import after_fleeing
from rules.game.play import Answer, due


def confirm_flight(view: View, request: requests.ConfirmFlight) -> Reply:
    """What fleeing costs, for each gang that the reader speaks for and that could."""
    require_participant(view.reader)
    battle, seats = view.battle, view.reader.speaks_for
    able = [seat for seat in seats if FleeTogether(seat=seat).is_legal(battle)]
    if not able:
        FleeTogether(seat=seats[0]).check(battle)
    lines = [
        "Every fighter leaves. Nobody earns XP for them, and only the Seriously Injured can still "
        "succumb. Engaged fighters first test Initiative on the table: record those who fail as "
        "Seriously Injured before you flee.",
        cost_of_fleeing(battle, able[0]),
    ]
    buttons = []
    for seat in able:
        buttons.append(
            Button(f"Flee: {view.names.plain_gangs[seat]}", FleeTogether(seat=seat), "danger")
        )
        if after_fleeing(battle, seat).forfeit == seat:
            lines.append(
                f"**By fleeing, {view.names.gang(seat)} forfeit**: {cost_of_forfeit(battle, seat)}"
            )
    return Message("\n".join(filter(None, lines)), controls=buttons)


def confirm_bottling(view: View, request: requests.ConfirmBottling) -> Reply:
    """What bottling out by choice costs for good, before it is done."""
    battle, seat = view.battle, request.seat
    require_speaker(view.reader, seat)
    require_in_play(battle)
    lines = [
        "Bottling out is for good: every End phase, your fighters take a Cool check or flee.",
        cost_of_bottling(battle, seat),
    ]
    action: Action = MeanToBottle(seat=seat)
    label = "Bottle out when a test is next due"
    if BottleTest.due(battle, seat) is None:
        lines.append("No test is due until one of your fighters is down or Out of Action.")
    elif EndPhase(seat) in due(battle):
        action = Answer(prompt=prompt_id(battle, EndPhase(seat)), picks=(BOTTLE,))
        label = "Bottle out"
    action.check(battle)
    if after_fleeing(battle, seat).forfeit == seat:
        lines.append(
            f"**Once any has fled and none is left, you forfeit**: {cost_of_forfeit(battle, seat)}"
        )
    return Message("\n".join(filter(None, lines)), controls=[Button(label, action, "danger")])


def confirm_stop(view: View, request: requests.ConfirmStop) -> Reply:
    buttons = [
        Button("End it here", EndEarly(), "danger"),
        Button("Abandon it", Abandon(), "danger"),
    ]
    return Message(
        "**End it here** goes to the final tally, and pays the rewards as usual.\n"
        "**Abandon it** closes the battle for good, and changes neither gang.",
        controls=[*view.legal(buttons), BACK],
    )

"""The result and the rewards of a battle whose players decide them."""

from collections.abc import Iterator

from bot.battles import requests
from bot.battles.display.view import Ask, Asks, View
from bot.chat.message import Button, Choice, Control, Form, Menu, Option, Reply, Text
from rules.engine.decide import require_participant
from rules.engine.state import SEATS
from rules.engine.steps import Pick
from rules.parts.verdicts import (
    CREDITS,
    NOBODY,
    REPUTATION,
    WINNER,
    NameWinner,
    SettleRewards,
    SettleWinner,
)


def _result(view: View, winner: Pick) -> str:
    return "A draw" if winner == NOBODY else f"{view.names.plain_gangs[int(winner)]} won"


def _winner(view: View, step: NameWinner) -> Ask:
    return Ask("who won?", [], view.picks(step, lambda winner: _result(view, winner)))


def verdict_lines(view: View) -> Iterator[str]:
    for seat in SEATS if view.battle.scenario.ending.players_decide else ():
        credits_, reputation = (
            view.battle.decided(each, seat) or 0 for each in (CREDITS, REPUTATION)
        )
        yield f"{view.names.short_gang(seat)}: {credits_} credits, {reputation} Reputation."


def verdict_controls(view: View) -> Iterator[Control]:
    if not view.battle.scenario.ending.players_decide:
        return
    for seat in SEATS:
        yield Button(f"Rewards of {view.names.plain_gangs[seat]}…", requests.AskRewards(seat=seat))
    results: list[Pick] = [*SEATS, NOBODY]
    options = [Option(_result(view, r), r) for r in results if r != view.battle.decided(WINNER)]
    yield Menu(Choice("Change the result", "winner", options), SettleWinner)


def rewards_form(view: View, request: requests.AskRewards) -> Reply:
    require_participant(view.reader)
    SettleRewards(seat=request.seat).check(view.battle)
    boxes = [
        Text(name.capitalize(), name, str(view.battle.decided(name, request.seat) or ""), hint)
        for name, hint in ((CREDITS, "Such as 40 or D6x10"), (REPUTATION, "Such as 2, -1 or D3"))
    ]
    title = f"Rewards of {view.names.plain_gangs[request.seat]}"
    return Form(title, boxes, SettleRewards, {"seat": request.seat})


ASKS: Asks = {NameWinner: _winner}

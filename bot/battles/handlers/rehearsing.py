"""Choosing which taps to rehearse, and when."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from bot.battles import plans
from bot.battles.attack_requests import Again, Fire
from bot.battles.context import BattleContext
from bot.battles.live_battle import LiveBattle
from bot.battles.rehearsals import Cue
from bot.chat.dispatch import dispatcher_of
from bot.chat.message import Button, Message
from rules.engine.decide import Agree
from rules.game.play import Answer
from rules.refusal import Refusal


def rehearse_later(context: BattleContext, live: LiveBattle, shown: Message) -> None:
    """Once the answer is out, rehearse the likely taps on a message that it holds."""
    context.afterwards.append(partial(_rehearse, context, live, shown))


async def _rehearse(context: BattleContext, live: LiveBattle, shown: Message) -> None:
    with suppress(Refusal):  # the battle has moved on
        for cue in _likely_taps(live, context.user, shown):
            await asyncio.sleep(0)  # a real tap goes first
            if dispatcher_of(context.interaction).is_busy:
                return
            context.referee.rehearsals.rehearse(live, cue)


def _likely_taps(live: LiveBattle, user: int, shown: Message) -> Iterator[Cue]:
    """Either player's on a blue button of the panel, and this player's on one that attacks."""
    players = {each.user for each in live.stored.players if each.user}
    for button in (each for each in shown.controls if isinstance(each, Button)):
        request = button.request
        if isinstance(request, Answer | Agree) and button.style == "primary":
            yield from (Cue(player, request, button.prompt) for player in players)
        elif isinstance(request, Fire | Again) and user in players:
            plan = plans.repeat(live.log.battle, request) if isinstance(request, Again) else request
            yield Cue(user, plans.attack(live.names.kit, plan), button.prompt)

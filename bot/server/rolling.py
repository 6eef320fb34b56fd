"""Free rolls, and the way back to the panel that they push up the screen."""

import secrets

from bot.battles.display.dice import throw_line
from bot.battles.handlers.play import repost
from bot.battles.live_battle import LiveBattle
from bot.chat.context import Context, Handlers
from bot.chat.message import Button, Message, Reply, spread_text
from rules import free_rolls
from rules.engine.actions import Request


class BackToBattle(Request, stored_as="BackToBattle"):
    """Post the channel's panel again."""


async def roll(context: Context, dice: str, reason: str | None) -> Reply:
    throw = free_rolls.roll(dice, lambda sides: secrets.randbelow(sides) + 1)
    latest = await context.referee.look(context.channel)
    in_battle = isinstance(latest, LiveBattle) and not latest.log.battle.closed
    controls = [Button("Back to the battle", BackToBattle())] if in_battle else []
    return spread_text([throw_line(throw, reason)], Message(controls=controls, public=True))


async def back_to_battle(context: Context, request: BackToBattle) -> None:
    await repost(context)


HANDLERS: Handlers = {BackToBattle: back_to_battle}

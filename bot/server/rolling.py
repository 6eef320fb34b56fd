"""Free rolls, and the way back to the panel that they push up the screen."""

from bot.battles.context import BattleContext
from bot.battles.display.story.dice import throw_lines
from bot.battles.live_battle import LiveBattle
from bot.battles.requests import RepostPanel
from bot.chat.message import Button, Message, Reply, spread_text
from bot.chat.public_dice import roll_die
from bot.server.requests import Roll
from rules import free_rolls


async def roll(context: BattleContext, request: Roll) -> Reply:
    throws, typed_reason = free_rolls.roll_all(request.dice, roll_die)
    reason = "; ".join(filter(None, (typed_reason, request.reason)))
    latest = await context.referee.look(context.channel)
    in_battle = isinstance(latest, LiveBattle) and not latest.log.battle.closed
    controls = [Button("Back to the battle", RepostPanel())] if in_battle else []
    return spread_text(throw_lines(throws, reason), Message(controls=controls, public=True))

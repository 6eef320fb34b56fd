"""Playing an action of the rules."""

from bot.battles.context import BattleContext
from bot.battles.display import fighter_card
from bot.battles.display.view import View
from bot.battles.posting import News
from bot.chat.message import Reply
from bot.records.battles import Note
from rules.battle.assumptions import Assumed, UsesStat
from rules.engine.actions import Request
from rules.refusal import Refusal


async def play(context: BattleContext, request: Request, note: Note | None = None) -> Reply | None:
    """Commit an action, then tell the channel."""
    async with context.referee.hold(context.channel) as latest, context.responder.lane:
        live = context.enter(latest)
        actor = await context.actor(live)
        news = News(context)
        try:
            await context.referee.act(
                live,
                actor,
                request,
                context.stamp,
                context.writer,
                prompt=context.prompt,
                note=note,
                prepare=news.prepare,
            )
        except Assumed as assumed:
            assert isinstance(request, UsesStat)
            return fighter_card.settle_assumption(live.view(actor), assumed, request)
        except Refusal:
            if live.unshown:  # the player may be repeating something that they never saw happen
                await news.post(live)
            raise
        await news.post(live)
    return None


async def open_view(context: BattleContext) -> View:
    view = await context.view()
    if view.battle.closed:
        raise Refusal("That battle is closed for good. /rewards shows how it ended.")
    return view

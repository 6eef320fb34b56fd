"""Playing an action of the rules."""

from bot.battles.context import BattleContext
from bot.battles.display import fighter_card
from bot.battles.display.view import View
from bot.battles.handlers.rehearsing import rehearse_later
from bot.battles.live_battle import LiveBattle
from bot.battles.posting import News, post_news
from bot.battles.rehearsals import Cue
from bot.battles.wording import Worded
from bot.chat.message import Reply
from bot.records.battles import Note
from rules.battle.assumptions import Assumed, UsesStat
from rules.engine.actions import Request
from rules.engine.log import Log
from rules.refusal import Refusal


async def play(context: BattleContext, request: Request, note: Note | None = None) -> Reply | None:
    """Commit an action, then tell the channel."""
    async with context.referee.hold(context.channel) as latest, context.responder.lane:
        live = context.enter(latest)
        note = note or live.note_for(request)
        cue = Cue(context.user, request, context.prompt)
        if rehearsal := context.referee.rehearsals.take(live, cue):
            await _carry_out(context, live, rehearsal.log, note, rehearsal.worded)
            return None
        actor = await context.actor(live)
        try:
            log = await context.referee.decide(live, actor, request, context.at, context.prompt)
        except Assumed as assumed:
            assert isinstance(request, UsesStat)
            return fighter_card.settle_assumption(live.view(actor), assumed, request)
        except Refusal:
            if live.unshown:  # the player may be repeating something that they never saw happen
                await post_news(context, live)
            raise
        await _carry_out(context, live, log, note)
    return None


async def _carry_out(
    context: BattleContext, live: LiveBattle, log: Log, note: Note, worded: Worded | None = None
) -> None:
    news = News(context, worded)
    prepare = None if worded else news.prepare
    await context.referee.commit(live, log, context.stamp, note, context.writer, prepare)
    if panel := await news.post(live):
        rehearse_later(context, live, panel)


async def open_view(context: BattleContext) -> View:
    view = await context.view()
    if view.battle.closed:
        raise Refusal("That battle is closed for good. /rewards shows how it ended.")
    return view

"""Stating a Stash at the final tally."""

from bot.battles.context import BattleContext
from bot.battles.correction_requests import AskStash, EnterStash
from bot.battles.handlers.play import open_view, play
from bot.chat.amounts import read_amount
from bot.chat.message import Form, Reply
from bot.gangs.display import amount_box, winnings
from bot.records.gangs import StashOffer
from bot.storage.gangs import stash_offer
from rules.engine.decide import require_speaker
from rules.game.ending import SettleStash


async def ask_stash(context: BattleContext, request: AskStash) -> Reply:
    view = await open_view(context)
    require_speaker(view.reader, request.seat)
    label, stash = "Credits, before these rewards", view.battle.sides[request.seat].stash
    if stash is None:
        offer = await _offer(context, request)
        label, stash = f"Credits ({winnings(offer)})", offer.figure
    box = amount_box(label, "stash", stash)._replace(required=True)
    title = f"Stash of {view.names.plain_gangs[request.seat]}"
    return Form(title, [box], EnterStash, {"seat": request.seat, "shown": stash})


async def _offer(context: BattleContext, request: AskStash) -> StashOffer:
    gang = context.live and context.live.stored.players[request.seat].gang_id
    if not gang:
        return StashOffer(0, 0)
    async with context.database.read() as connection:
        return await stash_offer(connection, gang)


async def enter_stash(context: BattleContext, request: EnterStash) -> Reply | None:
    stash = read_amount(request.stash, request.shown, "stash")
    return await play(context, SettleStash(seat=request.seat, stash=stash))

"""Issuing a challenge."""

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.battles.context import BattleContext
from bot.battles.display import challenge as display
from bot.battles.handlers.accepting import begin_practice
from bot.battles.handlers.challenges import (
    close_challenge,
    post_challenge,
)
from bot.battles.live_battle import LiveBattle
from bot.battles.posting import post_news
from bot.battles.referee import Latest
from bot.battles.start_requests import Invitation
from bot.battles.terms import Offer
from bot.chat.message import Message
from bot.chat.previews import with_previews_hint
from bot.gangs import access, saved_gangs
from bot.gangs.books.notices import notice
from bot.gangs.handlers import fetch, owned_by
from bot.records.battles import Player, StoredBattle
from bot.records.gangs import SavedGang
from bot.storage import battles
from bot.storage.servers import load_settings
from rules.battle.mustering import require_crew
from rules.refusal import Refusal

GIVES_WAY_AFTER = 3 * 24 * 60 * 60


async def issue(context: BattleContext, offer: Offer) -> None:
    async with context.referee.hold(context.channel) as latest:
        lapsed = _require_vacant(context, latest)
        async with context.transaction() as connection:
            if offer.invitation.gang:
                saved = await access.reach(connection, context, offer.invitation.gang)
            else:
                saved = saved_gangs.pick(await saved_gangs.provide(connection, context.owner), None)
            _require_fit(saved, offer.invitation)
            practice = offer.invitation.opponent == saved.owner.user
            if lapsed:
                await battles.delete_challenge(connection, lapsed.id)
            battle = await _open(context, connection, offer, saved)
            if practice:
                live = await begin_practice(context, connection, battle, saved)
        context.battle = battle.id
        context.referee.remember(context.channel, live if practice else battle)
        if lapsed:
            line = "⌛ The last challenge here went unanswered for three days, and has lapsed"
            await close_challenge(context, lapsed, line)
        if saved.owner != context.owner:
            await context.reply(notice(context, saved, "issued this challenge for"))
        if practice:
            await context.reply(
                with_previews_hint(Message(display.challenge_record(battle), public=True))
            )
            await post_news(context, live)
        else:
            await post_challenge(context, battle, ping=True)


async def require_able(context: BattleContext, invitation: Invitation) -> None:
    """Refuse what `issue` would, before a form is filled in for nothing."""
    _require_vacant(context, await context.referee.look(context.channel))
    if invitation.gang:
        _require_fit(await fetch(context, invitation.gang), invitation)
    elif owned := await owned_by(context):
        _require_fit(saved_gangs.pick(owned, None), invitation)


def _require_fit(saved: SavedGang, invitation: Invitation) -> None:
    require_crew(saved.gang)
    if invitation.opponent != saved.owner.user and not invitation.friendly:
        saved_gangs.require_free(saved)


def _require_vacant(context: BattleContext, latest: Latest) -> StoredBattle | None:
    """Refuse a second battle. Returns a challenge so old that a new one replaces it."""
    if isinstance(latest, StoredBattle) and context.at - latest.created_at >= GIVES_WAY_AFTER:
        return latest
    if latest is not None and not (isinstance(latest, LiveBattle) and latest.log.battle.closed):
        raise Refusal(
            "This channel already has a battle or a challenge: see /battle status. "
            "For another, use a different channel or a thread."
        )
    return None


async def _open(
    context: BattleContext, connection: AsyncConnection, offer: Offer, saved: SavedGang
) -> StoredBattle:
    terms = offer.terms(await load_settings(connection, context.owner.server))
    players = Player(saved.owner.user, saved.id), Player(offer.invitation.opponent, offer.against)
    battle = StoredBattle(
        0,
        context.owner.server,
        context.channel,
        terms,
        battles.new_seed(),
        context.at,
        players,
    )
    battle.id = await battles.insert_challenge(connection, battle)
    return battle

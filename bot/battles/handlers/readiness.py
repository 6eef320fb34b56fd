"""Bringing a gang's Stash and absences up to date while a challenge is open."""

from bot.battles import requests
from bot.battles.context import BattleContext
from bot.battles.display import challenge as display
from bot.battles.handlers.challenges import (
    chosen,
    open_challenge,
    post_challenge,
    require_invited,
    shown_gangs,
)
from bot.chat.amounts import read_amount
from bot.chat.message import Reply
from bot.gangs import access, saved_gangs
from bot.gangs.fighter_keys import absences_digest, digest, fighter_key
from bot.gangs.handlers import owned_by
from bot.records.battles import StoredBattle
from bot.records.gangs import Owner
from rules.campaign.edits import with_absences
from rules.gangs import Fighter, Gang
from rules.refusal import Refusal


async def show_readiness(context: BattleContext, request: requests.ShowReadiness) -> Reply:
    battle = open_challenge(context, await context.referee.look(context.channel))
    challenger = battle.players[0]
    if context.user != challenger.user:
        require_invited(context, battle)
    if not (owned := await owned_by(context)):
        raise Refusal("You have no gang yet. Accept to be given one, or use /gang import first.")
    picked = challenger.gang_id if context.user == challenger.user else request.gang
    saved = chosen(owned, battle, picked)
    if saved is None:
        return display.which_gang(owned, requests.ShowReadiness)
    return display.readiness_form(saved, context.stamp.interaction)


async def set_readiness(context: BattleContext, request: requests.SetReadiness) -> None:
    async with context.referee.hold(context.channel) as latest:
        battle = open_challenge(context, latest)
        async with context.transaction() as connection:
            saved = await saved_gangs.fetch(connection, context.owner, request.gang)
            await saved_gangs.count_once(connection, saved.id, request.form, request.stash)
            stash = saved.gang.credits
            if request.stash is not None:
                stash = read_amount(request.stash, stash, "stash")
            fighters = _with_picked_absences(saved.gang, request)
            gang = saved.gang.model_copy(update={"fighters": fighters, "credits": stash})
            cause = context.cause("Edited")
            await access.require_no_escape(connection, context, saved, gang, cause)
            await saved_gangs.save(connection, saved, gang, cause)
        await post_challenge(context, battle)


def _with_picked_absences(gang: Gang, request: requests.SetReadiness) -> tuple[Fighter, ...]:
    """The menu does not say which picks are new, so they count only if it was up to date."""
    picked = digest(request.absent)
    current = absences_digest(gang)
    if picked in (request.seen, current):
        return gang.fighters
    if request.seen != current:
        raise Refusal(
            "The absences of {name} have changed since you opened that form, so nothing was "
            "saved. Open it again.",
            name=gang.name,
        )
    absent = [each.name for each in gang.fighters if fighter_key(each) in request.absent]
    return with_absences(gang, absent)


async def ask_opening_stash(context: BattleContext, request: requests.AskOpeningStash) -> Reply:
    battle = open_challenge(context, await context.referee.look(context.channel))
    owner = await _speaking_for(context, battle, request.gang)
    async with context.database.read() as connection:
        saved = await saved_gangs.fetch(connection, owner, request.gang)
    return display.stash_form(saved, saved_gangs.require_unstated(saved), accept=request.accept)


async def set_opening_stash(context: BattleContext, request: requests.SetOpeningStash) -> None:
    async with context.referee.hold(context.channel) as latest:
        battle = open_challenge(context, latest)
        owner = await _speaking_for(context, battle, request.gang)
        async with context.transaction() as connection:
            saved = await saved_gangs.fetch(connection, owner, request.gang)
            await saved_gangs.state_stash(
                connection, saved, request.stash, context.user, context.at
            )
        await post_challenge(context, battle)


async def _speaking_for(context: BattleContext, battle: StoredBattle, gang: int) -> Owner:
    """Whose gang it is: the caller's own, or for an arbitrator one that the challenge shows."""
    async with context.database.read() as connection:
        shown = await shown_gangs(connection, battle)
    owner = next((owner for owner, saved in shown.items() if saved.id == gang), context.owner)
    playing = any(player.user == context.user for player in battle.players)
    if owner != context.owner and (playing or not await context.is_arbitrator()):
        raise Refusal(
            "Only a gang's player, or an arbitrator who is not playing, states its Stash."
        )
    return owner

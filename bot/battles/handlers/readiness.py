"""Bringing a gang's Stash and absences up to date while a challenge is open."""

from bot.battles import requests
from bot.battles.display import challenge as display
from bot.battles.handlers.challenges import (
    chosen,
    open_challenge,
    post_challenge,
    require_invited,
    shown_gangs,
)
from bot.chat.amounts import read_amount
from bot.chat.context import Call, Handlers
from bot.chat.message import Reply
from bot.gangs import saved_gangs
from bot.gangs.handlers import owned_by
from bot.storage.battles import StoredBattle
from bot.storage.gangs import Owner
from rules.campaign.edits import with_absences
from rules.gangs import Fighter, Gang
from rules.refusal import Refusal


async def show_readiness(call: Call, request: requests.ShowReadiness) -> Reply:
    battle = open_challenge(call, await call.referee.look(call.channel))
    challenger = battle.players[0]
    if call.user != challenger.user:
        require_invited(call, battle)
    if not (owned := await owned_by(call)):
        raise Refusal("You have no gang yet. Accept to be given one, or use /gang import first.")
    saved = chosen(owned, challenger.gang_id if call.user == challenger.user else request.gang)
    if saved is None:
        return display.which_gang(owned, requests.ShowReadiness)
    return display.readiness_form(saved, call.stamp.interaction)


async def set_readiness(call: Call, request: requests.SetReadiness) -> None:
    async with call.referee.hold(call.channel) as latest:
        battle = open_challenge(call, latest)
        async with call.transaction() as connection:
            saved = await saved_gangs.fetch(connection, call.owner, request.gang)
            await saved_gangs.count_once(connection, saved.id, request.form, request.stash)
            stash = saved.gang.credits
            if request.stash is not None:
                stash = read_amount(request.stash, stash, "stash")
            fighters = _with_picked_absences(saved.gang, request)
            gang = saved.gang.model_copy(update={"fighters": fighters, "credits": stash})
            await saved_gangs.save(connection, call.owner, saved, gang, "Edited", call.stamp.at)
        await post_challenge(call, battle)


def _with_picked_absences(gang: Gang, request: requests.SetReadiness) -> tuple[Fighter, ...]:
    """The menu does not say which picks are new, so they count only if it was up to date."""
    picked = saved_gangs.digest(request.absent)
    current = saved_gangs.digest(map(saved_gangs.handle, saved_gangs.absentees(gang)))
    if picked in (request.seen, current):
        return gang.fighters
    if request.seen != current:
        raise Refusal(
            "The absences of {name} have changed since you opened that form, so nothing was "
            "saved. Open it again.",
            name=gang.name,
        )
    absent = [each.name for each in gang.fighters if saved_gangs.handle(each) in request.absent]
    return with_absences(gang, absent)


async def ask_opening_stash(call: Call, request: requests.AskOpeningStash) -> Reply:
    battle = open_challenge(call, await call.referee.look(call.channel))
    owner = await _speaking_for(call, battle, request.gang)
    async with call.database.read() as connection:
        saved = await saved_gangs.fetch(connection, owner, request.gang)
    return display.stash_form(saved, saved_gangs.require_unstated(saved), accept=request.accept)


async def set_opening_stash(call: Call, request: requests.SetOpeningStash) -> None:
    async with call.referee.hold(call.channel) as latest:
        battle = open_challenge(call, latest)
        owner = await _speaking_for(call, battle, request.gang)
        async with call.transaction() as connection:
            saved = await saved_gangs.fetch(connection, owner, request.gang)
            await saved_gangs.state_stash(connection, owner, saved, request.stash, call.stamp.at)
        await post_challenge(call, battle)


async def _speaking_for(call: Call, battle: StoredBattle, gang: int) -> Owner:
    """Whose gang it is: the caller's own, or for an arbitrator one that the challenge shows."""
    async with call.database.read() as connection:
        shown = await shown_gangs(connection, battle)
    owner = next((owner for owner, saved in shown.items() if saved.id == gang), call.owner)
    playing = any(player.user == call.user for player in battle.players)
    if owner != call.owner and (playing or not await call.is_arbitrator()):
        raise Refusal(
            "Only a gang's player, or an arbitrator who is not playing, states its Stash."
        )
    return owner


HANDLERS: Handlers = {
    requests.ShowReadiness: show_readiness,
    requests.SetReadiness: set_readiness,
    requests.AskOpeningStash: ask_opening_stash,
    requests.SetOpeningStash: set_opening_stash,
}

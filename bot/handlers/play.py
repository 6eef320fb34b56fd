"""Actions in a battle, and the views of it."""

from collections.abc import Callable
from typing import Any

import discord

from bot import requests
from bot.call import Call
from bot.delivery import deliver, draw
from bot.display import fighter_card, screens
from bot.display.message import Message, Reply, spread_text
from bot.display.panel import panel, waiting
from bot.display.rewards import expected_rewards, final_rewards
from bot.display.view import View
from bot.handlers.challenges import call_off, post_challenge
from bot.matching import meant, only
from bot.referee import Latest
from bot.sitting import Sitting
from bot.storage.battles import Note, StoredBattle, open_channels
from rules.actions import Request, require_begun
from rules.battle import SEATS
from rules.decide import Actor
from rules.ending import Abandon
from rules.refusal import Refusal
from rules.stats import Assumed, StatRoll

_SCREENS: dict[type[Request], Callable[[View, Any], Reply]] = {
    requests.ShowPanel: lambda view, _: panel(view, waiting(view)),
    requests.ShowMore: screens.more,
    requests.ShowCaskets: screens.caskets,
    requests.ShowHand: screens.hand,
    requests.AskPicks: screens.ask_picks,
    requests.AskStash: screens.ask_stash,
    requests.Confirm: screens.confirm,
    requests.ConfirmStop: screens.confirm_stop,
    requests.ShowFighter: fighter_card.fighter_card,
    requests.ShowAssumed: fighter_card.assumed_numbers,
    requests.AskStats: fighter_card.ask_stats,
}


async def play(call: Call, request: Request, note: Note | None = None) -> Reply | None:
    """Commit an action, then tell the channel."""
    async with call.referee.hold(call.channel) as latest:
        sitting = call.sit_at(latest)
        actor = await call.actor(sitting)
        try:
            await call.referee.act(
                sitting, actor, request, call.stamp, prompt=call.prompt, note=note
            )
        except Assumed as assumed:
            assert isinstance(request, StatRoll)
            return fighter_card.settle_assumption(sitting.view(actor), assumed, request)
        except Refusal:
            if sitting.unshown:  # the player may be repeating something that they never saw happen
                await deliver(call, sitting)
            raise
        call.saved = True
        await deliver(call, sitting)
    return None


async def open_view(call: Call) -> View:
    view = await call.view()
    if view.battle.closed:
        raise Refusal("That battle is closed for good. /rewards shows how it ended.")
    return view


async def show(call: Call, request: requests.Screen) -> Reply:
    return _SCREENS[type(request)](await open_view(call), request)


async def show_map(call: Call, request: requests.ShowMap) -> Reply:
    view = await call.view()
    if (picture := view.presenter.picture(view.battle)) is None:
        raise Refusal("There is no map yet. It comes with deployment.")
    return Message(files=[await draw(picture)])


async def show_rewards(call: Call, request: requests.ShowRewards) -> Reply:
    view = await call.view()
    if view.battle.outcome:
        return final_rewards(view, view.battle.outcome)
    if view.battle.closed:
        raise Refusal("The last battle here was abandoned, so it paid nothing.")
    require_begun(view.battle)
    return expected_rewards(view)


async def repost(call: Call) -> None:
    async with call.referee.hold(call.channel) as latest:
        if isinstance(latest, StoredBattle):
            await post_challenge(call, latest)
            return
        sitting = call.sit_at(latest)
        if sitting.log.battle.closed and not sitting.unshown:
            raise Refusal("The last battle here is closed. See /rewards, or begin another.")
        await deliver(call, sitting)


async def abandon(call: Call, gang: str | None) -> Reply | None:
    """Abandon the battle here, or else one of the caller's elsewhere, whose channel may be gone."""
    here = await call.referee.look(call.channel)
    if isinstance(here, StoredBattle) and not gang:
        await call_off(call, requests.CallOff())
        return None
    if isinstance(here, Sitting) and not here.log.battle.closed and not gang:
        return await play(call, Abandon())

    channel = await _battle_elsewhere(call, gang)
    if channel == call.channel:
        return await play(call, Abandon())
    gone = await _is_gone(call.interaction.client, channel)
    async with call.referee.hold(channel) as latest:
        sitting = call.sit_at(latest)
        actor = await call.actor(sitting)
        # With the channel gone, there is nowhere left to ask the opponent.
        await call.referee.act(sitting, Actor(SEATS) if gone else actor, Abandon(), call.stamp)
        call.saved = True
        lines = [f"In <#{channel}>:", *sitting.chronicler.record(sitting.unshown[-1])]
    if not sitting.log.battle.closed:
        lines.append("The opponent agrees by using `/battle abandon` too.")
    return spread_text(lines, Message(public=True))


async def _battle_elsewhere(call: Call, gang: str | None) -> int:
    async with call.database.read() as connection:
        channels = await open_channels(connection, call.owner)
    battles: list[Latest] = [await call.referee.look(channel) for channel in channels]
    named = [
        (each.names.plain_gangs[each.seats_of(call.user)[0]], each.stored.channel)
        for each in battles
        if isinstance(each, Sitting)
    ]
    if not named:
        raise Refusal("You have no battle to abandon on this server.")
    found = meant(gang or "", named)
    same_gang = len({name for name, _ in found}) == 1  # practice battles can share one
    return only(gang or "", found[:1] if same_gang else found, "gang")


async def _is_gone(client: discord.Client, channel: int) -> bool:
    try:
        await client.fetch_channel(channel)
    except discord.HTTPException as error:
        return isinstance(error, discord.NotFound)
    return False

"""Actions in a battle, and the views of it."""

from collections.abc import Callable
from typing import Any

from bot.battles import requests
from bot.battles.display import fighter_card, screens
from bot.battles.display.panel import panel, waiting
from bot.battles.display.pickers import picker
from bot.battles.display.view import View
from bot.battles.handlers.challenges import post_challenge
from bot.battles.posting import draw, post_news
from bot.chat.context import Context
from bot.chat.message import Message, Reply
from bot.storage.battles import Note, StoredBattle
from rules.battle.assumptions import Assumed, UsesStat
from rules.engine.actions import Request
from rules.refusal import Refusal

_SCREENS: dict[type[Request], Callable[[View, Any], Reply]] = {
    requests.ShowPanel: lambda view, _: panel(view, waiting(view)),
    requests.ShowMore: screens.more,
    requests.ShowCaskets: screens.caskets,
    requests.ShowHand: screens.hand,
    requests.AskPicks: screens.ask_picks,
    requests.ConfirmBottling: screens.confirm_bottling,
    requests.ConfirmFlight: screens.confirm_flight,
    requests.ConfirmStop: screens.confirm_stop,
    requests.ShowFighter: fighter_card.fighter_card,
    requests.ShowAssumed: fighter_card.assumed_numbers,
    requests.AskStats: fighter_card.ask_stats,
}


async def play(context: Context, request: Request, note: Note | None = None) -> Reply | None:
    """Commit an action, then tell the channel."""
    async with context.referee.hold(context.channel) as latest:
        live = context.enter(latest)
        actor = await context.actor(live)
        try:
            await context.referee.act(
                live, actor, request, context.stamp, prompt=context.prompt, note=note
            )
        except Assumed as assumed:
            assert isinstance(request, UsesStat)
            return fighter_card.settle_assumption(live.view(actor), assumed, request)
        except Refusal:
            if live.unshown:  # the player may be repeating something that they never saw happen
                await post_news(context, live)
            raise
        context.saved = True
        await post_news(context, live)
    return None


async def open_view(context: Context) -> View:
    view = await context.view()
    if view.battle.closed:
        raise Refusal("That battle is closed for good. /rewards shows how it ended.")
    return view


async def show(context: Context, request: requests.Screen) -> Reply | None:
    if isinstance(request, requests.PickFighter | requests.BackToPanel):
        return await _turn_over(context, request)
    return _SCREENS[type(request)](await open_view(context), request)


async def _turn_over(
    context: Context, request: requests.PickFighter | requests.BackToPanel
) -> Reply | None:
    """The live panel turns into the list of fighters and back. Any other message gets a reply."""
    async with context.referee.hold(context.channel) as latest:
        view, tapped = await open_view(context), context.interaction.message
        live = context.enter(latest).stored.panel
        in_place = bool(tapped and live and tapped.id == live.id)
        if isinstance(request, requests.BackToPanel):
            if not in_place:
                return screens.more(view, requests.ShowMore())
            public = context.enter(latest).view()
            message = panel(public, waiting(public))
        else:
            message = picker(view, request, context.prompt)
            if not in_place or message.source:
                return message
        await context.responder.redraw(message, context.battle)
    return None


async def show_map(context: Context, request: requests.ShowMap) -> Reply:
    view = await context.view()
    if (picture := view.presenter.picture(view.battle)) is None:
        raise Refusal("There is no map yet. It comes with deployment.")
    return Message(files=[await draw(picture)])


async def repost(context: Context) -> None:
    async with context.referee.hold(context.channel) as latest:
        if isinstance(latest, StoredBattle):
            await post_challenge(context, latest)
            return
        live = context.enter(latest)
        if live.log.battle.closed and not live.unshown:
            raise Refusal("The last battle here is closed. See /rewards, or begin another.")
        await post_news(context, live)

"""Showing a battle, which changes nothing in it."""

from collections.abc import Callable
from typing import Any

from bot.battles import requests
from bot.battles.context import BattleContext
from bot.battles.display import screens
from bot.battles.display.panel import panel, waiting
from bot.battles.display.pickers import picker
from bot.battles.display.view import View
from bot.battles.handlers.challenges import post_challenge
from bot.battles.handlers.play import open_view
from bot.battles.live_battle import LiveBattle
from bot.battles.maps.choosing import picture
from bot.battles.posting import draw, post_news
from bot.chat.dispatch import Handler
from bot.chat.message import Message, Reply
from bot.records.battles import StoredBattle
from rules.refusal import Refusal


def screen(display: Callable[[View, Any], Reply]) -> Handler[BattleContext]:
    """The handler of a request that needs nothing but the caller's view of an open battle."""

    async def show(context: BattleContext, request: requests.Screen) -> Reply:
        return display(await open_view(context), request)

    return show


async def show_panel(context: BattleContext, request: requests.ShowPanel) -> Reply:
    view = await open_view(context)
    return panel(view, waiting(view))


async def turn_over(
    context: BattleContext, request: requests.PickFighter | requests.BackToPanel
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


async def show_map(context: BattleContext, request: requests.ShowMap) -> Reply:
    view = await context.view()
    if (shown := picture(view.battle)) is None:
        raise Refusal("There is no map now. Where a scenario has one, it comes with deployment.")
    return Message(files=[await draw(shown)])


async def repost(context: BattleContext, request: requests.RepostPanel) -> None:
    async with context.referee.hold(context.channel) as latest:
        if isinstance(latest, StoredBattle):
            await post_challenge(context, latest)
            return
        live = context.enter(latest)
        if live.log.battle.closed and not live.unshown:
            raise Refusal("The last battle here is closed. See /rewards, or begin another.")
        await post_news(context, live)


async def replace_old_control(context: BattleContext, request: requests.ReplaceOldControl) -> Reply:
    """Bring back the panel, if there is one, since the old control may have been on it."""
    latest = await context.referee.look(context.channel)
    if latest is None or (isinstance(latest, LiveBattle) and latest.log.battle.closed):
        raise Refusal("That button is too old to use. Send its command again.")
    await repost(context, requests.RepostPanel())
    return Message("That button is too old to use, so nothing changed. The panel is posted again.")

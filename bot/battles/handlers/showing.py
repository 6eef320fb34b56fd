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
from bot.battles.referee import Latest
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


def _tapped_the_panel(context: BattleContext, latest: Latest) -> bool:
    tapped, live = context.tapped, context.enter(latest).stored.panel
    return bool(tapped and live and tapped.id == live.id)


async def over_the_panel(context: BattleContext, message: Message) -> Reply | None:
    """The live panel turns into this screen. Any other message gets it as a reply."""
    async with context.referee.hold(context.channel) as latest:
        if context.long_menu or not _tapped_the_panel(context, latest):
            return message
        await context.responder.redraw(message, context.battle)
    return None


async def pick_fighter(context: BattleContext, request: requests.PickFighter) -> Reply | None:
    message = picker(await open_view(context), request, context.prompt)
    return message if message.source else await over_the_panel(context, message)


async def back_to_panel(context: BattleContext, request: requests.BackToPanel) -> Reply | None:
    view = await open_view(context)
    latest = await context.referee.look(context.channel)
    if not _tapped_the_panel(context, latest):
        return screens.more(view, requests.ShowMore())
    public = context.enter(latest).view()
    return await over_the_panel(context, panel(public, waiting(public)))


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

"""/tactics."""

from typing import Annotated

from discord import app_commands

from bot.battles import requests
from bot.battles.handlers.cards import OwnCard, play_own_card
from bot.chat.commands import served
from bot.chat.context import Context
from bot.chat.dispatch import handle
from bot.chat.matching import Candidate, Candidates
from bot.chat.message import Reply
from bot.chat.picker import Picker
from rules.battle.tactics import PlayCard, unplayed

tactics = app_commands.Group(name="tactics", description="Your tactics cards")


@tactics.command()
@served
async def hand(context: Context) -> Reply | None:
    """Your secret tactics cards"""
    return await handle(context, requests.ShowHand())


async def _cards(context: Context) -> Candidates[PlayCard | OwnCard]:
    view = await context.view()
    sides, seat = view.battle.sides, view.reader.seat
    # Two copies of a card are one choice.
    held = {
        view.names.plain_card(each, card): PlayCard(seat=each, card=card)
        for each in view.reader.seats
        for card in unplayed(sides[each])
    }
    found = [Candidate[PlayCard | OwnCard](card, name) for name, card in held.items()]
    if seat is None or sides[seat].deck_size:
        return Candidates("card in your hand", found)
    return Candidates("card", found, lambda name: requests.checked(OwnCard, seat=seat, name=name))


@tactics.command()
@served
async def play(
    context: Context, card: Annotated[PlayCard | OwnCard, Picker(_cards)]
) -> Reply | None:
    """Reveal a card as you play it

    Args:
        card: Its name. If your gang lists no deck, type any
    """
    return await (
        play_own_card(context, card) if isinstance(card, OwnCard) else handle(context, card)
    )

"""/tactics."""

from typing import Annotated

from discord import app_commands

from bot.battles import requests
from bot.battles.context import BattleContext
from bot.chat.autocomplete import Autocomplete
from bot.chat.commands import dispatched
from bot.chat.matching import Candidate, Candidates
from bot.chat.validation import checked
from rules.battle.tactics import PlayCard, unplayed
from rules.engine.actions import Request

tactics = app_commands.Group(name="tactics", description="Your tactics cards")


@tactics.command()
@dispatched
async def hand(context: BattleContext) -> Request:
    """Your secret tactics cards"""
    return requests.ShowHand()


async def _cards(context: BattleContext) -> Candidates[Request]:
    view = await context.view()
    sides, seat = view.battle.sides, view.reader.seat
    # Two copies of a card are one choice.
    held = {
        view.names.plain_card(each, card): PlayCard(seat=each, card=card)
        for each in view.reader.seats
        for card in unplayed(sides[each])
    }
    found = [Candidate[Request](card, name) for name, card in held.items()]
    if seat is None or sides[seat].deck_size:
        return Candidates("card in your hand", found)
    return Candidates(
        "card", found, lambda name: checked(requests.PlayUnlistedCard, seat=seat, name=name)
    )


@tactics.command()
@dispatched
async def play(context: BattleContext, card: Annotated[Request, Autocomplete(_cards)]) -> Request:
    """Reveal a card as you play it

    Args:
        card: Its name. If your gang lists no deck, type any
    """
    return card

"""Playing a card that the referee did not deal."""

from pydantic import BaseModel

from bot.battles.handlers.play import play
from bot.chat.context import Context
from bot.chat.message import Reply
from bot.storage.battles import Note
from rules.battle.tactics import PlayOwnCard
from rules.engine.state import Seat
from rules.gangs import Name


class OwnCard(BaseModel):
    seat: Seat
    name: Name


async def play_own_card(context: Context, card: OwnCard) -> Reply | None:
    # A card that was undone keeps its number, so that the record goes on naming it rightly.
    number = (await context.view()).names.unused_card(card.seat)
    return await play(context, PlayOwnCard(seat=card.seat, card=number), Note(new_name=card.name))

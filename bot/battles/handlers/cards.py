"""Playing a card that the referee did not deal."""

from bot.battles.context import BattleContext
from bot.battles.handlers.play import play
from bot.battles.requests import PlayUnlistedCard
from bot.chat.message import Reply
from bot.records.battles import Note
from rules.battle.tactics import PlayOwnCard


async def play_unlisted_card(context: BattleContext, card: PlayUnlistedCard) -> Reply | None:
    # A card that was undone keeps its number, so that the record goes on naming it rightly.
    number = (await context.view()).names.unused_card(card.seat)
    return await play(context, PlayOwnCard(seat=card.seat, card=number), Note(new_name=card.name))

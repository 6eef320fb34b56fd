"""Options that name a finished game, and its winner."""

import re
from datetime import UTC, datetime
from typing import Annotated, TypeAlias

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.battles.amending import handlers
from bot.battles.amending.requests import Winner
from bot.chat.autocomplete import Autocomplete
from bot.chat.context import Context
from bot.chat.matching import Candidate, Candidates
from bot.chat.sending.layout import OPTIONS_IN_MENU
from bot.chat.text import tagged
from bot.records.amendments import Game
from bot.storage import games
from rules.names import name_key
from rules.refusal import Refusal

_NUMBER = re.compile(r" ([0-9]{1,18})$")


def _tag(game: Game) -> str:
    day = datetime.fromtimestamp(game.at, UTC)
    return f"{game.title}, {day.day} {day:%b}, no. {game.number}"


async def _search(connection: AsyncConnection, server: int, key: str) -> list[Game]:
    """The game with this label, or else enough of those that it could mean to tell which."""
    if number := _NUMBER.search(key):
        game = await games.find_game(connection, server, int(number[1]))
        if game and name_key(tagged(game.name, _tag(game))) == key:
            return [game]
    before_tag, _, _ = key.rpartition(" ·")  # the start of a tag reaches a pair's oldest games
    found = (
        *await games.games_called(connection, server, key, OPTIONS_IN_MENU),
        *await games.games_called(connection, server, before_tag, None),
        *await games.games_matching(connection, server, key, OPTIONS_IN_MENU),
    )
    return list(dict.fromkeys(found))


async def _games(context: Context) -> Candidates[Game]:
    server, key = context.owner.server, name_key(context.interaction.namespace.battle or "")
    async with context.database.read() as connection:
        await handlers.require_arbitrator(connection, context)
        # If none matches, the newest are for the refusal to name.
        found = await _search(connection, server, key) or await _search(connection, server, "")
    if not found:
        raise Refusal("No gang on this server has a result yet, so there is nothing to amend.")
    return Candidates("battle", (Candidate(game, game.name, _tag(game)) for game in found))


_GAMES = Autocomplete(_games)


async def _winners(context: Context) -> Candidates[Winner]:
    if (game := await _GAMES.peek(context, "battle")) is None:
        raise Refusal("Pick the battle first.")
    first, second = game.gang_names
    names: dict[Winner, str] = {"first": first, "second": second, "draw": "A draw"}
    return Candidates("winner", (Candidate(winner, name) for winner, name in names.items()))


GameOption: TypeAlias = Annotated[Game, _GAMES]
WinnerOption: TypeAlias = Annotated[Winner | None, Autocomplete(_winners)]

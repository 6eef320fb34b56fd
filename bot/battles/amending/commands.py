"""/battle amend."""

from datetime import UTC, datetime
from typing import Annotated, TypeAlias

from discord import app_commands

from bot.battles.amending import handlers
from bot.battles.amending.requests import Adjustment, Amend, Winner
from bot.chat.autocomplete import Autocomplete
from bot.chat.commands import dispatched
from bot.chat.context import Context
from bot.chat.matching import Candidate, Candidates
from bot.gangs.options import ReasonOption
from bot.records.amendments import Game
from rules.engine.actions import Request
from rules.gangs import MAX_AMOUNT
from rules.refusal import Refusal


def _names(game: Game) -> tuple[str, str]:
    first, second, *_ = *(side.name for side in game.sides), "a gang since deleted"
    return first, second


async def _games(context: Context) -> Candidates[Game]:
    async with context.database.read() as connection:
        games = await handlers.amendable(connection, context)

    def candidate(game: Game) -> Candidate[Game]:
        day = datetime.fromtimestamp(game.at, UTC)
        tag = f"{game.title}, {day.day} {day:%b}, no. {game.sides[0].row}"
        return Candidate(game, " v ".join(_names(game)), tag)

    return Candidates("battle", map(candidate, games))


_GAMES = Autocomplete(_games)


async def _winners(context: Context) -> Candidates[Winner]:
    if (game := await _GAMES.peek(context, "battle")) is None:
        raise Refusal("Pick the battle first.")
    first, second = _names(game)
    names: dict[Winner, str] = {"first": first, "second": second, "draw": "A draw"}
    return Candidates("winner", (Candidate(winner, name) for winner, name in names.items()))


GameOption: TypeAlias = Annotated[Game, _GAMES]
WinnerOption: TypeAlias = Annotated[Winner | None, Autocomplete(_winners)]
Change: TypeAlias = app_commands.Range[int, -MAX_AMOUNT, MAX_AMOUNT]


@app_commands.command()
@dispatched
async def amend(
    context: Context,
    battle: GameOption,
    reason: ReasonOption,
    winner: WinnerOption = None,
    first_credits: Change = 0,
    first_reputation: Change = 0,
    second_credits: Change = 0,
    second_reputation: Change = 0,
) -> Request:
    """As an arbitrator, change a closed battle's winner or rewards, in public

    Args:
        battle: Which
        reason: Why
        winner: Who won. It changes no reward by itself
        first_credits: To add for the gang that `battle` names first. A minus takes away
        first_reputation: To add for the gang that `battle` names first. A minus takes away
        second_credits: To add for the gang that `battle` names second. A minus takes away
        second_reputation: To add for the gang that `battle` names second. A minus takes away
    """
    adjustments = (
        Adjustment(first_credits, first_reputation),
        Adjustment(second_credits, second_reputation),
    )
    return Amend(game=battle.sides[0].row, reason=reason, winner=winner, adjustments=adjustments)

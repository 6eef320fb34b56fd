"""/battle record and /standings."""

from typing import Annotated, Literal, TypeAlias

import discord
from discord import app_commands

from bot.battles.commands.battle import battle
from bot.chat.autocomplete import Autocomplete
from bot.chat.commands import dispatched
from bot.chat.context import Context
from bot.chat.matching import Candidate, Candidates
from bot.gangs import saved_gangs
from bot.gangs.handlers import owned_by, usual_gang
from bot.gangs.options import GangOption, NameOption
from bot.records.gangs import Result, SavedGang
from bot.records.results import ReportedGame, ReportedSide
from bot.results import requests
from rules.engine.actions import Request
from rules.refusal import Refusal

ChangeOption: TypeAlias = app_commands.Range[str, 1, 30] | None
_RESULTS: dict[str, tuple[Result, Result]] = {
    "me": ("won", "lost"),
    "opponent": ("lost", "won"),
    "draw": ("drawn", "drawn"),
}


async def _opponents_gangs(context: Context) -> Candidates[SavedGang]:
    opponent = context.interaction.namespace.opponent
    owned = await owned_by(context, opponent.id) if opponent else []
    return Candidates("gang", (Candidate(each, each.name) for each in owned))


async def _opponents_usual_gang(context: Context, opponent: int) -> SavedGang:
    if not (owned := await owned_by(context, opponent)):
        raise Refusal("That opponent has no gang here yet. They can bring one with /gang import.")
    if (saved := saved_gangs.default(owned)) is None:
        raise Refusal("That opponent has several gangs. Send this again with `opponent_gang`.")
    return saved


@battle.command()
@dispatched
async def record(
    context: Context,
    opponent: discord.User,
    scenario: NameOption,
    winner: Literal["me", "opponent", "draw"],
    credits: ChangeOption = None,
    reputation: ChangeOption = None,
    opponent_credits: ChangeOption = None,
    opponent_reputation: ChangeOption = None,
    gang: GangOption = None,
    opponent_gang: Annotated[SavedGang | None, Autocomplete(_opponents_gangs)] = None,
) -> Request:
    """Count a game that was played without the referee, once your opponent agrees

    Args:
        opponent: Whom you played
        scenario: What you played, by any name
        winner: Who won
        credits: What your gang gained or lost, such as 40, -10 or D6x10
        reputation: What your gang gained or lost, such as 2, -1 or D3
        opponent_credits: What their gang gained or lost, as a number or dice
        opponent_reputation: What their gang gained or lost, as a number or dice
        gang: Which of your gangs, if you have several. An arbitrator can name anyone's
        opponent_gang: Which of their gangs, if they have several
    """
    own = gang or await usual_gang(context)
    rival = opponent_gang or await _opponents_usual_gang(context, opponent.id)
    mine, theirs = _RESULTS[winner]
    sides = (
        ReportedSide(gang=own.id, result=mine, credits=credits, reputation=reputation),
        ReportedSide(
            gang=rival.id, result=theirs, credits=opponent_credits, reputation=opponent_reputation
        ),
    )
    return requests.ReportGame(game=ReportedGame(scenario=scenario, sides=sides))


@app_commands.command()
@dispatched
async def standings(
    context: Context, season: app_commands.Range[int, 1, 9999] | None = None
) -> Request:
    """This server's gangs, by their results this season

    Args:
        season: An earlier season's number
    """
    return requests.ShowStandings(season=season)

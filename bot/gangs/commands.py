"""/gang, and those of its commands that are about a whole gang."""

import discord
from discord import app_commands

from bot.chat.commands import dispatched, given
from bot.chat.context import Context
from bot.chat.validation import checked
from bot.gangs import fighter_commands, handlers, requests, saved_gangs
from bot.gangs.importing.commands import import_gang
from bot.gangs.options import (
    WHICH_GANG,
    WHY,
    AmountOption,
    GangOption,
    NamedGangOption,
    NameOption,
    ReasonOption,
)
from bot.records.gangs import SavedGang
from rules.engine.actions import Request
from rules.gangs import Gang

gang = app_commands.Group(name="gang", description="Your gangs")
gang.add_command(fighter_commands.fighters)
gang.add_command(fighter_commands.injuries)

_ACCOUNTS = {"credits": "Credits in its Stash", "reputation": "Its Reputation"}


async def _about(
    context: Context,
    kind: type[requests.GangRequest],
    gang: SavedGang | None,
    player: int | None = None,
) -> Request:
    """A request that needs only a gang. If it is not clear which, a menu asks."""
    gang = gang or saved_gangs.default(await handlers.owned_by(context, player))
    if gang is None:
        return requests.ChooseGang(then=kind, player=player)
    return checked(kind, gang=gang.id, **given(player=player))


@gang.command()
@app_commands.describe(**_ACCOUNTS)
@dispatched
async def create(
    context: Context, name: NameOption, credits: AmountOption = 0, reputation: AmountOption = 1
) -> Request:
    """Found a gang with no fighters yet

    Args:
        name: Its name
    """
    return requests.CreateGang(
        gang=checked(Gang, name=name, credits=credits, reputation=reputation)
    )


gang.add_command(import_gang)  # /help lists commands in the order that they are added


@gang.command()
@app_commands.describe(gang=WHICH_GANG)
@dispatched
async def export(context: Context, gang: GangOption = None) -> Request:
    """Your gang as JSON and CSV"""
    return await _about(context, requests.ExportGang, gang)


@gang.command()
@app_commands.describe(gang=WHICH_GANG)
@dispatched
async def show(
    context: Context, gang: GangOption = None, player: discord.User | None = None
) -> Request:
    """A gang's roster, with buttons to edit your own

    Args:
        player: Whose, if not yours
    """
    return await _about(context, requests.ShowGang, gang, player.id if player else None)


@gang.command(name="list")
@dispatched
async def list_(context: Context, player: discord.User | None = None) -> Request:
    """A player's gangs on this server

    Args:
        player: Whose, if not yours
    """
    user = player or context.interaction.user
    return requests.ListGangs(player=user.id, player_name=user.display_name)


@gang.command()
@app_commands.describe(gang=WHICH_GANG, reason=WHY, **_ACCOUNTS)
@dispatched
async def edit(
    context: Context,
    gang: GangOption = None,
    name: NameOption | None = None,
    credits: AmountOption | None = None,
    reputation: AmountOption | None = None,
    tactics: str | None = None,
    reason: ReasonOption = "",
) -> Request:
    """Change a gang's name, Stash, Reputation or tactics deck. With no changes, opens a form

    Args:
        name: Its new name
        tactics: The names of the cards in its deck, with semicolons between
    """
    if changes := given(name=name, credits=credits, reputation=reputation, tactics=tactics):
        saved = gang or await handlers.usual_gang(context)
        return checked(requests.EditGang, gang=saved.id, reason=reason, **changes)
    return await _about(context, requests.AskGang, gang)


@gang.command()
@app_commands.describe(gang=WHICH_GANG)
@dispatched
async def delete(context: Context, gang: GangOption = None) -> Request:
    """Delete a gang and its history"""
    return await _about(context, requests.DeleteGang, gang)


@gang.command()
@app_commands.describe(gang=WHICH_GANG)
@dispatched
async def history(context: Context, gang: GangOption = None) -> Request:
    """A gang's battles, changes and rulings, with who made them and why"""
    return await _about(context, requests.ShowHistory, gang)


@gang.command(name="credits")
@app_commands.describe(gang=WHICH_GANG, reason=WHY)
@dispatched
async def credits_(
    context: Context, amount: str, reason: ReasonOption = "", gang: GangOption = None
) -> Request:
    """Add to a gang's Stash or take from it, in public

    Args:
        amount: +40, -25, or dice such as +D6x10
    """
    saved = gang or await handlers.usual_gang(context)
    return requests.ChangeCredits(gang=saved.id, amount=amount, reason=reason)


@gang.command()
@dispatched
async def ruling(
    context: Context, gang: NamedGangOption, words: app_commands.Range[str, 1, 500]
) -> Request:
    """As an arbitrator, put a ruling in a gang's history, in public

    Args:
        gang: The gang that it concerns
        words: What you rule
    """
    return requests.LogRuling(gang=gang.id, words=words)

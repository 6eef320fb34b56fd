"""/gang."""

from typing import TypeAlias

import discord
from discord import app_commands

from bot.battles import requests
from bot.battles.requests import checked
from bot.chat.commands import served
from bot.chat.context import Context
from bot.chat.dispatch import handle
from bot.chat.message import Reply
from bot.gangs import display, handlers, saved_gangs
from bot.gangs.importing import handlers as imports
from bot.gangs.options import GangOption, OwnerOption, RosterFighter, RosterFighterOption
from bot.storage.gangs import SavedGang
from rules.gangs import MAX_AMOUNT, MAX_NAME, STATS, Fighter, Gang, Role, Status

gang = app_commands.Group(name="gang", description="Your gangs")
member = app_commands.Group(name="fighter", description="A gang's fighters", parent=gang)

Name: TypeAlias = app_commands.Range[str, 1, MAX_NAME]
Amount: TypeAlias = app_commands.Range[int, 0, MAX_AMOUNT]
Number: TypeAlias = app_commands.Range[int, 1, 20]


async def _open(
    context: Context,
    kind: type[requests.GangRequest],
    gang: SavedGang | None,
    player: int | None = None,
) -> Reply | None:
    """Make a request that needs only a gang. If it is not clear which, a menu asks."""
    fields = {"player": player} if player else {}
    if gang is None:
        owned = await handlers.some_owned_by(context, player or context.user)
        gang = saved_gangs.default(owned)
        if gang is None:
            return display.which_gang(owned, kind, fields)
    return await handle(context, kind(gang=gang.id, **fields))


async def _usual_gang(context: Context) -> SavedGang:
    """For a command that says more than a menu could remember."""
    return saved_gangs.pick(await handlers.some_owned_by(context, context.user), None)


def _member_fields(member: RosterFighter) -> dict[str, int]:
    return {"gang": member.saved.id, "member": saved_gangs.fighter_key(member.fighter)}


def _given(**options: object) -> dict[str, object]:
    return {name: value for name, value in options.items() if value is not None}


_which_gang = app_commands.describe(gang="Which gang, if there are several")
_accounts = app_commands.describe(credits="Credits in its Stash", reputation="Its Reputation")
_roles = app_commands.choices(
    role=[app_commands.Choice(name=role.value, value=role.value) for role in Role]
)
_profile = app_commands.describe(
    role="Leader, Champion, Ganger and so on",
    cost="In credits, with equipment",
    xp="Unspent Experience",
    owner="The fighter that an Exotic Beast follows",
    **{stat: f"{stat.capitalize()}, as on the fighter's card" for stat in STATS},
)


@gang.command()
@_accounts
@served
async def create(
    context: Context, name: Name, credits: Amount = 0, reputation: Amount = 1
) -> Reply:
    """Found a gang with no fighters yet

    Args:
        name: Its name
    """
    return await handlers.create(
        context, checked(Gang, name=name, credits=credits, reputation=reputation)
    )


@gang.command(name="import")
@served
async def import_(
    context: Context, file: discord.Attachment | None = None, name: Name | None = None
) -> Reply:
    """Bring a gang in from a file or pasted lines, or update one

    Args:
        file: YakTribe JSON, CSV, TSV or xlsx. Leave it out to paste
        name: The gang's name, in place of the file's
    """
    return await (imports.upload(context, file, name) if file else imports.ask_paste(context, name))


@gang.command()
@_which_gang
@served
async def export(context: Context, gang: GangOption = None) -> Reply | None:
    """Your gang as JSON and CSV"""
    return await _open(context, requests.ExportGang, gang)


@gang.command()
@_which_gang
@served
async def show(
    context: Context, gang: GangOption = None, player: discord.User | None = None
) -> Reply | None:
    """A gang's roster, with buttons to edit your own

    Args:
        player: Whose, if not yours
    """
    return await _open(context, requests.ShowGang, gang, player.id if player else None)


@gang.command(name="list")
@served
async def list_(context: Context, player: discord.User | None = None) -> Reply:
    """A player's gangs on this server

    Args:
        player: Whose, if not yours
    """
    user = player or context.interaction.user
    return display.gang_list(user.display_name, await handlers.owned_by(context, user.id))


@gang.command()
@_which_gang
@_accounts
@served
async def edit(
    context: Context,
    gang: GangOption = None,
    name: Name | None = None,
    credits: Amount | None = None,
    reputation: Amount | None = None,
    tactics: str | None = None,
) -> Reply | None:
    """Change a gang's name, Stash, Reputation or tactics deck. With no changes, opens a form

    Args:
        name: Its new name
        tactics: The names of the cards in its deck, with semicolons between
    """
    if changes := _given(name=name, credits=credits, reputation=reputation, tactics=tactics):
        saved = gang or await _usual_gang(context)
        return await handlers.edit(context, checked(requests.EditGang, gang=saved.id, **changes))
    return await _open(context, requests.AskGang, gang)


@gang.command()
@_which_gang
@served
async def delete(context: Context, gang: GangOption = None) -> Reply | None:
    """Delete a gang and its history"""
    return await _open(context, requests.DeleteGang, gang)


@gang.command()
@_which_gang
@served
async def history(context: Context, gang: GangOption = None) -> Reply | None:
    """A gang's battles, and every change to its credits and Reputation"""
    return await _open(context, requests.ShowHistory, gang)


@member.command(name="add")
@_which_gang
@_profile
@_roles
@served
async def add_member(
    context: Context,
    name: Name,
    role: str | None = None,
    cost: Amount | None = None,
    xp: Amount | None = None,
    cool: Number | None = None,
    toughness: Number | None = None,
    strength: Number | None = None,
    intelligence: Number | None = None,
    wounds: Number | None = None,
    owner: OwnerOption = None,
    gang: GangOption = None,
) -> Reply:
    """Add a fighter to a gang

    Args:
        name: The fighter's name
    """
    stats = dict(zip(STATS, (cool, toughness, strength, intelligence, wounds), strict=True))
    follows = owner.fighter.name if owner else None
    fighter = checked(
        Fighter, **_given(name=name, role=role, cost=cost, xp=xp, owner=follows, **stats)
    )
    saved = owner.saved if owner else gang or await _usual_gang(context)
    return await handlers.add_member(context, saved.id, fighter)


@member.command(name="edit")
@_which_gang
@_profile
@_roles
@app_commands.choices(
    status=[app_commands.Choice(name=each.value, value=each.value) for each in Status]
)
@served
async def edit_member(
    context: Context,
    fighter: RosterFighterOption,
    status: str | None = None,
    name: Name | None = None,
    role: str | None = None,
    cost: Amount | None = None,
    xp: Amount | None = None,
    cool: Number | None = None,
    toughness: Number | None = None,
    strength: Number | None = None,
    intelligence: Number | None = None,
    wounds: Number | None = None,
    owner: OwnerOption = None,
    gang: GangOption = None,
) -> Reply:
    """Change a fighter, or record the Doc's result or a release

    Args:
        fighter: Who
        status: Recovery or dead after the Doc; ready after a release
        name: Their new name
    """
    this = _member_fields(fighter)
    stats = dict(zip(STATS, (cool, toughness, strength, intelligence, wounds), strict=True))
    follows = owner.fighter.name if owner else None
    if changes := _given(
        status=status, name=name, role=role, cost=cost, xp=xp, owner=follows, **stats
    ):
        return await handlers.edit_member(
            context, checked(requests.EditRosterFighter, **this, **changes)
        )
    return await handlers.show_member(context, checked(requests.ShowRosterFighter, **this))


@member.command(name="remove")
@_which_gang
@served
async def remove_member(
    context: Context, fighter: RosterFighterOption, gang: GangOption = None
) -> Reply:
    """Remove a fighter from a gang

    Args:
        fighter: Who
    """
    return await handlers.remove_member(
        context, checked(requests.RemoveRosterFighter, **_member_fields(fighter))
    )

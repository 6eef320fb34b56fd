"""/gang."""

from collections.abc import Iterable
from typing import TypeAlias

import discord
from discord import app_commands

from bot import gang_book, requests
from bot.call import Call
from bot.commands.command import served, suggesting
from bot.display import gangs as display
from bot.display.message import Reply
from bot.display.text import tagged
from bot.handlers import gangs, imports
from bot.matching import containing
from bot.requests import checked
from rules.gangs import MAX_AMOUNT, MAX_NAME, STATS, Fighter, Gang, Role, Status

gang = app_commands.Group(name="gang", description="Your gangs")
member = app_commands.Group(name="fighter", description="A gang's fighters", parent=gang)

Name: TypeAlias = app_commands.Range[str, 1, MAX_NAME]
Amount: TypeAlias = app_commands.Range[int, 0, MAX_AMOUNT]
Number: TypeAlias = app_commands.Range[int, 1, 20]


async def own_gangs(call: Call, typed: str) -> Iterable[tuple[str, str]]:
    player = call.interaction.namespace.player
    owned = await gangs.owned_by(call, player.id if player else None)
    return containing(typed, ((each.name, each.name) for each in owned))


async def _members(call: Call, typed: str) -> Iterable[tuple[str, str]]:
    saved = await gangs.named(call, call.interaction.namespace.gang)
    found = containing(typed, ((each.name, each.name) for each in saved.gang.fighters))
    return ((tagged(name, saved.name), value) for name, value in found)


def _given(**options: object) -> dict[str, object]:
    return {name: value for name, value in options.items() if value is not None}


_which_gang = app_commands.describe(gang="Which gang, if there are several")
_suggest_gang = app_commands.autocomplete(gang=suggesting(own_gangs))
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
async def create(call: Call, name: Name, credits: Amount = 0, reputation: Amount = 1) -> Reply:
    """Found a gang with no fighters yet

    Args:
        name: Its name
    """
    return await gangs.create(
        call, checked(Gang, name=name, credits=credits, reputation=reputation)
    )


@gang.command(name="import")
@served
async def import_(
    call: Call, file: discord.Attachment | None = None, name: Name | None = None
) -> Reply:
    """Bring a gang in from a file or pasted lines, or update one

    Args:
        file: YakTribe JSON, CSV, TSV or xlsx. Leave it out to paste
        name: The gang's name, in place of the file's
    """
    return await (imports.upload(call, file, name) if file else imports.ask_paste(call, name))


@gang.command()
@_which_gang
@_suggest_gang
@served
async def export(call: Call, gang: str | None = None) -> Reply:
    """Your gang as JSON and CSV"""
    return imports.export(await gangs.named(call, gang))


@gang.command()
@_which_gang
@_suggest_gang
@served
async def show(call: Call, gang: str | None = None, player: discord.User | None = None) -> Reply:
    """A gang's roster, with buttons to edit your own

    Args:
        player: Whose, if not yours
    """
    user = player.id if player else call.user
    return display.sheet(
        gang_book.pick(await gangs.owned_by(call, user), gang), own=user == call.user
    )


@gang.command(name="list")
@served
async def list_(call: Call, player: discord.User | None = None) -> Reply:
    """A player's gangs on this server

    Args:
        player: Whose, if not yours
    """
    user = player.id if player else call.user
    return display.gang_list(user, await gangs.owned_by(call, user))


@gang.command()
@_which_gang
@_accounts
@_suggest_gang
@served
async def edit(
    call: Call,
    gang: str | None = None,
    name: Name | None = None,
    credits: Amount | None = None,
    reputation: Amount | None = None,
    tactics: str | None = None,
) -> Reply:
    """Change a gang's name, Stash, Reputation or tactics deck. With no changes, opens a form

    Args:
        name: Its new name
        tactics: The names of the cards in its deck, with semicolons between
    """
    saved = await gangs.named(call, gang)
    if changes := _given(name=name, credits=credits, reputation=reputation, tactics=tactics):
        return await gangs.edit(call, checked(requests.EditGang, gang=saved.id, **changes))
    return await gangs.ask(call, requests.AskGang(gang=saved.id))


@gang.command()
@_which_gang
@_suggest_gang
@served
async def delete(call: Call, gang: str | None = None) -> Reply:
    """Delete a gang and its history"""
    return await gangs.delete(call, requests.DeleteGang(gang=(await gangs.named(call, gang)).id))


@gang.command()
@_which_gang
@_suggest_gang
@served
async def history(call: Call, gang: str | None = None) -> Reply:
    """A gang's battles, and every change to its credits and Reputation"""
    return await gangs.history(call, requests.ShowHistory(gang=(await gangs.named(call, gang)).id))


@member.command(name="add")
@_which_gang
@_profile
@_roles
@app_commands.autocomplete(gang=suggesting(own_gangs), owner=suggesting(_members))
@served
async def add_member(
    call: Call,
    name: Name,
    role: str | None = None,
    cost: Amount | None = None,
    xp: Amount | None = None,
    cool: Number | None = None,
    toughness: Number | None = None,
    strength: Number | None = None,
    intelligence: Number | None = None,
    wounds: Number | None = None,
    owner: str | None = None,
    gang: str | None = None,
) -> Reply:
    """Add a fighter to a gang

    Args:
        name: The fighter's name
    """
    stats = dict(zip(STATS, (cool, toughness, strength, intelligence, wounds), strict=True))
    fighter = checked(
        Fighter, **_given(name=name, role=role, cost=cost, xp=xp, owner=owner, **stats)
    )
    return await gangs.add_member(call, (await gangs.named(call, gang)).id, fighter)


async def _member_fields(call: Call, gang: str | None, fighter: str) -> dict[str, int]:
    saved = await gangs.named(call, gang)
    return {"gang": saved.id, "member": gang_book.handle(gangs.member_named(saved.gang, fighter))}


@member.command(name="edit")
@_which_gang
@_profile
@_roles
@app_commands.choices(
    status=[app_commands.Choice(name=each.value, value=each.value) for each in Status]
)
@app_commands.autocomplete(
    gang=suggesting(own_gangs), fighter=suggesting(_members), owner=suggesting(_members)
)
@served
async def edit_member(
    call: Call,
    fighter: str,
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
    owner: str | None = None,
    gang: str | None = None,
) -> Reply:
    """Change a fighter, or record the Doc's result or a release

    Args:
        fighter: Who
        status: Recovery or dead after the Doc; ready after a release
        name: Their new name
    """
    this = await _member_fields(call, gang, fighter)
    stats = dict(zip(STATS, (cool, toughness, strength, intelligence, wounds), strict=True))
    if changes := _given(
        status=status, name=name, role=role, cost=cost, xp=xp, owner=owner, **stats
    ):
        return await gangs.edit_member(call, checked(requests.EditMember, **this, **changes))
    return await gangs.show_member(call, checked(requests.ShowMember, **this))


@member.command(name="remove")
@_which_gang
@app_commands.autocomplete(gang=suggesting(own_gangs), fighter=suggesting(_members))
@served
async def remove_member(call: Call, fighter: str, gang: str | None = None) -> Reply:
    """Remove a fighter from a gang

    Args:
        fighter: Who
    """
    return await gangs.remove_member(
        call, checked(requests.RemoveMember, **await _member_fields(call, gang, fighter))
    )

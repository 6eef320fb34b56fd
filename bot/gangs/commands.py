"""/gang."""

from typing import TypeAlias

import discord
from discord import app_commands

from bot.chat.commands import dispatched, given
from bot.chat.context import Context
from bot.chat.validation import checked
from bot.gangs import handlers, requests, saved_gangs
from bot.gangs.fighter_keys import fighter_key
from bot.gangs.importing.commands import import_gang
from bot.gangs.options import (
    GangOption,
    HeldInjuryOption,
    NamedGangOption,
    NameOption,
    NewInjuryOption,
    OwnerOption,
    ReasonOption,
    RosterFighter,
    RosterFighterOption,
)
from bot.records.gangs import SavedGang
from rules.engine.actions import Request
from rules.gangs import MAX_AMOUNT, STATS, Fighter, Gang, Role, Status

gang = app_commands.Group(name="gang", description="Your gangs")
fighters = app_commands.Group(name="fighter", description="A gang's fighters", parent=gang)
injuries = app_commands.Group(name="injury", description="Lasting Injuries", parent=gang)

Amount: TypeAlias = app_commands.Range[int, 0, MAX_AMOUNT]
Number: TypeAlias = app_commands.Range[int, 1, 20]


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


async def _usual_gang(context: Context) -> SavedGang:
    """For a command that says more than a menu could remember."""
    return saved_gangs.pick(await handlers.some_owned_by(context, context.user), None)


def _fighter_fields(named: RosterFighter) -> dict[str, int]:
    return {"gang": named.saved.id, "fighter": fighter_key(named.fighter)}


def _profile_fields(context: Context, owner: RosterFighter | None) -> dict[str, object]:
    """Those that were given. discord.py needs a parameter for each, but they are read here."""
    sent = context.interaction.namespace
    plain = {field: getattr(sent, field) for field in ("name", "role", "cost", "xp", *STATS)}
    return given(**plain, owner=owner.fighter.name if owner else None)


_which_gang = app_commands.describe(gang="Which of your gangs. An arbitrator can name anyone's")
_why = app_commands.describe(reason="Why, for the gang's history")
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
@dispatched
async def create(
    context: Context, name: NameOption, credits: Amount = 0, reputation: Amount = 1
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
@_which_gang
@dispatched
async def export(context: Context, gang: GangOption = None) -> Request:
    """Your gang as JSON and CSV"""
    return await _about(context, requests.ExportGang, gang)


@gang.command()
@_which_gang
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
@_which_gang
@_why
@_accounts
@dispatched
async def edit(
    context: Context,
    gang: GangOption = None,
    name: NameOption | None = None,
    credits: Amount | None = None,
    reputation: Amount | None = None,
    tactics: str | None = None,
    reason: ReasonOption = "",
) -> Request:
    """Change a gang's name, Stash, Reputation or tactics deck. With no changes, opens a form

    Args:
        name: Its new name
        tactics: The names of the cards in its deck, with semicolons between
    """
    if changes := given(name=name, credits=credits, reputation=reputation, tactics=tactics):
        saved = gang or await _usual_gang(context)
        return checked(requests.EditGang, gang=saved.id, reason=reason, **changes)
    return await _about(context, requests.AskGang, gang)


@gang.command()
@_which_gang
@dispatched
async def delete(context: Context, gang: GangOption = None) -> Request:
    """Delete a gang and its history"""
    return await _about(context, requests.DeleteGang, gang)


@gang.command()
@_which_gang
@dispatched
async def history(context: Context, gang: GangOption = None) -> Request:
    """A gang's battles, changes and rulings, with who made them and why"""
    return await _about(context, requests.ShowHistory, gang)


@gang.command(name="credits")
@_which_gang
@_why
@dispatched
async def credits_(
    context: Context, amount: str, reason: ReasonOption = "", gang: GangOption = None
) -> Request:
    """Add to a gang's Stash or take from it, in public

    Args:
        amount: +40, -25, or dice such as +D6x10
    """
    saved = gang or await _usual_gang(context)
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


@fighters.command(name="add")
@_which_gang
@_profile
@_roles
@dispatched
async def add_fighter(
    context: Context,
    name: NameOption,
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
) -> Request:
    """Add a fighter to a gang

    Args:
        name: The fighter's name
    """
    fighter = checked(Fighter, **_profile_fields(context, owner))
    saved = owner.saved if owner else gang or await _usual_gang(context)
    return requests.AddRosterFighter(gang=saved.id, fighter=fighter)


@fighters.command(name="edit")
@_why
@_which_gang
@_profile
@_roles
@app_commands.choices(
    status=[app_commands.Choice(name=each.value, value=each.value) for each in Status]
)
@dispatched
async def edit_fighter(
    context: Context,
    fighter: RosterFighterOption,
    status: str | None = None,
    name: NameOption | None = None,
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
    reason: ReasonOption = "",
) -> Request:
    """Change a fighter's profile or status

    Args:
        fighter: Who
        status: Their new status. For the Doc or a captive, tap After the battle on /gang show
        name: Their new name
    """
    this = _fighter_fields(fighter)
    if changes := _profile_fields(context, owner) | given(status=status):
        return checked(requests.EditRosterFighter, **this, reason=reason, **changes)
    return checked(requests.ShowRosterFighter, **this)


@fighters.command(name="remove")
@_which_gang
@dispatched
async def remove_fighter(
    context: Context, fighter: RosterFighterOption, gang: GangOption = None
) -> Request:
    """Remove a fighter from a gang

    Args:
        fighter: Who
    """
    return checked(requests.RemoveRosterFighter, **_fighter_fields(fighter))


@injuries.command(name="add")
@_why
@_which_gang
@dispatched
async def add_injury(
    context: Context,
    fighter: RosterFighterOption,
    injury: NewInjuryOption,
    gang: GangOption = None,
    reason: ReasonOption = "",
) -> Request:
    """Give a fighter a Lasting Injury, and change their numbers by it

    Args:
        fighter: Who
        injury: Which
    """
    return checked(requests.AddInjury, **_fighter_fields(fighter), injury=injury, reason=reason)


@injuries.command(name="remove")
@_why
@_which_gang
@dispatched
async def remove_injury(
    context: Context,
    fighter: RosterFighterOption,
    injury: HeldInjuryOption,
    gang: GangOption = None,
    reason: ReasonOption = "",
) -> Request:
    """Take a Lasting Injury off a fighter, and give back what it took

    Args:
        fighter: Who
        injury: Which
    """
    return checked(requests.RemoveInjury, **_fighter_fields(fighter), injury=injury, reason=reason)

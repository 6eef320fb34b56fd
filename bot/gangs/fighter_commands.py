"""/gang fighter and /gang injury."""

from typing import TypeAlias

from discord import app_commands

from bot.chat.commands import dispatched, given
from bot.chat.context import Context
from bot.chat.validation import checked
from bot.gangs import handlers, requests
from bot.gangs.fighter_keys import fighter_key
from bot.gangs.options import (
    WHICH_GANG,
    WHY,
    AmountOption,
    GangOption,
    HeldInjuryOption,
    NameOption,
    NewInjuryOption,
    OwnerOption,
    ReasonOption,
    RosterFighter,
    RosterFighterOption,
)
from rules.engine.actions import Request
from rules.gangs import MAX_CHARACTERISTIC, STATS, Fighter, Role, Status

fighters = app_commands.Group(name="fighter", description="A gang's fighters")
injuries = app_commands.Group(name="injury", description="Lasting Injuries")

Number: TypeAlias = app_commands.Range[int, 1, MAX_CHARACTERISTIC]

_ROLES = [app_commands.Choice(name=each.value, value=each.value) for each in Role]
_STATUSES = [app_commands.Choice(name=each.value, value=each.value) for each in Status]
_PROFILE: dict[str, str] = {
    "role": "Leader, Champion, Ganger and so on",
    "cost": "In credits, with equipment",
    "xp": "Unspent Experience",
    "owner": "The fighter that an Exotic Beast follows",
    **{stat: f"{stat.capitalize()}, as on the fighter's card" for stat in STATS},
}


def _fighter_fields(named: RosterFighter) -> dict[str, int]:
    return {"gang": named.saved.id, "fighter": fighter_key(named.fighter)}


def _profile_fields(context: Context, owner: RosterFighter | None) -> dict[str, object]:
    """Those that were given. discord.py needs a parameter for each, but they are read here."""
    sent = context.interaction.namespace
    plain = {field: getattr(sent, field) for field in ("name", "role", "cost", "xp", *STATS)}
    return given(**plain, owner=owner.fighter.name if owner else None)


@fighters.command(name="add")
@app_commands.describe(gang=WHICH_GANG, **_PROFILE)
@app_commands.choices(role=_ROLES)
@dispatched
async def add_fighter(
    context: Context,
    name: NameOption,
    role: str | None = None,
    cost: AmountOption | None = None,
    xp: AmountOption | None = None,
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
    saved = owner.saved if owner else gang or await handlers.usual_gang(context)
    return requests.AddRosterFighter(gang=saved.id, fighter=fighter)


@fighters.command(name="edit")
@app_commands.describe(gang=WHICH_GANG, reason=WHY, **_PROFILE)
@app_commands.choices(role=_ROLES, status=_STATUSES)
@dispatched
async def edit_fighter(
    context: Context,
    fighter: RosterFighterOption,
    status: str | None = None,
    name: NameOption | None = None,
    role: str | None = None,
    cost: AmountOption | None = None,
    xp: AmountOption | None = None,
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
@app_commands.describe(gang=WHICH_GANG)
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
@app_commands.describe(gang=WHICH_GANG, reason=WHY)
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
@app_commands.describe(gang=WHICH_GANG, reason=WHY)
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

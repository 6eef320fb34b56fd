"""Options that name a gang, or a fighter of a saved one."""

from dataclasses import dataclass
from typing import Annotated, TypeAlias

from bot.chat.context import Context
from bot.chat.matching import Candidate, Candidates
from bot.chat.picker import Picker
from bot.gangs import handlers, saved_gangs
from bot.storage.gangs import SavedGang
from rules.engine.state import SEATS, Seat
from rules.gangs import Fighter


@dataclass(frozen=True)
class RosterFighter:
    saved: SavedGang
    fighter: Fighter


async def _sides(context: Context) -> Candidates[Seat]:
    view = await context.view()
    found = (
        Candidate(seat, view.names.plain_gangs[seat], offered=seat in view.reader.speaks_for)
        for seat in SEATS
    )
    return Candidates("gang", found)


async def _saved_gangs(context: Context) -> Candidates[SavedGang]:
    """The caller's, unless the command's `player` option names somebody else."""
    player = context.interaction.namespace.player
    owned = await handlers.some_owned_by(context, player.id if player else context.user)
    return Candidates("gang", (Candidate(each, each.name) for each in owned))


_SAVED_GANGS = Picker(_saved_gangs)


async def _members_of(context: Context, saved: SavedGang | None) -> Candidates[RosterFighter]:
    """With no gang given they are those of every gang, and the one picked says which is meant."""
    owned = [saved] if saved else await handlers.some_owned_by(context, context.user)
    usual = saved_gangs.default(owned)
    found = (
        Candidate(RosterFighter(each, fighter), fighter.name, each.name, likely=each is usual)
        for each in sorted(owned, key=lambda each: each is not usual)
        for fighter in each.gang.fighters
    )
    return Candidates("fighter", found)


async def _members(context: Context) -> Candidates[RosterFighter]:
    return await _members_of(context, await _SAVED_GANGS.peek(context, "gang"))


_MEMBERS = Picker(_members)


async def _owners(context: Context) -> Candidates[RosterFighter]:
    beast = await _MEMBERS.peek(context, "fighter")
    return await (_members_of(context, beast.saved) if beast else _members(context))


SideOption: TypeAlias = Annotated[Seat | None, Picker(_sides)]
GangOption: TypeAlias = Annotated[SavedGang | None, _SAVED_GANGS]
RosterFighterOption: TypeAlias = Annotated[RosterFighter, _MEMBERS]
OwnerOption: TypeAlias = Annotated[RosterFighter | None, Picker(_owners)]

"""Options that name a gang, or a fighter of a saved one."""

from dataclasses import dataclass
from typing import Annotated, TypeAlias

from bot.chat.context import Call
from bot.chat.matching import Candidate, Candidates
from bot.chat.picker import Picker
from bot.gangs import handlers, saved_gangs
from bot.storage.gangs import SavedGang
from rules.engine.state import SEATS, Seat
from rules.gangs import Fighter


@dataclass(frozen=True)
class Member:
    saved: SavedGang
    fighter: Fighter


async def _sides(call: Call) -> Candidates[Seat]:
    view = await call.view()
    found = (
        Candidate(seat, view.names.plain_gangs[seat], offered=seat in view.reader.speaks_for)
        for seat in SEATS
    )
    return Candidates("gang", found)


async def _saved_gangs(call: Call) -> Candidates[SavedGang]:
    """The caller's, unless the command's `player` option names somebody else."""
    player = call.interaction.namespace.player
    owned = await handlers.some_owned_by(call, player.id if player else call.user)
    return Candidates("gang", (Candidate(each, each.name) for each in owned))


_SAVED_GANGS = Picker(_saved_gangs)


async def _members_of(call: Call, saved: SavedGang | None) -> Candidates[Member]:
    """With no gang given they are those of every gang, and the one picked says which is meant."""
    owned = [saved] if saved else await handlers.some_owned_by(call, call.user)
    usual = saved_gangs.default(owned)
    found = (
        Candidate(Member(each, fighter), fighter.name, each.name, likely=each is usual)
        for each in sorted(owned, key=lambda each: each is not usual)
        for fighter in each.gang.fighters
    )
    return Candidates("fighter", found)


async def _members(call: Call) -> Candidates[Member]:
    return await _members_of(call, await _SAVED_GANGS.peek(call, "gang"))


_MEMBERS = Picker(_members)


async def _owners(call: Call) -> Candidates[Member]:
    beast = await _MEMBERS.peek(call, "fighter")
    return await (_members_of(call, beast.saved) if beast else _members(call))


SideOption: TypeAlias = Annotated[Seat | None, Picker(_sides)]
GangOption: TypeAlias = Annotated[SavedGang | None, _SAVED_GANGS]
MemberOption: TypeAlias = Annotated[Member, _MEMBERS]
OwnerOption: TypeAlias = Annotated[Member | None, Picker(_owners)]

"""Options that name a gang, or a fighter of a saved one."""

from dataclasses import dataclass
from typing import Annotated, TypeAlias

from discord import app_commands

from bot.chat.autocomplete import Autocomplete
from bot.chat.context import Context
from bot.chat.matching import Candidate, Candidates
from bot.gangs import handlers, saved_gangs
from bot.records.gangs import SavedGang
from rules.gangs import Fighter
from rules.names import MAX_NAME


@dataclass(frozen=True)
class RosterFighter:
    saved: SavedGang
    fighter: Fighter


async def _saved_gangs(context: Context) -> Candidates[SavedGang]:
    """The caller's, unless the command's `player` option names somebody else."""
    player = context.interaction.namespace.player
    owned = await handlers.some_owned_by(context, player.id if player else context.user)
    return Candidates("gang", (Candidate(each, each.name) for each in owned))


_SAVED_GANGS = Autocomplete(_saved_gangs)


async def _fighters_of(context: Context, saved: SavedGang | None) -> Candidates[RosterFighter]:
    """With no gang given they are those of every gang, and the one picked says which is meant."""
    owned = [saved] if saved else await handlers.some_owned_by(context, context.user)
    usual = saved_gangs.default(owned)
    found = (
        Candidate(RosterFighter(each, fighter), fighter.name, each.name, likely=each is usual)
        for each in sorted(owned, key=lambda each: each is not usual)
        for fighter in each.gang.fighters
    )
    return Candidates("fighter", found)


async def _fighters(context: Context) -> Candidates[RosterFighter]:
    return await _fighters_of(context, await _SAVED_GANGS.peek(context, "gang"))


_FIGHTERS = Autocomplete(_fighters)


async def _owners(context: Context) -> Candidates[RosterFighter]:
    beast = await _FIGHTERS.peek(context, "fighter")
    return await (_fighters_of(context, beast.saved) if beast else _fighters(context))


NameOption: TypeAlias = app_commands.Range[str, 1, MAX_NAME]
GangOption: TypeAlias = Annotated[SavedGang | None, _SAVED_GANGS]
RosterFighterOption: TypeAlias = Annotated[RosterFighter, _FIGHTERS]
OwnerOption: TypeAlias = Annotated[RosterFighter | None, Autocomplete(_owners)]

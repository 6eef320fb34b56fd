"""The options that commands about saved gangs share. Most name a gang or a fighter."""

import re
from collections import Counter
from dataclasses import dataclass
from typing import Annotated, TypeAlias

from discord import app_commands

from bot.chat.autocomplete import Autocomplete
from bot.chat.context import Context
from bot.chat.matching import Candidate, Candidates
from bot.gangs import access, handlers, saved_gangs
from bot.gangs.fighter_keys import injuries_by_key
from bot.records.gangs import SavedGang
from rules.campaign import injuries
from rules.gangs import MAX_AMOUNT, Fighter
from rules.names import MAX_NAME, name_key
from rules.refusal import Refusal


@dataclass(frozen=True)
class RosterFighter:
    saved: SavedGang
    fighter: Fighter


def _number_in(label: str) -> int | None:
    tag = re.search(r" · gang ([0-9]{1,18})$", name_key(label))
    return int(tag[1]) if tag else None


async def _nameable(context: Context, typed: str, number: int | None) -> list[SavedGang]:
    """If the text finds none, those for the refusal to name."""
    return (
        await access.within_reach(context, typed, number)
        or await access.within_reach(context, "", None)
        or await handlers.some_owned_by(context, context.user)
    )


async def _saved_gangs(context: Context) -> Candidates[SavedGang]:
    """Those within the caller's reach, unless the command's `player` option says whose."""
    if player := context.interaction.namespace.player:
        owned = await handlers.some_owned_by(context, player.id)
        return Candidates("gang", (Candidate(each, each.name) for each in owned))
    typed = context.interaction.namespace.gang or ""
    number = _number_in(typed)
    found = await _nameable(context, typed, number)
    names = Counter(name_key(each.name) for each in found)

    def candidate(saved: SavedGang) -> Candidate[SavedGang]:
        """Two players' gangs can share a name. The number tells them apart, and never changes."""
        own = saved.owner == context.owner
        unclear = names[name_key(saved.name)] > 1 or _number_in(saved.name) is not None
        numbered = not own and (unclear or saved.id == number)
        return Candidate(saved, saved.name, f"gang {saved.id}" if numbered else "", likely=own)

    return Candidates("gang", map(candidate, found))


_SAVED_GANGS = Autocomplete(_saved_gangs)


async def _usual_gangs(context: Context) -> list[SavedGang]:
    """The caller's own, or all for an arbitrator with none."""
    return (
        await handlers.owned_by(context)
        or await access.everyones(context)
        or await handlers.some_owned_by(context, context.user)
    )


async def _fighters_of(context: Context, saved: SavedGang | None) -> Candidates[RosterFighter]:
    """With no gang given, the one picked says which gang is meant."""
    owned = [saved] if saved else await _usual_gangs(context)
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


async def _new_injuries(context: Context) -> Candidates[str]:
    addable = injuries.addable(await handlers.edition_of(context))
    return Candidates("injury", (Candidate(each.name, each.name) for each in addable))


async def _held_injuries(context: Context) -> Candidates[int]:
    named = await _FIGHTERS.peek(context, "fighter")
    if named is None:
        raise Refusal("Pick the fighter first.")
    if not named.fighter.injuries:
        raise Refusal("{name} has no injuries.", name=named.fighter.name)
    held = injuries_by_key(named.fighter)
    return Candidates("injury", (Candidate(key, name) for key, name in held.items()))


NameOption: TypeAlias = app_commands.Range[str, 1, MAX_NAME]
AmountOption: TypeAlias = app_commands.Range[int, 0, MAX_AMOUNT]
GangOption: TypeAlias = Annotated[SavedGang | None, _SAVED_GANGS]
NamedGangOption: TypeAlias = Annotated[SavedGang, _SAVED_GANGS]
ReasonOption: TypeAlias = app_commands.Range[str, 1, 200]
RosterFighterOption: TypeAlias = Annotated[RosterFighter, _FIGHTERS]
OwnerOption: TypeAlias = Annotated[RosterFighter | None, Autocomplete(_owners)]
NewInjuryOption: TypeAlias = Annotated[str, Autocomplete(_new_injuries)]
HeldInjuryOption: TypeAlias = Annotated[int, Autocomplete(_held_injuries)]

WHICH_GANG = "Which of your gangs. An arbitrator can name anyone's"
WHY = "Why, for the gang's history"

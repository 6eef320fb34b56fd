"""/claim casket and /casket."""

from collections.abc import Callable, Iterable
from typing import Annotated, Literal, TypeAlias

from discord import app_commands

from bot.battles.commands.fighter_options import fighters
from bot.battles.context import BattleContext
from bot.battles.display.view import View
from bot.chat.autocomplete import Autocomplete, NumberAutocomplete
from bot.chat.commands import dispatched
from bot.chat.matching import Candidate, Candidates
from rules.battle.carrying import ClaimCaskets, MoveCasket
from rules.battle.caskets import ExhaustCache, OpenCasket
from rules.engine.actions import Action, Request
from rules.engine.decide import require_participant
from rules.engine.state import SEATS, Seat
from rules.refusal import Refusal

claim = app_commands.Group(name="claim", description="Claim loot")
casket = app_commands.Group(name="casket", description="Record what happened to a loot casket")


async def _sides(context: BattleContext) -> Candidates[Seat]:
    view = await context.view()
    found = (
        Candidate(seat, view.names.plain_gangs[seat], offered=seat in view.reader.speaks_for)
        for seat in SEATS
    )
    return Candidates("gang", found)


SideOption: TypeAlias = Annotated[Seat | None, Autocomplete(_sides)]


def _caskets(actions: Callable[[View, int], Iterable[Action]]) -> NumberAutocomplete:
    """Suggests the caskets for which any of these actions is allowed."""

    async def candidates(context: BattleContext) -> Candidates[int]:
        view = await context.view()
        found = (
            Candidate(number, str(number), offered=any(map(view.allows, actions(view, number))))
            for number in view.battle.caskets
        )
        return Candidates("casket", found, otherwise=int)  # the rules say which there are

    return NumberAutocomplete(candidates)


def _claims(view: View, number: int) -> Iterable[Action]:
    return (ClaimCaskets(seat=seat, caskets=(number,)) for seat in SEATS)


def _openings(view: View, number: int) -> Iterable[Action]:
    return (OpenCasket(fighter=fighter, casket=number) for fighter in view.battle.fighters)


def _exhaustion(view: View, number: int) -> Iterable[Action]:
    return [ExhaustCache(casket=number)]


def _move(view: View, number: int) -> Iterable[Action]:
    return [MoveCasket(casket=number)]


def _claimant(view: View, numbers: tuple[int, ...]) -> Seat:
    """The reader's gang. Someone who speaks for both must say which, unless only one can claim."""
    require_participant(view.reader)
    seats = view.reader.speaks_for
    able = [seat for seat in seats if view.allows(ClaimCaskets(seat=seat, caskets=numbers))]
    if len(able) > 1:
        raise Refusal("You act for both sides. Say whose casket it is with the option gang.")
    return (able or seats)[0]


@claim.command(name="casket")
@dispatched
async def claim_casket(
    context: BattleContext,
    casket: Annotated[int | None, _caskets(_claims)] = None,
    gang: SideOption = None,
) -> Request:
    """A casket reaches the escape route, or your zone

    Args:
        casket: Its number. By default the lowest that is free
        gang: Whose, if you act for both sides
    """
    numbers = () if casket is None else (casket,)
    seat = _claimant(await context.view(), numbers) if gang is None else gang
    return ClaimCaskets(seat=seat, caskets=numbers)


@casket.command(name="open")
@dispatched
async def open_casket(
    context: BattleContext,
    casket: Annotated[int, _caskets(_openings)],
    fighter: Annotated[int, fighters(View.can_open)],
    method: Literal["bypass", "smash"] = "bypass",
) -> Request:
    """Roll to open a casket, and for what it holds

    Args:
        casket: Its number
        fighter: Who tries
        method: Bypass the lock with Intelligence (the default), or smash it with Strength
    """
    return OpenCasket(fighter=fighter, casket=casket, method=method)


@casket.command()
@dispatched
async def exhaust(context: BattleContext, casket: Annotated[int, _caskets(_exhaustion)]) -> Request:
    """An ammo cache runs out

    Args:
        casket: Its number
    """
    return ExhaustCache(casket=casket)


@casket.command()
@dispatched
async def move(context: BattleContext, casket: Annotated[int, _caskets(_move)]) -> Request:
    """A casket leaves the escape route, or a zone

    Args:
        casket: Its number
    """
    return MoveCasket(casket=casket)

"""/claim casket and /casket."""

from collections.abc import Callable, Iterable
from typing import Annotated, Literal

from discord import app_commands

from bot.battles.commands.fighter_options import fighters
from bot.battles.display.view import View
from bot.battles.handlers.play import play
from bot.chat.commands import served
from bot.chat.context import Context
from bot.chat.matching import Candidate, Candidates
from bot.chat.message import Reply
from bot.chat.picker import NumberPicker
from bot.gangs.options import SideOption
from rules.battle.caskets import ClaimCaskets, ExhaustCache, MoveCasket, OpenCasket
from rules.engine.actions import Action
from rules.engine.decide import require_participant
from rules.engine.state import SEATS, Seat
from rules.refusal import Refusal

claim = app_commands.Group(name="claim", description="Claim loot")
casket = app_commands.Group(name="casket", description="Record what happened to a loot casket")


def _caskets(actions: Callable[[View, int], Iterable[Action]]) -> NumberPicker:
    """Suggests the caskets for which any of these actions is allowed."""

    async def candidates(context: Context) -> Candidates[int]:
        view = await context.view()
        found = (
            Candidate(number, str(number), offered=any(map(view.allows, actions(view, number))))
            for number in view.battle.caskets
        )
        return Candidates("casket", found, otherwise=int)  # the rules say which there are

    return NumberPicker(candidates)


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
@served
async def claim_casket(
    context: Context,
    casket: Annotated[int | None, _caskets(_claims)] = None,
    gang: SideOption = None,
) -> Reply | None:
    """A casket reaches the escape route, or your zone

    Args:
        casket: Its number. By default the lowest that is free
        gang: Whose, if you act for both sides
    """
    numbers = () if casket is None else (casket,)
    seat = _claimant(await context.view(), numbers) if gang is None else gang
    return await play(context, ClaimCaskets(seat=seat, caskets=numbers))


@casket.command(name="open")
@served
async def open_casket(
    context: Context,
    casket: Annotated[int, _caskets(_openings)],
    fighter: Annotated[int, fighters(View.can_open)],
    method: Literal["bypass", "smash"] = "bypass",
) -> Reply | None:
    """Roll to open a casket, and for what it holds

    Args:
        casket: Its number
        fighter: Who tries
        method: Bypass the lock with Intelligence (the default), or smash it with Strength
    """
    return await play(context, OpenCasket(fighter=fighter, casket=casket, method=method))


@casket.command()
@served
async def exhaust(context: Context, casket: Annotated[int, _caskets(_exhaustion)]) -> Reply | None:
    """An ammo cache runs out

    Args:
        casket: Its number
    """
    return await play(context, ExhaustCache(casket=casket))


@casket.command()
@served
async def move(context: Context, casket: Annotated[int, _caskets(_move)]) -> Reply | None:
    """A casket leaves the escape route, or a zone

    Args:
        casket: Its number
    """
    return await play(context, MoveCasket(casket=casket))

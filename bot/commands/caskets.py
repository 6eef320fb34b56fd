"""/claim casket and /casket."""

from collections.abc import Callable, Iterable
from typing import Any, Literal

from discord import app_commands

from bot.call import Call
from bot.commands.command import served, suggesting
from bot.commands.picking import fighters, find_fighter
from bot.display.message import Reply
from bot.display.records import CONTENTS
from bot.display.view import View
from bot.handlers.play import play
from bot.matching import meant, only
from rules.actions import Action
from rules.battle import SEATS, Seat
from rules.caskets import ClaimCaskets, ExhaustCache, MoveCasket, OpenCasket
from rules.decide import require_participant
from rules.gangs import MAX_NAME
from rules.refusal import Refusal

claim = app_commands.Group(name="claim", description="Claim loot")
casket = app_commands.Group(name="casket", description="Record what happened to a loot casket")


def _caskets(actions: Callable[[View, int], Iterable[Action]]) -> Any:
    """Suggests the caskets for which any of these actions is allowed."""

    async def suggest(call: Call, typed: str) -> Iterable[tuple[str, int]]:
        view = await call.view()
        return [
            (f"Casket {number} ({CONTENTS[each.contents]})", number)
            for number, each in view.battle.caskets.items()
            if any(map(view.allows, actions(view, number)))
        ]

    return suggesting(suggest)


def _claims(view: View, number: int) -> Iterable[Action]:
    return (ClaimCaskets(seat=seat, caskets=(number,)) for seat in SEATS)


def _openings(view: View, number: int) -> Iterable[Action]:
    return (OpenCasket(fighter=fighter, casket=number) for fighter in view.battle.models)


async def _gangs(call: Call, typed: str) -> Iterable[tuple[str, str]]:
    view = await call.view()
    return [
        (name := view.names.plain_gangs[seat], name[:MAX_NAME]) for seat in view.reader.speaks_for
    ]


def _claimant(view: View, gang: str | None, numbers: tuple[int, ...]) -> Seat:
    """The reader's gang. Someone who speaks for both must say which, unless only one can claim."""
    require_participant(view.reader)
    if gang:
        return only(gang, meant(gang, zip(view.names.plain_gangs, SEATS, strict=True)), "gang")
    seats = view.reader.speaks_for
    able = [seat for seat in seats if view.allows(ClaimCaskets(seat=seat, caskets=numbers))]
    if len(able) > 1:
        raise Refusal("You act for both sides. Say whose casket it is with the option gang.")
    return (able or seats)[0]


@claim.command(name="casket")
@app_commands.autocomplete(casket=_caskets(_claims), gang=suggesting(_gangs))
@served
async def claim_casket(
    call: Call, casket: int | None = None, gang: str | None = None
) -> Reply | None:
    """A casket reaches the escape route, or your zone

    Args:
        casket: Its number. By default the lowest that is free
        gang: Whose, if you act for both sides
    """
    numbers = () if casket is None else (casket,)
    return await play(
        call, ClaimCaskets(seat=_claimant(await call.view(), gang, numbers), caskets=numbers)
    )


@casket.command(name="open")
@app_commands.autocomplete(casket=_caskets(_openings), fighter=suggesting(fighters(View.can_open)))
@served
async def open_casket(
    call: Call, casket: int, fighter: str, method: Literal["bypass", "smash"] = "bypass"
) -> Reply | None:
    """Roll to open a casket, and for what it holds

    Args:
        casket: Its number
        fighter: Who tries
        method: Bypass the lock with Intelligence (the default), or smash it with Strength
    """
    found = find_fighter(await call.view(), fighter, View.can_open)
    return await play(call, OpenCasket(fighter=found, casket=casket, method=method))


@casket.command()
@app_commands.autocomplete(casket=_caskets(lambda _, number: [ExhaustCache(casket=number)]))
@served
async def exhaust(call: Call, casket: int) -> Reply | None:
    """An ammo cache runs out

    Args:
        casket: Its number
    """
    return await play(call, ExhaustCache(casket=casket))


@casket.command()
@app_commands.autocomplete(casket=_caskets(lambda _, number: [MoveCasket(casket=number)]))
@served
async def move(call: Call, casket: int) -> Reply | None:
    """A casket leaves the escape route, or a zone

    Args:
        casket: Its number
    """
    return await play(call, MoveCasket(casket=casket))

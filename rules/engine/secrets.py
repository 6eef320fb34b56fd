"""The one door that secrets leave by: unrevealed crews, cards in hand, and hidden contents."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from rules.engine.entries import Entry, Move, Overruling
from rules.engine.events import (
    CardPlayed,
    CardsTaken,
    ContentsHidden,
    CrewPicked,
    Drawn,
    Event,
    Rolled,
    StateChanged,
)
from rules.engine.state import SEATS, Battle, Seat


def battle_for(battle: Battle, reader: Collection[Seat]) -> Battle:
    """The battle as it may be shown to whoever holds these seats. The public holds none."""
    sides = [
        battle.sides[seat]
        if seat in reader
        else battle.sides[seat]._replace(picked=(), hand=(), hidden=())
        for seat in SEATS
    ]
    return replace(battle, sides=sides)


def public(events: Iterable[Event]) -> tuple[Event, ...]:
    """Events as anyone may see them before the close: that a secret was kept, but not what."""
    return tuple(map(_blanked, events))


def reported(entry: Entry, *, closed: bool) -> Entry:
    """An entry for a report. Once the battle closes, it shows the crews and the cards' numbers."""
    shown = tuple if closed else public
    overruling = entry.overruling and Overruling(
        entry.overruling.rewinds,
        tuple(Move(None, shown(move.events)) for move in entry.overruling.moves),
        shown(entry.overruling.gone),
    )
    return replace(entry, events=shown(entry.events), asked=None, overruling=overruling)


def _blanked(event: Event) -> Event:
    match event:
        case CrewPicked():
            return replace(event, fighters=())
        case CardsTaken():
            return replace(event, cards=())
        case ContentsHidden():
            return replace(event, contents=())
        case Drawn(secret=True):
            return replace(event, pool=(), drawn=())
    return event


def tells_something(event: Event) -> bool:
    """Whether a player learns from it what they could not have known before."""
    revealed_crew = isinstance(event, StateChanged) and event.cause == "picked"
    return revealed_crew or isinstance(event, Rolled | Drawn | CardPlayed)

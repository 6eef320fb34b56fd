"""Seven tiles: one in the centre and six around it, with five caskets and two zones."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from rules.engine.events import Decided
from rules.engine.purposes import draw
from rules.engine.resolver import Resolver
from rules.engine.state import SEATS, Battle, Seat, other
from rules.engine.steps import Agenda, GangStep, Pick
from rules.scenarios.conditions import Template

CASKETS = 5
TILE, ZONE = "tile", "zone"
ANY_TILE = "any"
CASKET_TILES = draw("Casket tiles", "Casket tiles", None)

CENTRE = "centre"
RING = ("north-west", "north-east", "east", "south-east", "south-west", "west")
"""The outer tiles, clockwise: each touches the centre and its two neighbours here."""


def casket_tiles(battle: Battle) -> tuple[str, ...]:
    """The tile of each casket that has been placed, in order."""
    return tuple(str(tile) for number in battle.caskets if (tile := battle.decided(TILE, number)))


def zones(battle: Battle) -> tuple[str, ...]:
    """Each seat's deployment tile, once they are chosen."""
    return tuple(str(tile) for seat in SEATS if (tile := battle.decided(ZONE, seat)))


def empty_tiles(battle: Battle) -> list[str]:
    return [tile for tile in RING if tile not in casket_tiles(battle)]


def touch(first: str, second: str) -> bool:
    return (RING.index(first) - RING.index(second)) % len(RING) in (1, len(RING) - 1)


def zones_touch(battle: Battle) -> bool:
    return bool(zones(battle)) and touch(*zones(battle))


def place_caskets(battle: Battle, first: Seat, text: Template) -> Agenda:
    for number in battle.caskets:
        yield PlaceCasket(first if number % 2 else other(first), number, text=text)


@dataclass(frozen=True)
class TileStep(GangStep):
    text: Template = field(kw_only=True)


class PlaceCasket(TileStep):
    name = "casket"

    def asks(self, battle: Battle) -> bool:
        return self.number != 1 and battle.decided(TILE, self.number) is None

    def options(self, battle: Battle) -> list[str]:
        return [CENTRE] if self.number == 1 else [ANY_TILE, *empty_tiles(battle)]

    def resolve(self, resolver: Resolver, picks: Sequence[Pick]) -> None:
        tile = picks[0]
        if tile == ANY_TILE:
            empty = [RING.index(each) for each in empty_tiles(resolver.battle)]
            tile = RING[resolver.draw(CASKET_TILES, None, empty, 1)[0]]
        resolver.emit(Decided(TILE, tile, self.number))


class ChooseZone(TileStep):
    name = "zone"

    def options(self, battle: Battle) -> list[str]:
        return empty_tiles(battle)

    def resolve(self, resolver: Resolver, picks: Sequence[Pick]) -> None:
        remaining = next(tile for tile in empty_tiles(resolver.battle) if tile != picks[0])
        resolver.emit(
            Decided(ZONE, picks[0], self.seat), Decided(ZONE, remaining, other(self.seat))
        )

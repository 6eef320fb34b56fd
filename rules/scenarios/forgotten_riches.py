"""Forgotten Riches: two gangs race to carry five caskets out of seven tiles of dark tunnel."""

from collections.abc import Sequence
from dataclasses import replace

from rules.battle.crews import CustomCrew, reveal_crews
from rules.battle.tactics import Cards, tactics
from rules.engine.actions import Action
from rules.engine.events import Decided, Rolled
from rules.engine.outcome import Award, total
from rules.engine.purposes import Purpose, draw
from rules.engine.resolver import Resolver
from rules.engine.scenario import Scenario, Spoils
from rules.engine.state import SEATS, Battle, Casket, Seat, State, other
from rules.engine.steps import Agenda, GangStep, Pick, Routine, roll_off, winner_of
from rules.game.aftermath import last_gang
from rules.game.rounds import Deployment
from rules.refusal import Refusal
from rules.scenarios.horrors import PURPOSES, FaceHorrors, unresolved_hits

CREW_ROLL, CREW_SIZE, TILE, ZONE = "crew roll", "crew size", "tile", "zone"
FIRST_TILE, FIRST_CASKET, FIRST_ZONE = "first tile", "first casket", "first zone"
ONE_EACH = "one each"
ANY_TILE = "any"

ROLL_FOR_TILES = Purpose("Roll-off for tiles", "Roll-off for tiles", dice=(2,))
ROLL_FOR_CASKETS = Purpose("Roll-off for caskets", "Roll-off for caskets", dice=(2,))
ROLL_FOR_ZONES = Purpose("Roll-off for deployment", "Roll-off for deployment", dice=(2,))
SHARED_CREW_SIZE = Purpose("Crew size", "Crew size", dice=(2,), once=True)
OWN_CREW_SIZE = replace(SHARED_CREW_SIZE, subject="seat")
CASKET_TILES = draw("Casket tiles", "Casket tiles", None)
LAST_STANDING = Purpose("Last gang standing", "Last gang standing", "seat", sides=3, once=True)
LOOT = Purpose("Loot", "Loot", "seat", dice=range(1, 6), once=True)

CENTRE = "centre"
RING = ("north-west", "north-east", "east", "south-east", "south-west", "west")
"""The outer tiles, clockwise: each touches the centre and its two neighbours here."""
CREW_TABLE = {3: 5, 5: 6, 8: 7, 10: 8, 12: 9}
"""Crew size under the highest 2D6 that gives it."""


class ForgottenRiches(Scenario):
    key = "forgotten_riches"
    title = "Forgotten Riches"
    caskets = 5

    def purposes(self, battle: Battle) -> tuple[Purpose, ...]:
        crew_size = OWN_CREW_SIZE if battle.decided(CREW_ROLL) == ONE_EACH else SHARED_CREW_SIZE
        roll_offs = ROLL_FOR_TILES, ROLL_FOR_CASKETS, ROLL_FOR_ZONES
        return *roll_offs, crew_size, CASKET_TILES, LAST_STANDING, LOOT, *PURPOSES

    def offers(self, action: Action) -> bool:
        return isinstance(action, FaceHorrors)

    def set_up(self, battle: Battle) -> Agenda:
        yield roll_off(FIRST_TILE, ROLL_FOR_TILES, "the centre tile is laid by")
        yield Routine(title="crew_size", run=_roll_crew_sizes)
        yield tuple(CustomCrew(seat, size=int(battle.decisions[CREW_SIZE, seat])) for seat in SEATS)
        yield Routine(title="reveal", run=reveal_crews)
        yield from tactics(dict.fromkeys(SEATS, Cards(custom=3)))
        yield roll_off(FIRST_CASKET, ROLL_FOR_CASKETS, "the first is placed by")
        for number in battle.caskets:
            first = winner_of(battle, FIRST_CASKET)
            yield PlaceCasket(first if number % 2 else other(first), number)
        yield roll_off(FIRST_ZONE, ROLL_FOR_ZONES, "the choice goes to")
        yield ChooseZone(winner_of(battle, FIRST_ZONE))
        yield Deployment()

    def interruptions(self, battle: Battle) -> Agenda:
        return unresolved_hits(battle)

    def check_holder(self, battle: Battle, seat: Seat, casket: Casket) -> None:
        if not _counts(casket):
            raise Refusal(
                "Casket {number} is a cache or a trap, worth nothing. Pick another.",
                number=casket.number,
            )

    def victory(self, battle: Battle) -> tuple[Seat | None, str]:
        if battle.forfeit is not None:
            return other(battle.forfeit), "their rivals bottled out by choice and fled"
        first, second = (secured(battle, seat) for seat in SEATS)
        winner = None if first == second else int(second > first)
        return winner, f"caskets secured, {max(first, second)} to {min(first, second)}"

    def spoils(self, resolver: Resolver) -> dict[Seat, Spoils]:
        battle = resolver.battle
        winner, _ = self.victory(battle)
        spoils = {
            seat: Spoils(secured(battle, seat), points=points(battle, seat)) for seat in SEATS
        }
        if (last := last_gang(battle)) is not None:
            roll = resolver.roll(LAST_STANDING, last)
            resolver.announce(roll, f"+{roll.dice[0]} to their points")
            spoils[last].points.append(Award("last gang standing", roll.dice[0], roll.dice))
        for seat, gang in spoils.items():
            if gang.caskets:
                roll = resolver.roll(LOOT, seat, count=gang.caskets)
                resolver.announce(roll, f"{10 * sum(roll.dice)} credits")
                gang.credits.append(Award("loot, D6×10 a casket", 10 * sum(roll.dice), roll.dice))
            if seat == winner:
                gang.reputation.append(Award("won", 2))
            if battle.sides[seat].bottled:
                gang.reputation.append(Award("bottled out", -1))
            if total(gang.points) > total(spoils[other(seat)].points):
                gang.leader_bonus = "most points"
        return spoils


def _counts(casket: Casket) -> bool:
    return casket.contents in ("closed", "opened")


def secured(battle: Battle, seat: Seat) -> int:
    loot = [casket for casket in battle.caskets.values() if _counts(casket)]
    # Ruling: only a forfeit lets the winner pick up what is left on the battlefield.
    if battle.forfeit is not None:
        return 0 if seat == battle.forfeit else len(loot)
    return sum(casket.holder == seat for casket in loot)


def points(battle: Battle, seat: Seat) -> list[Award]:
    """A gang's points so far, before any D3 for being last."""
    awards = (
        Award(
            "enemies Out of Action or fled", len(battle.gang(other(seat), State.OUT, State.FLED))
        ),
        Award("caskets", 2 * secured(battle, seat)),
    )
    return [award for award in awards if award.amount]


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


def _roll_crew_sizes(resolver: Resolver) -> None:
    # Ruling: one roll serves both gangs, unless the players asked for one each.
    if resolver.battle.decided(CREW_ROLL) == ONE_EACH:
        rolls: dict[tuple[Seat, ...], Rolled] = {
            (seat,): resolver.roll(OWN_CREW_SIZE, seat) for seat in SEATS
        }
    else:
        rolls = {SEATS: resolver.roll(SHARED_CREW_SIZE)}
    for seats, roll in rolls.items():
        size = next(size for top, size in CREW_TABLE.items() if sum(roll.dice) <= top)
        resolver.announce(roll, f"up to {size} fighters", total=sum(roll.dice))
        resolver.emit(*(Decided(CREW_SIZE, size, seat, by_roll=True) for seat in seats))


class PlaceCasket(GangStep):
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


class ChooseZone(GangStep):
    name = "zone"

    def options(self, battle: Battle) -> list[str]:
        return empty_tiles(battle)

    def resolve(self, resolver: Resolver, picks: Sequence[Pick]) -> None:
        remaining = next(tile for tile in empty_tiles(resolver.battle) if tile != picks[0])
        resolver.emit(
            Decided(ZONE, picks[0], self.seat), Decided(ZONE, remaining, other(self.seat))
        )

"""Picking and drawing the crews, as the document asks."""

from collections.abc import Iterator
from functools import partial

from rules.battle.crews import (
    CREW_ROLES,
    CustomCrew,
    at_home,
    deploy,
    deploy_hired_guns,
    reveal_crews,
)
from rules.engine.events import Decided, StateChanged
from rules.engine.purposes import Purpose, draw
from rules.engine.resolver import Resolver
from rules.engine.state import SEATS, Battle, Seat, State
from rules.engine.steps import Agenda, Routine
from rules.gangs import MAX_FIGHTERS, Role
from rules.parts.rolls import AmountRoll
from rules.parts.scope import Scope
from rules.scenarios.amounts import Amount, Selection

CREW_ROLL, ONE_EACH, CREW_SIZE = "crew roll", "one each", "crew size"
REVEAL = "reveal"
HANGER_ON_TARGET = 4

HANGER_ON = Purpose("Hanger-on", "Hanger-on", "fighter", once=True)
CREW = draw("Crew", "Crew")
_RANDOM_CREWS = {"attacker": "Attacking crew", "defender": "Defending crew", "both": "Random crew"}


def selection(battle: Battle, seat: Seat) -> Selection:
    scope = Scope(battle, seat)
    return next(crew.selection for crew in battle.rules_for(seat).crew if scope.holds(crew.when))


def starting_crews(battle: Battle) -> Agenda:
    picking = [seat for seat in SEATS if selection(battle, seat).custom != Amount()]
    if any(_dice_to_pick(battle, seat) for seat in picking):
        yield Routine(stored_as="crew_size", run=_roll_sizes)
    for seat in picking:
        if battle.rules_for(seat).home_turf:
            yield Routine(seat, stored_as="hangers-on", run=partial(_roll_hangers_on, seat=seat))
    yield tuple(
        CustomCrew(seat, size=size, vehicles=_has_vehicles(battle, seat, in_deck=False))
        for seat in picking
        if (size := _places_to_pick(battle, seat)) > 0
    )
    yield Routine(stored_as=REVEAL, run=reveal_crews)
    if any(selection(battle, s).random.most or battle.rules_for(s).reinforcements for s in SEATS):
        yield Routine(stored_as="defenders", run=_draw_crews)


def _dice_to_pick(battle: Battle, seat: Seat) -> Amount | None:
    custom = selection(battle, seat).custom
    return custom if custom and custom.count else None


def _hangers_on(battle: Battle, seat: Seat) -> int:
    # Ruling: Hangers-on who joined fill places, and all play even if there are too few.
    return sum(fighter.role is Role.HANGER_ON for fighter in battle.on_field(seat))


def _places_to_pick(battle: Battle, seat: Seat) -> int:
    """Below zero if Hangers-on fill them all, and some of those to be drawn."""
    if (custom := selection(battle, seat).custom) is None:
        return MAX_FIGHTERS
    return int(battle.decided(CREW_SIZE, seat) or custom.least) - _hangers_on(battle, seat)


def _has_vehicles(battle: Battle, seat: Seat, *, in_deck: bool) -> bool:
    rules = battle.rules_for(seat)
    return bool(rules.reinforcements) == in_deck and Scope(battle, seat).holds(rules.vehicles)


def shares_size_roll(battle: Battle) -> bool:
    """Ruling: a table of sizes is rolled on once for both, unless the players asked otherwise."""
    first, second = (battle.rules_for(seat) for seat in SEATS)
    alike = first.crew == second.crew and first.crew_sizes == second.crew_sizes
    return bool(first.crew_sizes) and alike and battle.decided(CREW_ROLL) != ONE_EACH


def _size_roll(battle: Battle, dice: Amount) -> AmountRoll:
    return AmountRoll("Crew size", dice, None if shares_size_roll(battle) else "seat")


def _roll_sizes(resolver: Resolver) -> None:
    sharing = [SEATS] if shares_size_roll(resolver.battle) else [(seat,) for seat in SEATS]
    for seats in sharing:
        if dice := _dice_to_pick(resolver.battle, seats[0]):
            size = _roll_size(resolver, seats[0], dice)
            resolver.emit(*(Decided(CREW_SIZE, size, seat, by_roll=True) for seat in seats))


def _roll_size(resolver: Resolver, seat: Seat, dice: Amount) -> int:
    table = resolver.battle.rules_for(seat).crew_sizes

    def size(total: int) -> int:
        return table[total] if table else total

    roll = _size_roll(resolver.battle, dice)
    rolled, _ = roll.make(resolver, seat, lambda total: f"up to {size(total)} fighters")
    return size(rolled)


def _roll_hangers_on(resolver: Resolver, seat: Seat) -> None:
    for fighter in at_home(resolver.battle, seat, Role.HANGER_ON):
        roll = resolver.roll(HANGER_ON, fighter)
        if resolver.test(roll, HANGER_ON_TARGET, ("joins the crew", "stays out of it")):
            deploy(resolver, [fighter], "joined", by_roll=True)


def _draw_crews(resolver: Resolver) -> None:
    battle = resolver.battle
    for seat in SEATS:
        _draw_crew(resolver, seat)
        deploy_hired_guns(resolver, seat)
        vehicles = (Role.VEHICLE,) if _has_vehicles(battle, seat, in_deck=True) else ()
        deck = at_home(battle, seat, *CREW_ROLES, *vehicles)
        if deck and battle.rules_for(seat).reinforcements:
            resolver.emit(StateChanged(tuple(deck), State.RESERVE, "drawn"))


def _draw_crew(resolver: Resolver, seat: Seat) -> None:
    battle, crew = resolver.battle, selection(resolver.battle, seat)
    if crew.custom == Amount() and battle.rules_for(seat).home_turf:
        _roll_hangers_on(resolver, seat)
    roll = AmountRoll(_RANDOM_CREWS[battle.role(seat)], crew.random)
    places, _ = roll.make(resolver, seat, lambda total: f"{total} fighters")
    places += min(0, _places_to_pick(battle, seat))
    drawn = resolver.draw(CREW, seat, at_home(battle, seat, *CREW_ROLES), places)
    deploy(resolver, sorted(drawn), "drawn")


def purposes(battle: Battle) -> Iterator[Purpose]:
    for role, side in battle.scenario.sides.items():
        for crew in side.crew:
            yield AmountRoll(_RANDOM_CREWS[role], crew.selection.random).purpose
            yield _size_roll(battle, crew.selection.custom or Amount()).purpose

"""Who takes the field."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rules.engine.events import CrewPicked, StateChanged
from rules.engine.resolver import Resolver
from rules.engine.state import SEATS, Battle, BattleFighter, Cause, Seat, State
from rules.engine.steps import GangStep, Pick
from rules.gangs import Role

CREW_ROLES = (
    Role.LEADER,
    Role.CHAMPION,
    Role.SPECIALIST,
    Role.GANGER,
    Role.JUVE,
    Role.PROSPECT,
    Role.BRUTE,
)
"""Those who are picked or drawn. Everyone else has a rule of their own."""


def at_home(battle: Battle, seat: Seat, *roles: Role) -> list[int]:
    return [fighter.id for fighter in battle.gang(seat, State.HOME) if fighter.role in roles]


def rank(fighter: BattleFighter) -> int:
    """Sorts Leaders first, then Champions, then the rest."""
    return {Role.LEADER: 0, Role.CHAMPION: 1}.get(fighter.role, 2)


def deploy(
    resolver: Resolver, fighters: Iterable[int], cause: Cause, *, by_roll: bool = False
) -> None:
    """Put fighters on the battlefield, and their beasts with them."""
    if fighters := tuple(fighters):
        resolver.emit(StateChanged(fighters, State.STANDING, cause, by_roll=by_roll))
        beasts = [
            fighter.id
            for fighter in resolver.battle.fighters.values()
            if fighter.owner in fighters and fighter.state is State.HOME
        ]
        deploy(resolver, beasts, "owner")


def deploy_hired_guns(resolver: Resolver, seat: Seat) -> None:
    deploy(resolver, at_home(resolver.battle, seat, Role.HIRED_GUN), "joined")


def reveal_crews(resolver: Resolver) -> None:
    """Field the crews that were picked in secret."""
    for seat in SEATS:
        if picked := resolver.battle.sides[seat].picked:
            fighters = resolver.battle.fighters
            still_home = [each for each in picked if fighters[each].state is State.HOME]
            deploy(resolver, still_home, "picked")
            deploy_hired_guns(resolver, seat)


@dataclass(frozen=True, kw_only=True)
class CustomCrew(GangStep):
    """The owner picks up to `size` fighters, unseen until `reveal_crews`."""

    name = "crew"

    size: int
    vehicles: bool = False

    def asks(self, battle: Battle) -> bool:
        return bool(self.options(battle))

    def options(self, battle: Battle) -> list[int]:
        roles = (*CREW_ROLES, Role.VEHICLE) if self.vehicles else CREW_ROLES
        return at_home(battle, self.seat, *roles)

    def most_picks(self, battle: Battle) -> int:
        return self.size

    def usual(self, battle: Battle) -> list[int]:
        """The Leader, the Champions, then the most expensive."""
        fighters = [battle.fighters[fighter_id] for fighter_id in self.options(battle)]
        fighters.sort(key=lambda fighter: (rank(fighter), -fighter.cost))
        return [fighter.id for fighter in fighters[: self.size]]

    def resolve(self, resolver: Resolver, picks: Sequence[Pick]) -> None:
        resolver.emit(CrewPicked(self.seat, tuple(sorted(map(int, picks)))))

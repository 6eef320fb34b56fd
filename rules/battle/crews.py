"""Who takes the field."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rules.engine.events import CrewPicked, StateChanged
from rules.engine.resolver import Turn
from rules.engine.state import SEATS, Battle, Cause, Model, Seat, State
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
    return [model.id for model in battle.gang(seat, State.HOME) if model.role in roles]


def rank(model: Model) -> int:
    """Sorts Leaders first, then Champions, then the rest."""
    return {Role.LEADER: 0, Role.CHAMPION: 1}.get(model.role, 2)


def deploy(turn: Turn, fighters: Iterable[int], cause: Cause, *, by_roll: bool = False) -> None:
    """Put fighters on the battlefield, and their beasts with them."""
    if fighters := tuple(fighters):
        turn.emit(StateChanged(fighters, State.STANDING, cause, by_roll=by_roll))
        beasts = [
            model.id
            for model in turn.battle.models.values()
            if model.owner in fighters and model.state is State.HOME
        ]
        deploy(turn, beasts, "owner")


def deploy_hired_guns(turn: Turn, seat: Seat) -> None:
    deploy(turn, at_home(turn.battle, seat, Role.HIRED_GUN), "joined")


def reveal_crews(turn: Turn) -> None:
    """Field the crews that were picked in secret."""
    for seat in SEATS:
        if picked := turn.battle.sides[seat].picked:
            models = turn.battle.models
            deploy(turn, (each for each in picked if models[each].state is State.HOME), "picked")
            deploy_hired_guns(turn, seat)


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
        models = [battle.models[fighter] for fighter in self.options(battle)]
        models.sort(key=lambda model: (rank(model), -model.cost))
        return [model.id for model in models[: self.size]]

    def resolve(self, turn: Turn, picks: Sequence[Pick]) -> None:
        turn.emit(CrewPicked(self.seat, tuple(sorted(map(int, picks)))))

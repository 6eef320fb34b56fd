"""What a scenario supplies. Shared rules call these and never ask which scenario it is."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import ClassVar

from rules.engine.actions import Action
from rules.engine.outcome import Award
from rules.engine.purposes import Purpose
from rules.engine.resolver import Resolver
from rules.engine.state import Battle, Casket, Seat, State
from rules.engine.steps import Agenda


@dataclass
class Spoils:
    """What the scenario gives one gang, beyond the standard rewards."""

    caskets: int
    credits: list[Award] = field(default_factory=list)
    reputation: list[Award] = field(default_factory=list)
    points: list[Award] = field(default_factory=list)
    leader_bonus: str | None = None
    """Why the Leader earns 1 XP, if they do."""


class Scenario(ABC):
    key: ClassVar[str]
    """Its name in stored battles."""
    title: ClassVar[str]
    caskets: ClassVar[int]
    held_caskets_leave: ClassVar[bool] = False
    """Whether a casket counts for a gang only once it has left the battlefield."""

    def purposes(self, battle: Battle) -> tuple[Purpose, ...]:
        """Its own rolls and draws."""
        return ()

    def offers(self, action: Action) -> bool:
        """Whether an action that only some scenarios have is one of this one's."""
        return False

    @abstractmethod
    def set_up(self, battle: Battle) -> Agenda:
        """Everything before round 1."""

    def interruptions(self, battle: Battle) -> Agenda:
        """Steps that come before whatever else is due, in a round or at the tally."""
        yield from ()

    def end_phase(self, battle: Battle) -> Agenda:
        """Steps that open each End phase."""
        yield from ()

    def before_stopping(self, resolver: Resolver) -> None:  # noqa: B027
        """Settle whatever was waiting for an End phase that will not come."""

    def states(self, battle: Battle, seat: Seat) -> tuple[State, ...]:
        """The states that a gang's fighters can be in here, beyond those of every scenario."""
        return ()

    def has_home_turf(self, battle: Battle, seat: Seat) -> bool:
        return False

    def can_forfeit(self, battle: Battle, seat: Seat) -> bool:
        return True

    def check_holder(self, battle: Battle, seat: Seat, casket: Casket) -> None:  # noqa: B027
        """Raise a Refusal if this casket can be of no worth to this gang."""

    def check_claim(self, battle: Battle, seat: Seat) -> None:  # noqa: B027
        """Raise a Refusal if this gang cannot claim anything now."""

    def claim_removes_casket(self, battle: Battle) -> bool:
        """Whether a casket claimed now leaves the battlefield at once."""
        return self.held_caskets_leave and not battle.in_action_phase

    @abstractmethod
    def victory(self, battle: Battle) -> tuple[Seat | None, str]:
        """The winner if the battle ended now, or None for a draw, and why."""

    @abstractmethod
    def spoils(self, resolver: Resolver) -> dict[Seat, Spoils]:
        """Roll and count each gang's rewards."""

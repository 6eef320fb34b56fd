"""What a battle starts from: the terms of the challenge, and the gangs as it found them."""

from dataclasses import dataclass, field

from rules.editions import EditionName
from rules.engine.combat import Moment
from rules.gangs import BattleStat, Role, Status
from rules.scenarios import rulebook
from rules.scenarios.document import Scenario
from rules.scenarios.reading import parse
from rules.sharing import shared


@dataclass(frozen=True, slots=True)
class Terms:
    """What the players settled in the challenge."""

    scenario: str
    """The key of one in the rulebook, or else the name of the club's own."""
    edition: EditionName = "2018"
    house_rule: bool = False
    first_battle: bool = True
    decisions: dict[str, int | str] = field(default_factory=dict)
    """The scenario's own questions that need no asking, by topic."""
    one_injury: bool = False
    """House rule: one Lasting Injury, however many Injury dice show Out of Action."""
    document: str | None = None
    """The scenario as it then stood. Battles of format 0001 have none, and use the rulebook's."""
    friendly: bool = False
    """It changes neither gang."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "document", self.document and shared(self.document))

    def read_scenario(self) -> Scenario:
        return parse(self.document) if self.document else rulebook.scenario(self.scenario)


@dataclass(frozen=True, slots=True)
class MusteredFighter:
    """A fighter as the battle found them."""

    id: int
    role: Role
    cost: int
    xp: int
    status: Status
    known: dict[BattleStat, int]
    assumed: dict[BattleStat, int]
    owner: int | None
    old_injuries: tuple[str, ...]
    prisoner: bool = False
    """Captured by this enemy in an earlier battle."""
    armour: int | None = None
    """The same number for all in the gang who wear the same. 0 is none, and None is unknown."""
    doubts: tuple[Moment, ...] = ()
    """When something on their card that the referee does not apply could change a result."""


@dataclass(frozen=True, slots=True)
class Muster:
    """A gang as the battle found it."""

    stash: int | None
    reputation: int
    deck_size: int
    fighters: tuple[MusteredFighter, ...]

"""The facts of a battle. They are stored, so add to them but never rename or reinterpret one.

Applying a fact involves no rule, so a later fix to a rule cannot rewrite an old battle.
"""

from typing import Annotated

from pydantic import Field

from rules.engine.events.attacks import AmmoSet, Attacked, ConditionSet, Paused, Struck
from rules.engine.events.caskets import CasketChanged, CasketMoved, ContentsHidden
from rules.engine.events.chances import Chance, DiceReturned, Drawn, Rolled
from rules.engine.events.course import (
    Announced,
    Blank,
    Closed,
    Decided,
    ForfeitSet,
    PriorityTaken,
    Resumed,
    RoundBegan,
    StepDone,
    Stopped,
)
from rules.engine.events.fact import Fact
from rules.engine.events.fighters import (
    Credited,
    DeedsSet,
    FighterAdded,
    FleshWoundsSet,
    InjuriesSet,
    Marked,
    NerveChanged,
    RallyTested,
    Returned,
    StateChanged,
    StatSet,
)
from rules.engine.events.gangs import (
    Awarded,
    AwardWithdrawn,
    BottlingSet,
    CardPlayed,
    CardsAllowed,
    CardsTaken,
    CrewPicked,
    GangFlagSet,
    GangNumberSet,
    OwnCardPlayed,
)

__all__ = [
    "AmmoSet", "Announced", "Attacked", "AwardWithdrawn", "Awarded",
    "Blank", "BottlingSet", "CardPlayed", "CardsAllowed", "CardsTaken",
    "CasketChanged", "CasketMoved", "Chance", "Closed", "ConditionSet",
    "ContentsHidden", "Credited", "CrewPicked", "Decided", "DeedsSet",
    "DiceReturned", "Drawn", "Event", "Fact", "FighterAdded",
    "FleshWoundsSet", "ForfeitSet", "GangFlagSet", "GangNumberSet", "InjuriesSet",
    "Marked", "NerveChanged", "OwnCardPlayed", "Paused", "PriorityTaken",
    "RallyTested", "Resumed", "Returned", "Rolled", "RoundBegan",
    "StatSet", "StateChanged", "StepDone", "Stopped", "Struck",
]  # fmt: skip

Event = Annotated[
    Rolled
    | Drawn
    | DiceReturned
    | StepDone
    | RoundBegan
    | PriorityTaken
    | Decided
    | CrewPicked
    | CardsAllowed
    | CardsTaken
    | CardPlayed
    | OwnCardPlayed
    | FighterAdded
    | StateChanged
    | FleshWoundsSet
    | NerveChanged
    | RallyTested
    | StatSet
    | Credited
    | InjuriesSet
    | Marked
    | CasketChanged
    | CasketMoved
    | BottlingSet
    | GangNumberSet
    | GangFlagSet
    | Awarded
    | AwardWithdrawn
    | ForfeitSet
    | Stopped
    | Resumed
    | Closed
    | Announced
    | ContentsHidden
    | DeedsSet
    | Returned
    | Attacked
    | Struck
    | Paused
    | ConditionSet
    | AmmoSet,
    Field(discriminator="kind"),
]

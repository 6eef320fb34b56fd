"""How a document ends a battle, and what it scores and pays."""

from typing import Annotated, Literal, Self

from pydantic import model_validator

from rules.scenarios.conditions import ALWAYS, NEVER, Template
from rules.scenarios.fields import (
    AnyCase,
    Conditions,
    Counter,
    Gain,
    Label,
    Line,
    Name,
    Part,
    Small,
    Who,
)

LEADER = "leader"


class Ending(Part):
    """A battle always ends with a round that leaves a gang with nobody on the battlefield."""

    after_round: Small | None = None
    when: Conditions = NEVER
    """It also ends with a round after which this holds for either gang."""
    players_decide: bool = False
    """At the tally, the players name the winner and enter credits and Reputation."""


class Victory(Part):
    """The first that holds decides. With none, it is a draw."""

    winner: Annotated[Literal["attacker", "defender", "gang", "nobody"], AnyCase]
    """With "gang", whichever gang alone meets the conditions."""
    when: Conditions = ALWAYS
    reason: Line = Template()


class Earning(Part):
    to: Who = "both"
    per: Counter | None = None
    when: Conditions = ALWAYS
    reason: Label | None = None


class Points(Earning):
    points: Gain
    until_bottled: bool = False
    """What happens after the gang has bottled out does not count."""


class Reward(Earning):
    credits: Gain | None = None
    from_enemy: bool = False
    """The credits come out of the enemy's Stash, as far as it goes."""
    reputation: Gain | None = None
    xp: Gain | None = None
    fighters: Name | None = None
    """Who earns the XP: "leader", a deed's or a pick's name, or a counter such as "escaped"."""

    @model_validator(mode="after")
    def _pays_something(self) -> Self:
        if not (self.credits or self.reputation or self.xp):
            raise ValueError("a reward needs credits, reputation or xp")
        if bool(self.xp) != bool(self.fighters):
            raise ValueError('xp and fighters go together, as in xp = 1 and fighters = "leader"')
        if self.from_enemy and not (self.credits and self.credits.least > 0):
            raise ValueError("from_enemy needs credits to take")
        return self

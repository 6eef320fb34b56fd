"""What a document says of one gang: its crew, its cards and its advantages."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from rules.scenarios.amounts import Selection
from rules.scenarios.conditions import ALWAYS, NEVER
from rules.scenarios.fields import (
    AnyCase,
    Arrivals,
    Cards,
    Conditions,
    Crew,
    Crews,
    Part,
    Sizes,
    Small,
    Where,
)


class Reinforcements(Part):
    """Whoever is not in the starting crew forms a deck, which is drawn from in End phases."""

    count: Arrivals
    """How many arrive: a number, dice, or "round" for the round's number."""
    from_round: Small = 1
    when: Conditions = ALWAYS
    arrive: Annotated[Literal["start", "end"], AnyCase] = "end"
    """At which end of the End phase."""
    placed_by: Annotated[Literal["roll", "owner"], AnyCase] = "roll"
    """With "roll", the enemy places a fighter on a D6 of 1 or 2."""
    where: Where = 'on an edge, over 6" from any enemy'
    casualties_return: bool = False
    """Fighters who go Out of Action roll no Lasting Injury, and go back into the deck."""


class Escape(Part):
    """Fighters can leave the battlefield. Only Bottle tests count them as casualties."""

    where: Where = 'within 1" of an edge'
    when: Conditions = ALWAYS
    at_once: bool = False
    """They leave during the Action phase, and not at the start of the End phase."""


class Zone(Part):
    """Where the map shows the gang."""

    area: Annotated[Literal["half", "centre", "edges", "anywhere"], AnyCase]
    inches: Annotated[int, Field(ge=1, le=12)] | None = None
    """How far from the centre or the edges it reaches, or how far a half stays from the middle."""

    @property
    def reach(self) -> int:
        return self.inches or {"centre": 6, "edges": 2}.get(self.area, 0)


class SideRules(Part):
    crew: Crews = (Crew(Selection(custom=None)),)
    """Such as "custom 10" or "random D3+4". Of a list, the first whose `when` holds is used."""
    crew_sizes: Sizes | None = None
    """The size that each total of a custom crew's dice gives."""
    vehicles: Conditions = NEVER
    """Vehicles can be picked or, for a gang with Reinforcements, are in the deck."""
    tactics: Cards = Selection()
    cards_each_round: Annotated[int, Field(ge=0, le=5)] = 0
    """Drawn at random at the start of each round after the first."""
    cards_after_alarm: bool = False
    home_turf: bool = False
    fearless: bool = False
    """It takes no Bottle test, but can bottle out by choice."""
    sentries: bool = False
    relic: bool = False
    """It has a gang relic, which the enemy can defile."""
    forfeits: bool = False
    """If it bottles out by choice and flees, the enemy wins and takes every objective."""
    first_priority: Conditions = NEVER
    """It has Priority in round 1, with no roll."""
    reinforcements: Reinforcements | None = None
    escape: Escape | None = None
    zone: Zone | None = None

    @model_validator(mode="after")
    def _sizes_fit_the_dice(self) -> Self:
        if self.crew_sizes:
            dice = [crew.selection.custom for crew in self.crew]
            if len(dice) != 1 or not dice[0] or not dice[0].count:
                raise ValueError('crew_sizes needs a crew with dice beside it, as in "custom 2D6"')
            self.crew_sizes.require_rows_for(dice[0])
        return self

    def over(self, shared: "SideRules") -> "SideRules":
        """This side, with whatever it leaves out taken from `shared`."""
        own = {name: getattr(self, name) for name in self.model_fields_set}
        if "crew" in own:
            own["crew_sizes"] = self.crew_sizes
        return shared.model_copy(update=own)

"""What a document can put on the battlefield to be fought over."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from rules.scenarios.amounts import Amount
from rules.scenarios.conditions import ALWAYS
from rules.scenarios.fields import (
    AnyCase,
    Conditions,
    Gain,
    Label,
    Line,
    Part,
    Phrase,
    Results,
    Small,
    Span,
    Target,
    Who,
)

MOST_CASKETS = 6
Few = Annotated[int, Field(ge=0, le=MOST_CASKETS)]


class Hidden(Part):
    """How many caskets hold each thing. The defender says which, and cannot open any."""

    ammo: Few = 0
    empty: Few = 0
    trap: Few = 0


class Caskets(Part):
    count: Few
    carry_to: Annotated[Literal["escape route", "zone"], AnyCase] | None = None
    """One at the escape route is claimed in the End phase. One in a zone can still be stolen."""
    by: Who = "both"
    """Who can carry them there."""
    worthless: tuple[Annotated[Literal["cache", "exhausted", "trapped"], AnyCase], ...] = ()
    """Caskets in these states count for nobody."""
    hidden: Hidden | None = None

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        hidden = self.hidden
        if hidden and not 0 < self.count == hidden.ammo + hidden.empty + hidden.trap:
            raise ValueError("the hidden contents must add up to the count")
        if hidden and self.carry_to:
            raise ValueError("hidden contents count by being opened, so leave out carry_to")
        return self


class Deed(Part):
    """Something that a fighter does. It gets a button, and a counter of the same name."""

    label: Label
    text: Phrase = ""
    """What it takes on the table."""
    by: Who = "both"
    when: Conditions = ALWAYS
    needs: Target | None = None
    """It succeeds only on a D6 of this or more."""
    most: Small = 20
    """How often each gang can do it."""
    xp: Gain | None = None


class SabotageTarget(Part):
    """Something of the defender's that the attacker can destroy."""

    toughness: Small
    wounds: Small
    save: Target | None = None
    to_hit: Annotated[int, Field(ge=-6, le=6)] | None = None
    """What a shot at it adds. With this, /attack can name it, and always hits in close combat."""
    text: Phrase = ""
    """How it is hit."""


class Captives(Part):
    """The attacker's fighters whom the defender holds. With none, the attacker picks one."""

    freed_on: Target = 3
    """The D6 that a friend needs to free one."""
    struggle_hurts: Small = 6
    """A Captive who tries to break free takes a Flesh Wound up to this 2D6 + Strength."""
    struggle_frees: Small = 13


class Note(Part):
    text: Line
    when: Conditions = ALWAYS


class Hit(Part):
    on: Span
    """The rolls that cause it."""
    strength: Small
    ap: Annotated[int, Field(ge=-6, le=0)] = 0
    damage: Annotated[int, Field(ge=1, le=4)] = 1
    drags_away: bool = False
    """A fighter who is Seriously Injured after it goes Out of Action."""


class Activation(Part):
    """A roll that a fighter makes on activating, once a round: a D6 on a table, or a Cool check."""

    name: Label
    button: Label
    question: Phrase = "Who activates?"
    when: Conditions = ALWAYS
    notes: Annotated[tuple[Note, ...], Field(max_length=3)] = ()
    table: Results | None = None
    hit: Hit | None = None
    failed_cool_check: Phrase = ""
    """What happens to a fighter who fails."""

    @model_validator(mode="after")
    def _is_one_kind(self) -> Self:
        if bool(self.table) == bool(self.failed_cool_check):
            raise ValueError("give either a table or failed_cool_check")
        if self.table:
            self.table.require_rows_for(Amount(count=1))
        elif self.hit:
            raise ValueError("a hit needs a table to roll on")
        return self

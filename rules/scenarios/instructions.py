"""The steps that a document spells out: show a text, and perhaps ask or roll for something."""

from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from rules.scenarios.conditions import ALWAYS, Template, plain_name
from rules.scenarios.fields import (
    MOST_ROWS,
    AnyCase,
    Conditions,
    Counter,
    Label,
    Name,
    Part,
    Results,
    Roll,
    Span,
    Text,
)

KINDS = ("choose", "ask", "roll", "roll_off", "pick", "tiles", "standard")
LOSER = "loser of "
YES, NO = "yes", "no"
OWN, ENEMY, RANDOM = "own fighter", "enemy fighter", "random fighter"
Whom = Annotated[Literal["own fighter", "enemy fighter", "random fighter"], AnyCase]


class Instruction(Part):
    """With only a text, it waits for a tap. A roll waits for nothing."""

    name: Name | None = None
    """What conditions and texts call its result."""
    title: Label | None = None
    who: Annotated[Label, AnyCase] = "both"
    """attacker, defender, both, each, a roll-off's name for its winner, or "loser of" that name."""
    text: Text = Template()
    when: Conditions = ALWAYS

    choose: Annotated[tuple[Label, ...], Field(min_length=2, max_length=10)] | None = None
    """The first is the usual one. A choice of yes and no also counts 1 for each yes."""
    ask: Span | None = None
    """A number in this range."""
    roll: Roll | None = None
    plus: Counter | None = None
    each: Counter | None = None
    """Roll for each "fighter" of the crew, or as often as a counter says. The highest is kept."""
    table: Results | None = None
    roll_off: Label | None = None
    """What the winner gets, in words that end in their name."""
    pick: Whom | None = None
    """The gang in `who` picks. A random fighter is one of its own."""
    tiles: Annotated[Literal["caskets", "zones"], AnyCase] | None = None
    """On seven tiles: place five caskets in turn, or pick one of the two tiles that are left."""
    standard: Literal[True] | None = None
    """The standard deployment."""

    @model_validator(mode="after")
    def _is_one_kind(self) -> Self:
        given = [kind for kind in KINDS if getattr(self, kind) is not None]
        if len(given) > 1:
            raise ValueError(f"a step does one thing, so split {' and '.join(given)} into two")
        if not given and not self.text:
            raise ValueError("a step needs a text, or something to choose, ask or roll")
        if self.has_result and not self.name:
            raise ValueError(f'a step with {given[0]} needs a name, such as name = "weather"')
        if not self.roll and (self.plus or self.each or self.table):
            raise ValueError('plus, each and table need dice beside them, such as roll = "D6"')
        if self.roll and self.table:
            self.table.require_rows_for(self.roll)
        if self.ask and len(self.ask) > MOST_ROWS + 1:
            raise ValueError(
                f'ask can offer {MOST_ROWS + 1} numbers at most, as in "0-{MOST_ROWS}"'
            )
        if self.choose and len(self.words) < len(self.choose):
            raise ValueError("two of its choices are the same")
        return self

    @property
    def kind(self) -> str:
        return next((kind for kind in KINDS if getattr(self, kind) is not None), "text")

    @property
    def label(self) -> str:
        return self.title or (self.name or "set up").capitalize()

    @property
    def subject(self) -> str:
        """What its result is called: its title, unless that is a phrase built on its name.

        So "Middle pump" stands for `middle`, but "pick the battlefield" gives way to `battlefield`.
        """
        name, title = self.name or "", self.title
        if not title or (title[0].islower() and f" {name}" in title):
            return name
        return title.rstrip("?.!:") or name

    @property
    def has_result(self) -> bool:
        return self.kind not in ("text", "tiles", "standard")

    @property
    def is_yes_or_no(self) -> bool:
        return bool(self.choose) and self.words == {YES, NO}

    @property
    def is_a_count(self) -> bool:
        """Its result is an amount, and not a word, a fighter or a gang."""
        return bool(self.ask or (self.roll and not self.table) or self.is_yes_or_no)

    @property
    def results(self) -> tuple[str, ...]:
        return tuple(result for _, result in self.table.rows) if self.table else self.choose or ()

    @cached_property
    def words(self) -> set[str]:
        """The results, as a condition names them."""
        return set(map(plain_name, self.results))


STANDARD_CASKETS = Instruction.model_validate(
    {
        "name": "standard caskets",
        "title": "Roll-off for caskets",
        "roll_off": "the first is placed by",
        "text": 'Place one loot casket each, 6" or more from any edge.',
    }
)
_FIRST_TO_DEPLOY = Instruction.model_validate(
    {"name": "first to deploy", "title": "Roll-off for deployment", "roll_off": "first to deploy:"}
)
_DEPLOYMENT = """\
{%s} first. Open table: a half each, 12" or more from the middle line.
Tiles: first on one tile, or within 3" of an edge. Second a full tile away, or within 2" of the \
far edge."""


def standard_deployment(step: Instruction, *, roles: bool) -> tuple[Instruction, ...]:
    """The steps that `standard = true` stands for."""
    rule = Template.read(_DEPLOYMENT % ("defender" if roles else _FIRST_TO_DEPLOY.name))
    text = Template((*rule.pieces, "\n", *step.text.pieces) if step.text else rule.pieces)
    deploy = step.model_copy(update={"standard": None, "text": text, "title": "deploy"})
    return (deploy,) if roles else (_FIRST_TO_DEPLOY.model_copy(update={"when": step.when}), deploy)

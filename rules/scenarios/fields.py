"""The kinds of value in a document, each with how it is read and how editors should check it."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetPydanticSchema,
    PlainValidator,
    WithJsonSchema,
    model_validator,
)

from rules.names import is_blank, one_line
from rules.scenarios.amounts import Amount, Selection, Table, read_count, read_dice, read_span
from rules.scenarios.conditions import ALWAYS, Template, Term, When, plain_name
from rules.scenarios.keys import KeyFault, plain_key, respelt

LONGEST_NAME = 20
LONGEST_LABEL = 40
LONGEST_PHRASE = 120
LONGEST_TEXT = 400
MOST_ROWS = 20
MOST_CREWS = 6


class Part(BaseModel):
    """A table of the document."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", use_attribute_docstrings=True, defer_build=True
    )

    @model_validator(mode="before")
    @classmethod
    def _mark_unknown_keys(cls, written: object) -> object:
        """Pydantic refuses each beside any other mistake, and hands back the fault put there."""
        table = respelt(written, plain_key)
        if not isinstance(table, dict):
            return table
        known = cls.model_fields
        return {
            key: value if key in known else KeyFault("there is no such key here", key, known)
            for key, value in table.items()
        }

    @property
    def has_dice(self) -> bool:
        return any(isinstance(value, Amount) and value.count for _, value in self)


def _words(longest: int) -> Callable[[str], str]:
    def read(written: str) -> str:
        text = one_line(written)
        if is_blank(text):
            raise ValueError("it is blank. Write something, or delete the line")
        if len(text) > longest:
            raise ValueError(f"it has {len(text)} characters, and there is room for {longest}")
        return text

    return read


def _with_preposition(place: str) -> str:
    """A place is joined on to sentences, as in "They can leave at the far edge"."""
    return f"at {place}" if re.match("(?i)(the|an?|any|either|their|its|your) ", place) else place


def _name(written: str) -> str:
    name = plain_name(written)
    if not re.fullmatch(f"[a-z][a-z0-9 ]{{0,{LONGEST_NAME - 1}}}", name):
        raise ValueError(
            f"a name is up to {LONGEST_NAME} letters from a to z, digits and underscores, and "
            "begins with a letter"
        )
    if {"or", "not", "half", "when"} & set(name.split()):
        raise ValueError("conditions use the words or, not, half and when, so a name cannot")
    return name


def _template(longest: int) -> Callable[[str], Template]:
    def read(written: str) -> Template:
        _words(longest)(written)
        return Template.read(written)

    return read


@dataclass(frozen=True)
class Crew:
    selection: Selection
    when: When = ALWAYS


def _crews(written: object) -> tuple[Crew, ...]:
    listed = written if isinstance(written, list) else [written]
    if len(listed) > MOST_CREWS:
        raise ValueError(f"list at most {MOST_CREWS} crews")
    crews = []
    for each in listed:
        method, _, condition = one_line(str(each)).casefold().partition(" when ")
        crew = Crew(Selection.read(method), When.read(condition) if condition else ALWAYS)
        custom = crew.selection.custom
        if custom and not custom.least + crew.selection.random.least:
            raise ValueError("a crew needs at least one fighter")
        crews.append(crew)
    if not crews or crews[-1].when != ALWAYS:
        raise ValueError("end the list with a crew that has no when, for when no other applies")
    return tuple(crews)


def _cards(written: object) -> Selection:
    cards = Selection.read(written)
    if cards.custom is None or cards.custom.count or cards.random.count:
        raise ValueError("give the cards as a number, such as custom 2")
    if cards.custom.most + cards.random.most > MOST_ROWS:
        raise ValueError(f"a gang can take at most {MOST_ROWS} cards")
    return cards


def _arrivals(written: object) -> Amount | Literal["round"]:
    if _lower(written) == "round":
        return "round"
    try:
        return read_count(written)
    except ValueError as error:
        raise ValueError(f'{error}. For as many as the round\'s number, write "round"') from None


def _lower(written: object) -> object:
    return plain_name(written) if isinstance(written, str) else written


def _read(read: Callable[[Any], object], *types: str) -> tuple[PlainValidator, WithJsonSchema]:
    return PlainValidator(read), WithJsonSchema({"type": list(types)})


def _checked_as(kind: Any) -> GetPydanticSchema:
    return GetPydanticSchema(lambda _, handler: handler.generate_schema(kind))


AnyCase = BeforeValidator(_lower)
ByName = BeforeValidator(lambda table: respelt(table, plain_name))
Who = Annotated[Literal["attacker", "defender", "both"], AnyCase]
Name = Annotated[str, AfterValidator(_name)]
Label = Annotated[str, AfterValidator(_words(LONGEST_LABEL))]
Phrase = Annotated[str, AfterValidator(_words(LONGEST_PHRASE))]
Where = Annotated[Phrase, AfterValidator(_with_preposition)]
Paragraph = Annotated[str, AfterValidator(_words(LONGEST_TEXT))]
Line = Annotated[Template, _checked_as(str), AfterValidator(_template(LONGEST_PHRASE))]
Text = Annotated[Template, _checked_as(str), AfterValidator(_template(LONGEST_TEXT))]
Small = Annotated[int, Field(ge=1, le=20)]
Target = Annotated[int, Field(ge=2, le=6)]
"""What a D6 needs."""

Gain = Annotated[Amount, *_read(Amount.read, "integer", "string")]
Arrivals = Annotated[Amount | Literal["round"], *_read(_arrivals, "integer", "string")]
Roll = Annotated[Amount, *_read(read_dice, "string")]
Span = Annotated[range, *_read(read_span, "integer", "string")]
Counter = Annotated[Term, *_read(Term.read, "integer", "string")]
Conditions = Annotated[When, *_read(When.read, "string", "array", "boolean")]
Crews = Annotated[tuple[Crew, ...], *_read(_crews, "string", "array")]
Cards = Annotated[Selection, *_read(_cards, "string")]

_ROWS = Field(min_length=1, max_length=MOST_ROWS)
Results = Annotated[
    Table[str], _checked_as(Annotated[dict[str, Phrase], _ROWS]), AfterValidator(Table.read)
]
Sizes = Annotated[
    Table[int], _checked_as(Annotated[dict[str, Small], _ROWS]), AfterValidator(Table.read)
]

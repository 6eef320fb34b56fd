"""Conditions and texts that name counters. They are only ever compared or filled in."""

import operator
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from rules.names import one_line

OWNERS = ("attacker", "defender", "gang", "enemy")
COMPARISONS: Mapping[str, Callable[[Any, Any], bool]] = {
    ">=": operator.ge,
    "<=": operator.le,
    "!=": operator.ne,
    "=": operator.eq,
    ">": operator.gt,
    "<": operator.lt,
}
MOST_COMPARISONS = 8
MOST_BLANKS = 6
LONGEST_CONDITION = 240
LIST_THEM = 'List conditions that must all hold, as in ["round > 1", "round < 4"]'
_SYNONYMS = {"==": "=", "≥": ">=", "≤": "<=", "≠": "!="}
_SIGN = re.compile("([<>=!≥≤≠]+)")
_BLANK = re.compile(r"\{([^{}]*)\}")


def plain_name(written: str) -> str:
    """Two names are the same whatever their case, and an underscore is a space."""
    return one_line(written.replace("_", " ")).casefold()


@dataclass(frozen=True)
class Term:
    """A number, a counter such as `attacker.out`, half of one, or one of a step's choices."""

    written: str
    owner: str = ""
    name: str = ""
    half: bool = False

    @classmethod
    def read(cls, written: object) -> "Term":
        text = plain_name(str(written))
        if not 0 < len(text) <= LONGEST_CONDITION:
            raise ValueError("name a counter, such as attacker.out")
        name = text.removeprefix("half ")
        owner, dot, rest = name.partition(".")
        if dot and owner in OWNERS:
            return cls(text, owner, rest, half=name != text)
        return cls(text, "", name, half=name != text)

    @property
    def number(self) -> int | None:
        return int(self.name) if re.fullmatch("-?[0-9]{1,6}", self.name) else None


ZERO = Term.read(0)


@dataclass(frozen=True)
class Comparison:
    left: Term
    sign: str
    right: Term

    @classmethod
    def read(cls, written: str) -> "Comparison":
        left, *rest = _SIGN.split(written)
        if not all(side.strip() for side in (left, *rest)):
            raise ValueError('a condition is incomplete. Write one such as "round >= 3"')
        if not rest:
            name = left.strip().removeprefix("not ")
            return cls(Term.read(name), ">" if name == left.strip() else "=", ZERO)
        sign = _SYNONYMS.get(rest[0], rest[0])
        if len(rest) != 2 or sign not in COMPARISONS:
            raise ValueError(f"compare two things by one of {' '.join(COMPARISONS)}. {LIST_THEM}")
        return cls(Term.read(left), sign, Term.read(rest[1]))

    @property
    def is_bare(self) -> bool:
        """It asks only whether there are any, as `alarm` and `not alarm` do."""
        return self.right == ZERO and self.sign in ("=", ">")


@dataclass(frozen=True)
class When:
    """Conditions that must all hold. Each is one or more comparisons, of which any will do."""

    conditions: tuple[tuple[Comparison, ...], ...] = ()

    @classmethod
    def read(cls, written: object) -> "When":
        if isinstance(written, bool):
            return ALWAYS if written else NEVER
        listed: list[Any] = written if isinstance(written, list) else [written]
        if not listed or not all(isinstance(each, str) for each in listed):
            raise ValueError('write a condition in quotes, such as "round >= 3", or a list of them')
        if len("".join(listed).casefold()) > LONGEST_CONDITION:
            raise ValueError(f"there is room for {LONGEST_CONDITION} characters of conditions")
        alternatives = [one_line(each).casefold().split(" or ") for each in listed]
        if sum(map(len, alternatives)) > MOST_COMPARISONS:
            raise ValueError(f"there is room for {MOST_COMPARISONS} conditions, counting each or")
        return cls(tuple(tuple(map(Comparison.read, each)) for each in alternatives))

    def only(self, alternatives: Sequence[int]) -> "When":
        """With one alternative of each condition, by its place."""
        pairs = zip(self.conditions, alternatives, strict=True)
        return When(tuple((condition[at],) for condition, at in pairs))

    @property
    def comparisons(self) -> Iterator[Comparison]:
        return (comparison for condition in self.conditions for comparison in condition)


ALWAYS, NEVER = When(), When(((),))


@dataclass(frozen=True)
class Template:
    """Lines of text, with blanks such as `{round}`."""

    pieces: tuple[str | Term, ...] = ()

    @classmethod
    def read(cls, written: str) -> "Template":
        text = "\n".join(filter(None, map(one_line, written.splitlines())))
        pieces = _BLANK.split(text)
        if len(pieces) > 2 * MOST_BLANKS + 1:
            raise ValueError(f"a text can have at most {MOST_BLANKS} blanks in braces")
        read = (Term.read(each) if at % 2 else each for at, each in enumerate(pieces))
        return cls(tuple(filter(None, read)))

    @property
    def blanks(self) -> list[Term]:
        return [piece for piece in self.pieces if isinstance(piece, Term)]

    def __bool__(self) -> bool:
        return bool(self.pieces)

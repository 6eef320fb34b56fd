"""From what a roster calls a fighter to the role that the rules know."""

import re
from typing import NamedTuple

from bot.gangs.files.fighter_types import QUALIFIERS, ROLE_WORDS, TYPES
from rules.gangs import Role
from rules.names import MAX_NAME

_LONGEST_TYPE = 5  # words


class Guess(NamedTuple):
    role: Role
    sure: bool


class _Match(NamedTuple):
    """A known type among some words. The greatest is the best."""

    sure: bool
    length: int
    is_rank: bool
    """Specialist is none, since it only qualifies another type."""
    start: int
    role: Role


def _words(text: str) -> list[str]:
    plain = re.sub("['’]", "", text[:MAX_NAME].casefold())
    return re.findall(r"[^\W_]+", plain)


def _key(words: list[str]) -> str:
    return "".join(words).removesuffix("s")


def _index(*tables: dict[Role, str]) -> dict[str, Role]:
    return {
        _key(_words(name)): role
        for table in tables
        for role, names in table.items()
        for name in names.split(",")
    }


_ROLES = _index(ROLE_WORDS)
_TYPES = _index(ROLE_WORDS, *TYPES.values())
_QUALIFIERS = {_key(_words(word)) for word in " ".join([QUALIFIERS, *TYPES]).split()}


def named_role(text: str) -> Role | None:
    """The role, if the text is the rulebook's own word for one, singular or plural."""
    return _ROLES.get(_key(_words(text)))


def guess_role(text: str) -> Guess:
    """The role of a type such as `Cawdor Firebrand`, `Tek Specialist` or `Prime (Leader)`."""
    named = [role for part in re.split(r"[()/,]", text[:MAX_NAME]) if (role := named_role(part))]
    ranks = [role for role in named if role is not Role.SPECIALIST]
    words = _words(text)
    guess = Guess(ranks[0], sure=len(set(ranks)) == 1) if ranks else _look_up(words)
    if guess.role is Role.GANGER and "specialist" in words:
        return Guess(Role.SPECIALIST, guess.sure)
    return guess


def _look_up(words: list[str]) -> Guess:
    """The type among the words. Keywords mislead, so any unknown word makes it a mere guess."""
    strange = {at for at, word in enumerate(words) if _key([word]) not in _QUALIFIERS}
    found = [
        _Match(
            sure=strange <= set(range(start, end)),
            length=end - start,
            is_rank=role is not Role.SPECIALIST,
            start=start,
            role=role,
        )
        for start in range(len(words))
        for end in range(start + 1, min(start + _LONGEST_TYPE, len(words)) + 1)
        if (role := _TYPES.get(_key(words[start:end])))
    ]
    if not found:
        return Guess(Role.GANGER, sure=False)
    best = max(found)
    return Guess(best.role, best.sure)

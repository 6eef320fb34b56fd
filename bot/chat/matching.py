"""Finding what a player means by a suggestion or a typed name."""

from collections.abc import Callable, Iterable, Mapping
from typing import Generic, NamedTuple, TypeVar

from bot.chat.text import listed, shorten, tagged
from rules.names import name_key
from rules.refusal import Refusal

T = TypeVar("T")
LABEL_LIMIT = 100
_LIST_LIMIT = 400


class Candidate(NamedTuple, Generic[T]):
    """Something that a player could mean."""

    thing: T
    name: str
    tag: str = ""
    """What it belongs to, which follows the name in its label."""
    offered: bool = True
    """It is suggested, and part of its name means it sooner than one that is not."""
    likely: bool = True
    """Even its whole name means it sooner than a namesake that is not."""


class Candidates(Generic[T]):
    """All that a player could mean, each under a label of its own.

    Include those that are not offered. A label then keeps its meaning as the battle moves on,
    and the rules can say why a choice is illegal, where a guess at another could record something
    that never happened.
    """

    def __init__(
        self,
        noun: str,
        candidates: Iterable[Candidate[T]],
        otherwise: Callable[[str], T] | None = None,
    ) -> None:
        """`otherwise` reads text that matches nothing, which is refused by default."""
        self._noun = noun
        self._labelled = _labelled(candidates)
        self._otherwise = otherwise

    def suggestions(self, typed: str) -> list[str]:
        return [label for label, each in self._matching(typed).items() if each.offered]

    def meant_by(self, typed: str) -> T:
        """A label wins, then a whole name, then part of one. If it is unclear, refuse."""
        key = name_key(typed)
        if key in self._labelled:
            _, labelled = self._labelled[key]
            return labelled.thing
        found = self._matching(typed)
        found = (
            _those(found, lambda each: name_key(each.name) == key)
            or _those(found, lambda each: each.offered)
            or found
        )
        found = _those(found, lambda each: each.likely) or found
        if len(found) > 1:
            raise Refusal(
                "Which {noun} do you mean: {labels}? Try again with one of those.",
                noun=self._noun,
                labels=listed(list(found), _LIST_LIMIT),
            )
        if found:
            return next(iter(found.values())).thing
        if self._otherwise:
            return self._otherwise(typed)
        raise self._no_match(typed)

    def _matching(self, typed: str) -> dict[str, Candidate[T]]:
        """Those that the text could be part of, the exact and then the earliest matches first."""
        key = name_key(typed)
        found, ranks = {}, {}
        for label_key, (label, each) in self._labelled.items():
            name = name_key(each.name)
            if key in name or label_key.startswith(key):
                found[label], ranks[label] = each, (name != key, name.find(key))
        return {label: found[label] for label in sorted(ranks, key=ranks.__getitem__)}

    def _no_match(self, typed: str) -> Refusal:
        offered = self.suggestions("")
        return Refusal(
            'No {noun} matches "{typed}".' + (" Try one of: {labels}." if offered else ""),
            noun=self._noun,
            typed=typed,
            labels=listed(offered, _LIST_LIMIT),
        )


def _those(
    found: Mapping[str, Candidate[T]], test: Callable[[Candidate[T]], bool]
) -> dict[str, Candidate[T]]:
    return {label: each for label, each in found.items() if test(each)}


def _labelled(candidates: Iterable[Candidate[T]]) -> dict[str, tuple[str, Candidate[T]]]:
    """Each with its label, by the label's key.

    Labels that would be the same, as two long names can be once shortened, are numbered.
    """
    labelled: dict[str, tuple[str, Candidate[T]]] = {}
    for each in candidates:
        plain = tagged(each.name, each.tag) if each.tag else shorten(each.name, LABEL_LIMIT)
        label, number = plain, 1
        while (key := name_key(label)) in labelled:
            number += 1
            suffix = f" ({number})"
            label = shorten(plain, LABEL_LIMIT - len(suffix)) + suffix
        labelled[key] = label, each
    return labelled

"""Making the bot roll scripted dice in place of the seed's."""

from contextlib import contextmanager
from unittest.mock import patch

from bot.battles.rehearsals import Rehearsals
from rules.engine.dice import SeededDice


@contextmanager
def rolling(scripted):
    """A script is used up as it is rolled, unlike a seed, so nothing can be rehearsed."""
    dice = {"roll": staticmethod(scripted.roll), "shuffle": staticmethod(scripted.shuffle)}
    with patch.multiple(SeededDice, **dice), patch.object(Rehearsals, "rehearse"):
        yield


def fix_the_seed(monkeypatch):
    """The seed's own dice, but from a seed that is the same in every battle and every run."""
    number = SeededDice._number
    monkeypatch.setattr(SeededDice, "_number", lambda _, *key: number(SeededDice("fixed", 0), *key))

"""The results of finished games, as their gangs' ledgers hold them."""

from dataclasses import dataclass

from bot.records.gangs import HistoryRow, Result


@dataclass(frozen=True)
class Side:
    """One gang's part in a game."""

    row: int
    """Of the ledger."""
    gang: int
    name: str
    result: Result


@dataclass(frozen=True)
class Game:
    title: str
    at: int
    sides: tuple[Side, ...]
    """Two, or one if the other gang has been deleted."""


@dataclass(frozen=True)
class Amendment:
    side: Side
    """With its result as it now stands."""
    row: HistoryRow

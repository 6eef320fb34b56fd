"""The results of finished games, as their gangs' ledgers hold them."""

from dataclasses import dataclass

from bot.records.gangs import HistoryRow, Result

DELETED = "a gang since deleted"
VERSUS = " v "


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

    @property
    def number(self) -> int:
        return self.sides[0].row

    @property
    def gang_names(self) -> tuple[str, str]:
        first, *others = self.sides
        return first.name, others[0].name if others else DELETED

    @property
    def name(self) -> str:
        return VERSUS.join(self.gang_names)


@dataclass(frozen=True)
class Amendment:
    side: Side
    """With its result as it now stands."""
    row: HistoryRow

"""What an arbitrator can ask of a finished game."""

from typing import Literal, NamedTuple

from rules.engine.actions import Request

Winner = Literal["first", "second", "draw"]


class Adjustment(NamedTuple):
    """What to add to one gang's accounts."""

    credits: int
    reputation: int


class Amend(Request):
    game: int
    """The ledger's row for the game's first side."""
    reason: str
    winner: Winner | None
    adjustments: tuple[Adjustment, Adjustment]

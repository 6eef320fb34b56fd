"""A game that was played without the referee, and a gang's place in a season."""

from dataclasses import dataclass

from pydantic import BaseModel

from bot.records.gangs import Result

POINTS: dict[Result, int] = {"won": 3, "drawn": 1, "lost": 0}


class ReportedSide(BaseModel):
    """Amounts are as they were typed, so that no die is rolled before the game is agreed."""

    gang: int
    result: Result
    credits: str | None = None
    reputation: str | None = None
    resting: tuple[str, ...] = ()
    """Those in Recovery or Convalescence when it was reported, who therefore sat it out."""


class ReportedGame(BaseModel):
    """A game that waits to be agreed. A stored format."""

    scenario: str
    sides: tuple[ReportedSide, ReportedSide]
    """The reporter's, and then the opponent's."""


@dataclass(frozen=True)
class Standing:
    """A gang's results in one season, and its Reputation and rating today."""

    name: str
    user: int
    reputation: int
    rating: int
    won: int
    drawn: int
    lost: int
    points: int
    rank: int

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost

"""What players can ask for about results."""

from bot.records.results import ReportedGame
from rules.engine.actions import Request


class ReportGame(Request):
    game: ReportedGame


class AgreeGame(Request, stored_as="AgreeGame"):
    game: int


class DropGame(Request, stored_as="DropGame"):
    game: int


class ShowStandings(Request, stored_as="ShowStandings"):
    page: int = 0
    season: int | None = None
    """None is the current one."""


class EndSeason(Request, stored_as="EndSeason"):
    season: int
    """Named, so that a second tap cannot end the next one too."""
    sure: bool = False

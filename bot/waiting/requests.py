"""What players can ask for between games."""

from pydantic import Field

from rules.engine.actions import Request

FURTHEST_PLAN = 28


class ShowBattles(Request, stored_as="ShowBattles"):
    page: int = 0


class PlayOn(Request, stored_as="PlayOn"):
    days: int = Field(ge=0, le=FURTHEST_PLAN)
    """From now, which is the same in every time zone. 0 takes the plan back."""

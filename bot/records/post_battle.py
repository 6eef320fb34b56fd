"""A gang's post-battle sequence, and a captive."""

from dataclasses import dataclass

from pydantic import BaseModel

from bot.records.gangs import SavedGang
from rules.campaign.sequence import Progress
from rules.gangs import Fighter

INCOME, DOC, TRADE, NEW_LEADER = "Income", "The Doc", "Trade", "New Leader"
RELEASE, RANSOM, SALE = "Release", "Ransom", "Sale"
CAUSES = INCOME, DOC, TRADE, NEW_LEADER, RELEASE, RANSOM, SALE
"""What the history calls each step and deal. They are stored."""


class Sequence(BaseModel):
    """A stored format."""

    progress: Progress
    battle: int | None = None
    turn: int = 0
    """Counts the gang's steps for ever. A control names it, so works once."""
    news: tuple[str, ...] = ()
    """What the last step said, as plain text, for a player who never saw it."""


@dataclass(frozen=True)
class Captive:
    id: int
    fighter: Fighter
    owner: SavedGang
    captor: SavedGang
    ransom: int | None
    """The captor's standing offer."""
    for_sale: bool
    """A rescue has failed or been waived."""

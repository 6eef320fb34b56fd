"""A server's settings."""

from pydantic import BaseModel

from rules.editions import EditionName

LATEST_REMINDER = 60
"""Days."""


class ServerSettings(BaseModel):
    arbitrator_role: int | None = None
    edition: EditionName = "2018"
    house_rules: tuple[str, ...] = ()
    """The scenarios whose house rule is on unless a challenge says otherwise."""
    one_lasting_injury: bool = False
    reminder_days: int = 8
    """0 is never. By default, a battle that is taken up at next week's meeting gets none."""
    history_channel: int | None = None
    """Where results and changes to gangs are posted."""

"""What players can ask for outside any battle or gang."""

from rules.editions import EditionName
from rules.engine.actions import Request


class Roll(Request):
    dice: str
    reason: str | None = None


class ChangeSettings(Request):
    """Fields that are left unset stay as they are. With none set, it only shows the settings."""

    arbitrator_role: int | None = None
    edition: EditionName | None = None
    house_rules: tuple[str, ...] | None = None
    one_lasting_injury: bool | None = None
    reminder_days: int | None = None
    history_channel: int | None = None


class ShowHelp(Request, stored_as="ShowHelp"):
    topic: str = "playing"
    previews_hint: bool = False


class ForgetMe(Request, stored_as="ForgetMe"):
    sure: bool = False

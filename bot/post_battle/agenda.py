"""A gang with all that it has left to do, as one value."""

from dataclasses import dataclass

from bot.records.gangs import SavedGang
from bot.records.post_battle import Captive, Sequence
from rules.campaign.sequence import Progress, Step, next_step
from rules.gangs import Fighter, Gang, Status


@dataclass(frozen=True)
class Agenda:
    saved: SavedGang
    sequence: Sequence
    captives: list[Captive]
    """Those that it holds, and its own that others hold."""

    @property
    def gang(self) -> Gang:
        return self.saved.gang

    @property
    def progress(self) -> Progress:
        return self.sequence.progress

    @property
    def step(self) -> Step | None:
        return next_step(self.gang, self.progress)

    @property
    def now(self) -> dict[str, int]:
        """The fields that tie a request to this gang and this turn."""
        return {"gang": self.saved.id, "turn": self.sequence.turn}

    @property
    def unheld(self) -> list[Fighter]:
        """Its captured fighters whose captor is not on the server, as after being deleted."""
        held = [each.fighter.name for each in self.captives if each.owner.id == self.saved.id]
        captured = (each for each in self.gang.fighters if each.status is Status.CAPTURED)
        return [each for each in captured if each.name not in held]

"""What happens to loot caskets."""

from dataclasses import dataclass
from typing import Literal

from rules.engine.events.fact import Fact
from rules.engine.state import Battle, Contents, Seat


@dataclass(frozen=True, slots=True)
class CasketChanged(Fact):
    casket: int
    contents: Contents
    opener: Seat | None = None
    was_hidden: bool = False
    kind: Literal["casket changed"] = "casket changed"

    @property
    def reveals(self) -> bool:
        return self.was_hidden

    def apply(self, battle: Battle) -> None:
        battle.change_casket(self.casket, contents=self.contents, opener=self.opener)


@dataclass(frozen=True, slots=True)
class CasketMoved(Fact):
    casket: int
    holder: Seat | None
    removed: bool = False
    worthless: bool = False
    """It is moved only because of what it turned out to hold."""
    after_bottling: bool = False
    """It is put right by hand, for a gang that has bottled out."""
    kind: Literal["casket moved"] = "casket moved"

    def apply(self, battle: Battle) -> None:
        casket = battle.caskets[self.casket]
        voided = (casket.voided or (casket.holder, casket.removed)) if self.worthless else None
        battle.change_casket(self.casket, holder=self.holder, removed=self.removed, voided=voided)


@dataclass(frozen=True, slots=True)
class ContentsHidden(Fact):
    seat: Seat
    contents: tuple[Contents, ...]
    kind: Literal["contents hidden"] = "contents hidden"

    def apply(self, battle: Battle) -> None:
        battle.change_side(self.seat, hidden=self.contents)

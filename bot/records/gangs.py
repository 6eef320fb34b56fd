"""A saved gang, its owner and its ledger."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal

from pydantic import BaseModel

from rules.campaign.stock import STOCK_NAMES
from rules.engine.outcome import Account
from rules.gangs import MAX_AMOUNT, CardStat, Gang, Status

Result = Literal["won", "drawn", "lost"]


@dataclass(frozen=True)
class Owner:
    """A player on one server. Every gang is reached through one, so servers stay apart."""

    server: int
    user: int


@dataclass(frozen=True)
class StashOffer:
    """What the ledger suggests for a gang whose Stash has never been stated."""

    start: int
    won: int
    """The credits that its battles have paid, less those that they have taken."""

    @property
    def figure(self) -> int:
        return min(MAX_AMOUNT, max(0, self.start + self.won))


@lru_cache(maxsize=4)
def _parsed(sheet: str) -> Gang:
    """One interaction loads the same gang or two several times. 100 fighters take some 500 kB."""
    return Gang.model_validate_json(sheet)


@dataclass(frozen=True)
class SavedGang:
    owner: Owner
    id: int
    name: str
    stock: bool
    sheet: str
    rating: int
    reputation: int
    untouched: bool = False
    """A stock gang that holds nothing of its player's, so that replacing it loses nothing."""
    fighting_in: int | None = None
    """The channel of the battle that it is in."""
    offer: StashOffer | None = None
    """Only while its Stash is unstated."""

    @cached_property
    def gang(self) -> Gang:
        return _parsed(self.sheet)

    @property
    def has_stock_name(self) -> bool:
        return self.stock and self.name in STOCK_NAMES


@dataclass(frozen=True)
class Cause:
    """Who changed a gang, when and why. All its text is plain, and is escaped when shown."""

    title: str
    """The referee's word or two for it, such as "Edited" or "Income"."""
    user: int | None
    at: int
    detail: str = ""
    """The referee's own account, such as a roll. It is never erased, so names no other gang."""
    reason: str = ""
    """What the user typed, which is erased with them."""
    rival: int | None = None
    """The other gang in a deal, which the history names for as long as it exists."""
    renamed: tuple[str, str] | None = None
    """A fighter's old and new name, without which one would seem to leave and another to join."""
    result: Result | None = None
    """Of a game against `rival`, which counts in the standings."""
    amends: int | None = None
    """The row of the ledger that holds the result which this amends."""


class Condition(BaseModel):
    """What the history follows of a fighter."""

    xp: int
    status: Status
    injuries: tuple[str, ...]


class FighterChange(BaseModel):
    """A fighter who joined has no `before`, and one who left has no `after`."""

    name: str
    was: str | None = None
    before: Condition | None = None
    after: Condition | None = None


class LedgerLine(BaseModel):
    """Something that happened to a gang. A stored format."""

    cause: str
    """A scenario's title, or how the player made the change."""
    result: Result | None = None
    credits: Account
    reputation: Account
    cards: dict[int, dict[CardStat, int]] = {}
    """Of a battle: the card numbers that its injured had before it, by each fighter's id."""
    detail: str = ""
    fighters: tuple[FighterChange, ...] = ()
    others: tuple[str, ...] = ()
    """The other fields that changed, if it was not the gang's own player who changed them."""

    @property
    def changes_anything(self) -> bool:
        moved = any(each.before != each.after for each in (self.credits, self.reputation))
        return moved or bool(self.fighters or self.others)


@dataclass(frozen=True)
class HistoryRow:
    at: int
    rival: str | None
    line: LedgerLine
    user: int | None = None
    reason: str | None = None

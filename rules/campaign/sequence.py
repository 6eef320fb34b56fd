"""What a gang has left to do after a battle: income, then the Doc, then trade."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import Self

from pydantic import BaseModel, ConfigDict

from rules.campaign.edits import name_now
from rules.editions import EDITIONS, EditionName
from rules.gangs import Fighter, Gang, Role, Status

ADVANCEMENT_XP = 6


class Step(Enum):
    INCOME = auto()
    DOC = auto()
    BILL = auto()
    TRADE = auto()


class Bill(BaseModel):
    """The Doc's price, which stands once it has been rolled."""

    patient: str
    price: int


class Progress(BaseModel):
    """How far a gang has got since its last battle. A stored format."""

    model_config = ConfigDict(frozen=True)

    edition: EditionName
    income_line: str | None = None
    """It lasts from battle to battle. None until the player is asked, and empty for no income."""
    income_due: bool = False
    trade_due: bool = False
    spent: tuple[str, ...] = ()
    """The Leader and Champions who have used their action, or never had one."""
    bill: Bill | None = None

    @property
    def has_unrolled_income(self) -> bool:
        return self.income_due and bool(self.income_line)

    def but(self, **changes: object) -> Self:
        return self.model_copy(update=changes)

    def spending(self, fighters: Iterable[Fighter]) -> Self:
        return self.but(spent=(*self.spent, *(each.name for each in fighters)))

    def following(self, gang: Gang, renamed: tuple[str, str] | None) -> Self:
        """With names as the roster now spells them, so that a new one gives no second action."""

        def spelt(name: str) -> str:
            place = gang.place_of(name_now(name, renamed))
            return name if place is None else gang.fighters[place].name

        bill = self.bill and Bill(patient=spelt(self.bill.patient), price=self.bill.price)
        return self.but(spent=tuple(map(spelt, self.spent)), bill=bill)


def begin(gang: Gang, edition: EditionName, income_line: str | None, *, casual: bool) -> Progress:
    """A `casual` gang is not asked about income or trade, unless it has an income line."""
    asked = bool(income_line) or not casual
    progress = Progress(
        edition=edition,
        income_line=income_line,
        income_due=asked and income_line != "",
        trade_due=asked,
    )
    able = actors(gang, progress)
    return progress.spending(each for each in _commanders(gang) if each not in able)


def next_step(gang: Gang, progress: Progress) -> Step | None:
    if patients(gang) and progress.bill:
        return Step.BILL
    if progress.income_due:
        return Step.INCOME
    if patients(gang):
        return Step.DOC
    return Step.TRADE if progress.trade_due and actors(gang, progress) else None


def actors(gang: Gang, progress: Progress) -> list[Fighter]:
    """Those who have a post-battle action left, with the Leader first."""
    fit = {Status.READY}
    if EDITIONS[progress.edition].convalescents_have_actions:
        fit.add(Status.CONVALESCENCE)
    return [
        each for each in _commanders(gang) if each.status in fit and each.name not in progress.spent
    ]


def patients(gang: Gang) -> list[Fighter]:
    return [each for each in gang.fighters if each.status is Status.CRITICAL]


def advancing(gang: Gang) -> list[Fighter]:
    return [
        each
        for each in gang.fighters
        if each.role is Role.GANGER and each.xp >= ADVANCEMENT_XP and each.status is not Status.DEAD
    ]


def _commanders(gang: Gang) -> list[Fighter]:
    roles = Role.LEADER, Role.CHAMPION
    return [each for role in roles for each in gang.fighters if each.role is role]

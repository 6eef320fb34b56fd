"""What can become of a captive. A deal gives the owner's gang, then the captor's."""

from collections.abc import Collection
from math import ceil

from rules.campaign.edits import with_credits, with_fighter, with_status
from rules.gangs import SOLD, Fighter, Gang, Status

SOLD_STATUS = "sold"
PRICE_STEP = 5


def sale_price(captive: Fighter) -> int:
    return ceil(captive.cost / 2 / PRICE_STEP) * PRICE_STEP


def is_sold(status: Status, injuries: Collection[str]) -> bool:
    return status is Status.DEAD and SOLD in injuries


def status_name(fighter: Fighter) -> str:
    """A sold fighter's status is stored as dead, which must not be shown."""
    return SOLD_STATUS if is_sold(fighter.status, fighter.injuries) else fighter.status


def sold(fighter: Fighter) -> Fighter:
    injuries = fighter.injuries if SOLD in fighter.injuries else (*fighter.injuries, SOLD)
    return fighter.model_copy(update={"status": Status.DEAD, "injuries": injuries})


def release(owner: Gang, captive: Fighter) -> Gang:
    return with_fighter(owner, captive, with_status(captive, Status.READY))


def ransom(owner: Gang, captor: Gang, captive: Fighter, price: int) -> tuple[Gang, Gang]:
    return with_credits(release(owner, captive), -price), with_credits(captor, price)


def sell(owner: Gang, captor: Gang, captive: Fighter) -> tuple[Gang, Gang]:
    gone = with_fighter(owner, captive, sold(with_status(captive, Status.DEAD)))
    return gone, with_credits(captor, sale_price(captive))


def with_captor(gang: Gang, names: Collection[str], captor: str | None) -> Gang:
    """The gang with these captives said to be held by `captor`."""
    fighters = tuple(
        each.model_copy(update={"captor": captor}) if each.name in names else each
        for each in gang.fighters
    )
    return gang.model_copy(update={"fighters": fighters})

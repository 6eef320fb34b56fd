"""What can become of a captive. A deal gives the owner's gang, then the captor's."""

from collections.abc import Collection
from math import ceil

from rules.campaign.edits import with_credits, with_fighter, with_status
from rules.gangs import Fighter, Gang, Status

SOLD = "Sold to the Guilders"
"""A sold fighter counts as dead, with this on their card, so that no old file brings them back."""
PRICE_STEP = 5


def sale_price(captive: Fighter) -> int:
    return ceil(captive.cost / 2 / PRICE_STEP) * PRICE_STEP


def is_sold(status: Status, injuries: Collection[str]) -> bool:
    return status is Status.DEAD and SOLD in injuries


def release(owner: Gang, captive: Fighter) -> Gang:
    return with_fighter(owner, captive, with_status(captive, Status.READY))


def ransom(owner: Gang, captor: Gang, captive: Fighter, price: int) -> tuple[Gang, Gang]:
    return with_credits(release(owner, captive), -price), with_credits(captor, price)


def sell(owner: Gang, captor: Gang, captive: Fighter) -> tuple[Gang, Gang]:
    marked = captive.model_copy(update={"injuries": (*captive.injuries, SOLD)})
    gone = with_fighter(owner, captive, with_status(marked, Status.DEAD))
    return gone, with_credits(captor, sale_price(captive))


def with_captor(gang: Gang, names: Collection[str], captor: str | None) -> Gang:
    """The gang with these captives said to be held by `captor`."""
    fighters = tuple(
        each.model_copy(update={"captor": captor}) if each.name in names else each
        for each in gang.fighters
    )
    return gang.model_copy(update={"fighters": fighters})

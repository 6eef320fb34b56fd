"""What each way of showing a gang tells, and what it leaves out."""

from typing import NamedTuple

from rules.gangs import Status


class View(NamedTuple):
    shows_status: bool
    omits: tuple[Status, ...] = ()
    hides_empty: tuple[str, ...] = ("skills", "gear", "injuries", "weapons")
    """The lists that a card lacks only when they are empty."""
    hides_cost: bool = False
    """Whether the dead and the captured are shown at 0."""
    collapses: bool = False
    """Whether the dead and those in Recovery are shown as a name and a type alone."""
    has_footer: bool = True
    name_above: int | None = None
    """How many lines above the gang's figures its name is, if nothing can come between."""


GYRINX_PAGE = View(shows_status=True, hides_empty=("weapons",), hides_cost=True)
GYRINX_PRINT = View(shows_status=True, omits=(Status.DEAD,), hides_cost=True, has_footer=False)
GYRINX_CLASSIC = GYRINX_PRINT._replace(shows_status=False, name_above=2)
# Print has a tick box for each of these statuses, and a copy does not show which were ticked.
MUNDA_CARDS = View(shows_status=True, omits=(Status.RECOVERY, Status.DEAD), collapses=True)
MUNDA_ROSTER = View(shows_status=False, omits=(Status.RECOVERY, Status.DEAD), name_above=2)
TYPED = View(shows_status=False, hides_empty=(), has_footer=False)

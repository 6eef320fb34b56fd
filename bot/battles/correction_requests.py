"""What the controls for overruling the referee ask for."""

from typing import Literal, NamedTuple

from pydantic import NonNegativeInt

from bot.chat.amounts import Typed
from rules.engine.actions import Request
from rules.engine.state import Seat

SubjectKind = Literal["fighter", "seat", "casket"]


class Subject(NamedTuple):
    """Who or what a correction is about."""

    kind: SubjectKind
    number: int


class Correct(Request, stored_as="Correct"):
    """A correction, asked for piece by piece until it is whole."""

    subject: Subject | None = None
    what: str | None = None
    value: str | None = None
    option: NonNegativeInt | None = None
    """The value as a place in its menu."""
    reason: str | None = None
    lasting: bool = False
    """For a characteristic: whether the roster keeps it."""


class AskStash(Request, stored_as="AskStash"):
    seat: Seat


class EnterStash(Request, stored_as="EnterStash"):
    seat: Seat
    stash: Typed
    shown: int
    """What the form showed. A sign changes that, so sending the form twice counts once."""


class EnterDice(Request, stored_as="EnterDice"):
    """The table's own dice for a roll. Whatever is left out is asked for."""

    roll: str | None = None
    dice: str | None = None
    reason: str | None = None

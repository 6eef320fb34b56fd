"""What buttons, menus and forms can ask for, besides the actions of the rules.

A request's name and fields travel in a custom id, so a control remembers nothing and outlives a
restart. Fields that a menu or form fills in may be long; the others must stay short.
"""

from typing import Any, Literal, TypeVar

from pydantic import BaseModel, NonNegativeInt, ValidationError

from rules.actions import Request
from rules.battle import Seat
from rules.gangs import Amount, Characteristic, Name, Role, Status
from rules.refusal import Refusal

M = TypeVar("M", bound=BaseModel)


def token(kind: str, number: int) -> str:
    """Stands for a fighter, seat or casket where a name could be typed. No name has two spaces."""
    return f"{kind}  {number}"


def without_unit(typed: str) -> str:
    """A number as players type it (`7+`, `120¢`), ready for `checked`."""
    return typed.rstrip("+¢ ")


def checked(kind: type[M], /, **fields: Any) -> M:
    """Build a model from a player's input, or refuse it."""
    try:
        return kind.model_validate(fields)
    except ValidationError as error:
        first = error.errors()[0]
        field = next((part for part in reversed(first["loc"]) if isinstance(part, str)), "That")
        raise Refusal(
            "{field} cannot be used: {cause}. Nothing was changed.",
            field=field.replace("_", " ").capitalize(),
            cause=first["msg"].removeprefix("Value error, ").replace("Input should", "it should"),
        ) from None


class Accept(Request):
    gang: int | None = None


class CallOff(Request):
    """Decline or withdraw a challenge."""


class ShowReadiness(Request):
    gang: int | None = None


class SetReadiness(Request):
    gang: int
    stash: Amount | None = None
    absent: tuple[int, ...] = ()


class Screen(Request):
    """A private view of the battle, which changes nothing."""


class ShowPanel(Screen): ...


class ShowMore(Screen): ...


class ShowFighter(Screen):
    fighter: int


class ShowCaskets(Screen): ...


class ShowMap(Screen): ...


class ShowHand(Screen): ...


class ShowRewards(Screen): ...


class ShowAssumed(Screen):
    seat: Seat


class AskStats(Screen):
    fighter: int


class AskStash(Screen):
    seat: Seat


class AskPicks(Screen):
    """A prompt's options in a form, where the opponent cannot see them."""

    prompt: str


class Confirm(Screen):
    what: Literal["bottle", "flee"]
    seat: Seat


class ConfirmStop(Screen): ...


class Correct(Request):
    """A correction, asked for piece by piece until it is whole."""

    subject: str | None = None
    what: str | None = None
    value: str | None = None
    option: NonNegativeInt | None = None
    """The value as a place in its menu."""
    reason: str | None = None


class SendReport(Request): ...


class GangRequest(Request):
    gang: int


class ShowGang(GangRequest): ...


class AskGang(GangRequest): ...


class EditGang(GangRequest):
    """Fields that are left unset stay as they are."""

    name: Name | None = None
    credits: Amount | None = None
    reputation: Amount | None = None
    tactics: str | None = None


class DeleteGang(GangRequest):
    sure: bool = False


class ShowHistory(GangRequest):
    page: int = 0


class AskFighters(GangRequest): ...


class MemberRequest(GangRequest):
    """About one fighter of a saved gang, known by the handle of their name."""

    member: int


class ShowMember(MemberRequest): ...


class AskMember(MemberRequest):
    part: Literal["details", "numbers"]


class EditMember(MemberRequest):
    """Fields that are left unset stay as they are."""

    name: Name | None = None
    role: Role | None = None
    cost: Amount | None = None
    xp: Amount | None = None
    status: Status | None = None
    cool: Characteristic | None = None
    toughness: Characteristic | None = None
    strength: Characteristic | None = None
    intelligence: Characteristic | None = None
    wounds: Characteristic | None = None
    owner: Name | None = None


class RemoveMember(MemberRequest):
    sure: bool = False


class ShowStandings(Request):
    page: int = 0


class ShowHelp(Request):
    topic: str = "playing"


class ForgetMe(Request):
    sure: bool = False

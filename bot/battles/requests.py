"""What buttons, menus and forms can ask for, besides the actions of the rules.

A request's name and fields travel in a custom id, so a control remembers nothing and outlives a
restart. Fields that a menu or form fills in may be long; the others must stay short.
"""

from typing import Any, Literal, TypeVar

from pydantic import BaseModel, ValidationError

from rules.engine.actions import Request
from rules.engine.state import Seat
from rules.gangs import Characteristic, Name, Role, Status
from rules.refusal import Refusal

M = TypeVar("M", bound=BaseModel)
Typed = int | str
"""An amount as it was typed, which may be a change to the current one. See `bot.chat.amounts`."""

_FIELDS = {
    "credits": "The Stash",
    "stash": "The Stash",
    "tactics": "The tactics deck",
    "fighters": "The list of fighters",
    "xp": "XP",
}
_NOT_WHOLE = "it must be a whole number"
_NOT_LISTED = "it must be one of those listed"
_CAUSES = {
    "value_error": "{error}",  # raised by our own validators
    "missing": "it cannot be left empty",
    "int_type": _NOT_WHOLE,
    "int_parsing": _NOT_WHOLE,
    "int_from_float": _NOT_WHOLE,
    "greater_than_equal": "it must be at least {ge:,}",
    "less_than_equal": "it can be at most {le:,}",
    "too_short": "it must hold at least {min_length}",
    "too_long": "it can hold at most {max_length}",
    "enum": _NOT_LISTED,
    "literal_error": _NOT_LISTED,
}


def unusable(field: str, cause: str) -> Refusal:
    what = _FIELDS.get(field) or field.replace("_", " ").capitalize()
    return Refusal("{what} cannot be used: {cause}. Nothing was changed.", what=what, cause=cause)


def checked(kind: type[M], /, **fields: Any) -> M:
    """Build a model from a player's input, or refuse it."""
    try:
        return kind.model_validate(fields)
    except ValidationError as error:
        first = error.errors()[0]
        field = next((part for part in reversed(first["loc"]) if isinstance(part, str)), "that")
        cause = _CAUSES.get(first["type"], "it does not fit here")
        raise unusable(field, cause.format(**first.get("ctx", {}))) from None


class Accept(Request, stored_as="Accept"):
    gang: int | None = None
    stash: Typed | None = None
    """For a gang that was stored without one."""


class CallOff(Request, stored_as="CallOff"):
    """Decline or withdraw a challenge."""


class ShowReadiness(Request, stored_as="ShowReadiness"):
    gang: int | None = None


class SetReadiness(Request, stored_as="SetReadiness"):
    gang: int
    stash: Typed | None = None
    absent: tuple[int, ...] = ()
    seen: int | None = None
    """A digest of the absences that the form showed."""
    form: int | None = None
    """The interaction that opened the form."""


class AskOpeningStash(Request, stored_as="AskOpeningStash"):
    gang: int
    accept: bool = False
    """The answer also accepts the challenge."""


class SetOpeningStash(Request, stored_as="SetOpeningStash"):
    """State the Stash of a gang that was stored without one."""

    gang: int
    stash: Typed


class Screen(Request):
    """A private view of the battle, which changes nothing."""


class ShowPanel(Screen, stored_as="ShowPanel"): ...


class ShowMore(Screen, stored_as="ShowMore"): ...


class PickFighter(Screen, stored_as="PickFighter"):
    """Who something happened to. On the live panel, the list takes the panel's place."""

    verb: str


class BackToPanel(Screen, stored_as="BackToPanel"): ...


class ShowFighter(Screen, stored_as="ShowFighter"):
    fighter: int


class ShowCaskets(Screen, stored_as="ShowCaskets"): ...


class ShowMap(Screen, stored_as="ShowMap"): ...


class ShowHand(Screen, stored_as="ShowHand"): ...


class ShowRewards(Screen, stored_as="ShowRewards"): ...


class ShowAssumed(Screen, stored_as="ShowAssumed"):
    seat: Seat


class AskStats(Screen, stored_as="AskStats"):
    fighter: int


class AskPicks(Screen, stored_as="AskPicks"):
    """A prompt's options in a form, where the opponent cannot see them."""

    prompt: str


class ConfirmBottling(Screen, stored_as="ConfirmBottling"):
    seat: Seat


class ConfirmFlight(Screen, stored_as="ConfirmFlight"): ...


class ConfirmStop(Screen, stored_as="ConfirmStop"): ...


class SendReport(Request, stored_as="SendReport"): ...


class GangRequest(Request):
    gang: int


class ShowGang(GangRequest, stored_as="ShowGang"):
    player: int | None = None
    """Whose it is, if not the caller's."""


class ExportGang(GangRequest, stored_as="ExportGang"): ...


class AskGang(GangRequest, stored_as="AskGang"): ...


class EditGang(GangRequest, stored_as="EditGang"):
    """Fields that are left unset stay as they are."""

    name: Name | None = None
    credits: Typed | None = None
    reputation: Typed | None = None
    tactics: str | None = None
    form: int | None = None
    """The interaction that opened the form, if one was used."""


class DeleteGang(GangRequest, stored_as="DeleteGang"):
    sure: bool = False


class ShowHistory(GangRequest, stored_as="ShowHistory"):
    page: int = 0


class AskFighters(GangRequest, stored_as="AskFighters"): ...


class RosterFighterRequest(GangRequest):
    """About one fighter of a saved gang, known by the handle of their name."""

    member: int


class ShowRosterFighter(RosterFighterRequest, stored_as="ShowRosterFighter"): ...


class AskRosterFighter(RosterFighterRequest, stored_as="AskRosterFighter"):
    part: Literal["details", "numbers"]


class EditRosterFighter(RosterFighterRequest, stored_as="EditRosterFighter"):
    """Fields that are left unset stay as they are. A characteristic set to None is unknown."""

    name: Name | None = None
    role: Role | None = None
    cost: Typed | None = None
    xp: Typed | None = None
    status: Status | None = None
    cool: Characteristic | None = None
    toughness: Characteristic | None = None
    strength: Characteristic | None = None
    intelligence: Characteristic | None = None
    wounds: Characteristic | None = None
    owner: Name | None = None
    form: int | None = None
    """The interaction that opened the form, if one was used."""


class RemoveRosterFighter(RosterFighterRequest, stored_as="RemoveRosterFighter"):
    sure: bool = False


class ShowStandings(Request, stored_as="ShowStandings"):
    page: int = 0


class ShowHelp(Request, stored_as="ShowHelp"):
    topic: str = "playing"


class ForgetMe(Request, stored_as="ForgetMe"):
    sure: bool = False

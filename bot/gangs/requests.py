"""What players can ask of their saved gangs."""

from typing import Literal

from pydantic import AliasChoices, Field

from bot.chat.amounts import Typed
from rules.engine.actions import Request
from rules.gangs import CardNumbers, Characteristic, Characteristics, Fighter, Gang, Role, Status
from rules.names import Name


class CreateGang(Request):
    gang: Gang


class ListGangs(Request):
    player: int
    player_name: str


class GangRequest(Request):
    gang: int


class GangEdit(GangRequest):
    reason: str = ""
    """For the gang's history."""


class ChooseGang(Request):
    """Ask which of a player's gangs a command meant. The answer makes the request."""

    then: type[GangRequest]
    player: int | None = None


class ShowGang(GangRequest, stored_as="ShowGang"):
    player: int | None = None
    """Whose it is, if not the caller's."""


class ShowAgenda(GangRequest, stored_as="ShowAgenda"):
    """What the gang has left to do after its battle. `bot.post_battle` handles it."""


class ExportGang(GangRequest, stored_as="ExportGang"): ...


class AskGang(GangRequest, stored_as="AskGang"): ...


class EditGang(GangEdit, stored_as="EditGang"):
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


class ChangeCredits(GangEdit):
    amount: str


class LogRuling(GangRequest):
    words: str


class AskFighters(GangRequest, stored_as="AskFighters"): ...


class AddRosterFighter(GangEdit):
    fighter: Fighter


class RosterFighterRequest(GangRequest):
    """About one fighter of a saved gang, known by their `fighter_key`."""

    fighter: int = Field(validation_alias=AliasChoices("fighter", "member"))
    """Older controls call it `member`."""


class ShowRosterFighter(RosterFighterRequest, stored_as="ShowRosterFighter"): ...


class AskRosterFighter(RosterFighterRequest, stored_as="AskRosterFighter"):
    part: Literal["details", "numbers", "fighting", "will"]


class EditRosterFighter(
    RosterFighterRequest, GangEdit, Characteristics, CardNumbers, stored_as="EditRosterFighter"
):
    """Fields that are left unset stay as they are. A characteristic set to None is unknown."""

    name: Name | None = None
    role: Role | None = None
    cost: Typed | None = None
    xp: Typed | None = None
    status: Status | None = None
    owner: Name | None = None
    save: Characteristic | None = None
    form: int | None = None
    """The interaction that opened the form, if one was used."""


class RemoveRosterFighter(RosterFighterRequest, GangEdit, stored_as="RemoveRosterFighter"):
    sure: bool = False


class ShowInjuries(RosterFighterRequest, stored_as="ShowInjuries"): ...


class AddInjury(RosterFighterRequest, GangEdit, stored_as="AddInjury"):
    injury: Name


class RemoveInjury(RosterFighterRequest, GangEdit, stored_as="RemoveInjury"):
    injury: int
    """By its `text_key`."""

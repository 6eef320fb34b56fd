"""What an import's command and controls ask for."""

from pydantic import AliasChoices, Field

from rules.engine.actions import Request
from rules.gangs import Amount, Role
from rules.names import Name


class ImportFile(Request):
    body: bytes
    name: str | None
    """What the player called the gang, in place of the name in the file."""
    file_name: str
    """What to call it when neither names it."""
    gang: int | None = None
    """The gang to update, if the command named one."""


class AskPaste(Request):
    name: str | None
    gang: int | None = None
    """The gang to update, if the command named one."""


class Pasted(Request):
    lines: str = ""
    more: str = ""
    file: str | None = None
    stash: Amount | None = None


class Paste(Pasted, stored_as="Paste"):
    name: str = ""
    offered: int | None = None
    """The gang whose name the form was filled in with."""
    gang: int | None = None
    """The gang to update, if the command named one."""


class PasteFighters(Pasted, stored_as="PasteFighters"):
    gang: int


class DraftRequest(Request):
    draft: int


class AskRest(DraftRequest, stored_as="AskRest"): ...


class PasteRest(DraftRequest, Pasted, stored_as="PasteRest"): ...


class ShowImport(DraftRequest, stored_as="ShowImport"): ...


class AskBattles(DraftRequest, stored_as="AskBattles"): ...


class SetBattles(DraftRequest, stored_as="SetBattles"):
    included: int
    fought: int


class AskImportName(DraftRequest, stored_as="AskImportName"): ...


class SetImportName(DraftRequest, stored_as="SetImportName"):
    name: Name


class AskRoles(DraftRequest, stored_as="AskRoles"): ...


class SetRoles(DraftRequest, stored_as="SetRoles"):
    role: Role
    places: tuple[int, ...] = ()


class SetRetiring(DraftRequest, stored_as="SetRetiring"):
    fighters: tuple[int, ...] = Field((), validation_alias=AliasChoices("fighters", "members"))
    """By their `fighter_key`. Older controls call them `members`."""


class SetDead(DraftRequest, stored_as="SetDead"):
    places: tuple[int, ...] = ()
    """In the file. Its other absent fighters are in Recovery."""


class SaveImport(DraftRequest, stored_as="SaveImport"):
    seen: str = ""
    """The fingerprint of the plan that the preview showed."""
    stash: Amount | None = None

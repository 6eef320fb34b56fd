"""What the controls of an import ask for."""

from rules.engine.actions import Request
from rules.gangs import Amount, Name, Role


class Pasted(Request):
    lines: str
    stash: Amount | None = None


class Paste(Pasted):
    name: Name
    offered: int | None = None
    """The gang whose name the form was filled in with."""


class PasteFighters(Pasted):
    gang: int


class DraftRequest(Request):
    draft: int


class ShowImport(DraftRequest): ...


class AskBattles(DraftRequest): ...


class SetBattles(DraftRequest):
    included: int
    fought: int


class AskImportName(DraftRequest): ...


class SetImportName(DraftRequest):
    name: Name


class AskRoles(DraftRequest): ...


class SetRoles(DraftRequest):
    role: Role
    places: tuple[int, ...] = ()


class SetRetiring(DraftRequest):
    members: tuple[int, ...] = ()


class SaveImport(DraftRequest):
    seen: str = ""
    """The fingerprint of the plan that the preview showed."""
    stash: Amount | None = None

"""What the controls of an import ask for."""

from rules.actions import Request
from rules.gangs import Name, Role


class Paste(Request):
    name: Name
    lines: str


class AskRoles(Request):
    draft: int


class SetRoles(Request):
    draft: int
    role: Role
    places: tuple[int, ...] = ()


class SaveImport(Request):
    draft: int

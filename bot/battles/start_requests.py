"""What the start commands ask for."""

from typing import Annotated, Literal, NamedTuple

from pydantic import AfterValidator, Field

from bot.records.scenarios import ScenarioId
from rules.editions import EditionName
from rules.engine.actions import Request
from rules.scenarios.amounts import Selection
from rules.scenarios.fields import Label

Attacker = Literal["me", "opponent", "roll-off"]


class Invitation(NamedTuple):
    """The options that every start command has. None leaves a choice to its default.

    It is a tuple so that a form's custom id, which has no room for the names, can carry it.
    """

    opponent: int | None = None
    gang: int | None = None
    house_rule: bool | None = None
    edition: EditionName | None = None
    met_before: bool = False
    attacker: Attacker | None = None
    friendly: bool = False


class Challenge(Request):
    scenario: ScenarioId
    invitation: Invitation
    decisions: dict[str, int | str] = Field(default_factory=dict)
    """Answers to the scenario's own questions."""


class ChallengeAtRandom(Request):
    invitation: Invitation


class AskOther(Request):
    invitation: Invitation


def _method(typed: str) -> str:
    return str(Selection.read(typed))


def _for_each_side(typed: str) -> str:
    methods = typed.replace(";", ",").split(",")
    if len(methods) > 2:
        raise ValueError("give one method for both gangs, or the attacker's and the defender's")
    return ",".join(map(_method, methods))


class ChallengeToOther(Request, stored_as="Other"):
    invitation: Invitation
    name: Label
    attackers_crew: Annotated[str, AfterValidator(_method)]
    defenders_crew: Annotated[str, AfterValidator(_method)]
    cards: Annotated[str, AfterValidator(_for_each_side)]
    """One method, or two with a comma between them."""
    home_turf: Literal["attacker", "defender"] | None

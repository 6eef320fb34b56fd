"""What players can ask of a server's scenarios."""

from bot.records.scenarios import ScenarioId
from rules.engine.actions import Request


class ListScenarios(Request, stored_as="ListScenarios"): ...


class ShowScenario(Request, stored_as="ShowScenario"):
    scenario: ScenarioId
    page: int = 0


class ExportScenario(Request):
    scenario: ScenarioId


class ImportScenario(Request):
    file: bytes


class ShowDraft(Request, stored_as="ShowScenarioDraft"):
    draft: int
    replaces: ScenarioId | None = None
    page: int = 0


class SaveScenario(Request, stored_as="SaveScenario"):
    draft: int
    replaces: ScenarioId | None = None
    """The one that the preview said it would replace."""


class DeleteScenario(Request, stored_as="DeleteScenario"):
    scenario: ScenarioId
    sure: bool = False

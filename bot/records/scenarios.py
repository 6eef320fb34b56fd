"""The scenarios that a server can play."""

from dataclasses import dataclass

ScenarioId = str | int
"""The key of one in the rulebook, or the row of a server's own."""


@dataclass(frozen=True)
class Listing:
    id: ScenarioId
    name: str

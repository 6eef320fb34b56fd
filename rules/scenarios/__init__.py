"""The scenarios, by the key that a stored battle names."""

from rules.engine.scenario import Scenario
from rules.scenarios.forgotten_riches import ForgottenRiches
from rules.scenarios.looters import Looters

SCENARIOS: dict[str, Scenario] = {each.key: each for each in (Looters(), ForgottenRiches())}

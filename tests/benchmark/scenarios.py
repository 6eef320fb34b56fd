"""A club's own scenarios: one of the usual size, and one at the limits."""

import tomllib

import tomli_w

from bot.scenarios.editing import MOST_SCENARIOS
from bot.scenarios.requests import SaveScenario
from rules.scenarios import rulebook
from rules.scenarios.reading import LARGEST_FILE
from tests.benchmark.gangs import USUAL
from tests.standin import Attachment

STAGES = "battlefield", "deployment", "end_phase", "after_battle"


def file(name, roster=USUAL):
    """The largest goes with the largest gangs."""
    text = tomli_w.dumps({"name": name} | (_usual() if roster is USUAL else _largest()))
    assert len(text) <= LARGEST_FILE
    return Attachment("scenario.toml", text.encode())


async def fill_server(table):
    """Leave room for one more."""
    for number in range(MOST_SCENARIOS - 1):
        await table.arbitrator.command("scenario import", file=file(f"Old {number}"))
        await table.arbitrator.follow(SaveScenario)


def _usual():
    looters = tomllib.loads(rulebook.document(rulebook.LOOTERS))
    return {key: value for key, value in looters.items() if key != "name"}


def _largest():
    when = "gang.standing >= 3 or round > 3"
    step = {
        "text": "Words, " * 55,
        "roll": "3D6",
        "table": {str(n): "Row " * 9 for n in range(3, 19)},
    }
    return {
        **{stage: [{"name": f"{stage[:3]} {n}", **step} for n in range(11)] for stage in STAGES},
        "points": [{"points": 1, "when": when, "reason": "standing"}] * 16,
        "rewards": [{"credits": "D6", "when": when, "reason": "standing"}] * 24,
    }

"""The twelve scenarios of the 2018 Rulebook, by the key that battles and settings use."""

from functools import cache
from importlib.resources import files

from rules.scenarios.document import Scenario
from rules.scenarios.reading import parse

LOOTERS, FORGOTTEN_RICHES = "looters", "forgotten_riches"
KEYS = (
    LOOTERS,
    FORGOTTEN_RICHES,
    "stand_off",
    "the_trap",
    "the_marauders",
    "sneak_attack",
    "smash_and_grab",
    "ambush",
    "border_dispute",
    "sabotage",
    "rescue_mission",
    "last_stand",
)


@cache
def document(key: str) -> str:
    if key not in KEYS:
        raise KeyError(key)
    return files(__name__).joinpath(f"{key}.toml").read_text(encoding="utf-8")


def scenario(key: str) -> Scenario:
    return parse(document(key))

"""Whether each counter is known by the time that a document uses it.

The order of play is worked out afresh after every fact. A condition that looked ahead could
change what has already happened, or stop the battle and resume it for ever.
"""

from rules.game.uses import counters_in
from rules.parts.scope import DRAW, POINTS, WON
from rules.scenarios.document import Scenario
from rules.scenarios.instructions import RANDOM
from rules.scenarios.keys import plain_key
from rules.scenarios.places import Flaws, Place

OPENING, BATTLEFIELD, CREWS, DEPLOYMENT, PLAY, AFTER_BATTLE, SCORING, REWARDS = range(8)
Moment = tuple[int, int]
"""One of those periods, and a place in its list of steps."""

_SECTIONS = {
    "battlefield": BATTLEFIELD,
    "deployment": DEPLOYMENT,
    "after_battle": AFTER_BATTLE,
    "points": SCORING,
    "victory": SCORING,
    "rewards": REWARDS,
}
_KNOWN_AFTER = {"first battle": OPENING, "time up": PLAY, WON: SCORING, DRAW: SCORING}
_KNOWN_WHEN = {
    CREWS: "once the crews are chosen",
    PLAY: "once the battle is over",
    SCORING: "to [[rewards]]",
}
_LAST = 100
"""A place after every step of its period."""


def too_early(scenario: Scenario) -> Flaws:
    uses = list(counters_in(scenario))
    known = _known_after(scenario)
    for_points = [known.get(term.name, (CREWS, 0)) for place, term in uses if place[0] == "points"]
    for place, term in uses:
        name, now = plain_key(term.name), _moment(place)
        after = known.get(term.name, (CREWS, _LAST))
        if term.name == POINTS and place[0] == "points":
            yield place, "points cannot be scored for points. Use the counter that earns them"
        elif term.name == POINTS and place[0] == "ending" and max(for_points, default=now) > now:
            yield place, "some points are known only once the battle is over, so they cannot end it"
        elif after < now or (after == now and _sees_own_result(scenario, place)):
            continue
        elif after[1] == _LAST:
            yield place, f"{name} is known only {_KNOWN_WHEN[after[0]]}, so it cannot be used here"
        else:
            yield place, f"{name} is not known until its step. Put that step before this"


def _known_after(scenario: Scenario) -> dict[str, Moment]:
    """For all but the counters that begin with the crews."""
    known = {name: (period, _LAST) for name, period in _KNOWN_AFTER.items()}
    known |= dict.fromkeys(scenario.house_rules, (OPENING, 0))
    known |= dict.fromkeys(scenario.named_steps, (BATTLEFIELD, 0))
    for place, step in scenario.written_steps:
        if step.name:
            known[step.name] = _moment(place)
    return known | {name: known[step.name or ""] for name, (step, _) in scenario.fates.items()}


def _moment(place: Place) -> Moment:
    if len(place) > 1 and place[1] in ("crew", "vehicles"):
        return CREWS, 0
    period = _SECTIONS.get(str(place[0]), PLAY)
    return period, 0 if period == PLAY else int(place[1])


def _sees_own_result(scenario: Scenario, place: Place) -> bool:
    """A round sees what the End phases before it settled, and a roll's text sees its dice."""
    if _moment(place)[0] == PLAY:
        return True
    step = getattr(scenario, str(place[0]))[place[1]]
    return place[-1] == "text" and bool(step.roll or step.roll_off or step.pick == RANDOM)

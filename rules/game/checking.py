"""Whether a document's parts fit together, so that it can always be played to its end."""

from operator import itemgetter

from rules.game.extent import too_much
from rules.game.names import clashing_names, unknown_names
from rules.game.numbers import not_numbers
from rules.game.purposes import BUILT_IN
from rules.game.timing import too_early
from rules.parts import tiles
from rules.parts.reasons import label_for
from rules.scenarios.document import ROLES, Scenario
from rules.scenarios.instructions import LOSER, Instruction
from rules.scenarios.keys import suggestion
from rules.scenarios.objectives import Activation, Deed
from rules.scenarios.places import Flaw, Flaws, Place, earliest, walk
from rules.scenarios.reading import LARGEST_FILE, parse, too_large
from rules.scenarios.results import Earning
from rules.scenarios.syntax import tidy_lines

NEEDS_ROLES = 'this needs roles = "attacker and defender" at the top of the file'

_TAKEN_LABELS = {key.capitalize() for key, each in BUILT_IN.items() if not each.of_attack}


def check(text: str) -> Scenario:
    """A document that is being brought in. Raises a Refusal for its earliest mistake."""
    if len(text) > LARGEST_FILE:
        raise too_large()
    scenario = parse(text)
    if found := list(flaws(scenario)):
        lines = tidy_lines(text)
        raise Flaw(lines, *earliest(lines, found, itemgetter(0)))
    return scenario


def flaws(scenario: Scenario) -> Flaws:
    for find in _roles, _steps, _tiles, _labels, _sides:
        yield from find(scenario)
    if clashes := list(clashing_names(scenario)):
        yield from clashes  # the uses of a name that means two things cannot be judged
        return
    for find in unknown_names, not_numbers, too_early, too_much:
        yield from find(scenario)


def _roles(scenario: Scenario) -> Flaws:
    if scenario.has_roles:
        return
    for key in (*ROLES, "target", "captives", "map"):
        if key in scenario.model_fields_set:
            yield [key], NEEDS_ROLES
    for place, value in walk(scenario):
        names_a_role = place[-1] in ("who", "to", "by", "winner") and value in ROLES
        if names_a_role or (place[-1] == "hidden" and value):
            yield place, NEEDS_ROLES


def _steps(scenario: Scenario) -> Flaws:
    people = ["both", "each", *ROLES]
    for place, step in scenario.written_steps:
        if step.who not in people:
            fix = suggestion(step.who, people)
            yield (*place, "who"), f"{step.who} is neither a gang nor an earlier roll-off. {fix}"
        if (step.tiles or step.standard) and (place[0] != "deployment" or step.who == "each"):
            yield (*place, step.kind), 'it belongs in [[deployment]], and without who = "each"'
        if step.pick and step.who == "both":
            yield (*place, "pick"), 'say which gang picks, such as who = "each"'
        if step.pick and place[0] == "battlefield":
            yield (*place, "pick"), "there are no crews yet. Move this step to [[deployment]]"
        if step.roll_off and step.who != "both":
            yield (*place, "who"), "both gangs make a roll-off, so leave this out"
        if step.roll_off:
            people += [f"{step.name}", f"{LOSER}{step.name}"]


def _tiles(scenario: Scenario) -> Flaws:
    steps = [(place, step) for place, step in scenario.written_steps if step.tiles]
    in_order = [step.tiles for _, step in steps] == ["caskets", "zones"]
    always = not any(step.when.conditions for _, step in steps)
    if steps and not (in_order and always and scenario.caskets.count == tiles.CASKETS):
        yield (
            (*steps[0][0], "tiles"),
            f'seven tiles take {tiles.CASKETS} caskets, a step with tiles = "caskets" and a later '
            'one with tiles = "zones", neither with a when',
        )
    if scenario.map and (scenario.caskets.count != 4 or not _has_edges(scenario)):
        yield ["map"], "that map shows 4 caskets and the choice escape_route. Leave it out"


def _has_edges(scenario: Scenario) -> bool:
    route = scenario.named_steps.get("escape route")
    edges = {"north", "east", "south", "west"}
    return bool(route and route.choose and route.who != "each" and set(route.choose) <= edges)


def _labels(scenario: Scenario) -> Flaws:
    """A roll is filed under its label, so one of the document's must not pass for the referee's."""
    for place, part in walk(scenario):
        if (label := _label_of_roll(part).capitalize()) in _TAKEN_LABELS:
            yield place, f"the referee has a roll called {label}. Word this one differently"


def _label_of_roll(part: object) -> str:
    match part:
        case Instruction() if part.roll or part.roll_off or part.pick:
            return part.label
        case Deed() if part.needs or part.has_dice:
            return part.label
        case Activation():
            return part.name
        case Earning() if part.has_dice:
            return label_for(part)
    return ""


def _sides(scenario: Scenario) -> Flaws:
    for role, side in scenario.sides.items():
        if side.sentries and role != "defender":
            yield _place_of(scenario, role, "sentries"), "only [defender] can have sentries"
        if side.cards_after_alarm and not scenario.has_sentries:
            place = _place_of(scenario, role, "cards_after_alarm")
            yield place, "there is no alarm unless [defender] has sentries = true"


def _place_of(scenario: Scenario, role: str, key: str) -> Place:
    return role if key in getattr(scenario, role).model_fields_set else "both", key

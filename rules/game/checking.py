"""Whether a document's parts fit together, so that it can always be played to its end."""

from collections.abc import Iterator

from rules.game.names import taken_names, unknown_in
from rules.game.purposes import BUILT_IN
from rules.parts import tiles
from rules.parts.scoring import label_for
from rules.scenarios.document import ROLES, Scenario
from rules.scenarios.fields import suggestion
from rules.scenarios.instructions import LOSER, Instruction
from rules.scenarios.objectives import Activation, Deed
from rules.scenarios.reading import Flaw, Place, parse, walk
from rules.scenarios.results import Earning

Flaws = Iterator[tuple[Place, str]]
STAGES = ("battlefield", "deployment", "end_phase", "after_battle")
NEEDS_ROLES = 'this needs roles = "attacker and defender" at the top of the file'


def check(text: str) -> Scenario:
    """A document that is being brought in. Raises a Refusal for the first thing wrong with it."""
    scenario = parse(text)
    for flaws in _roles, _names, _steps, _tiles, _labels, _sides, unknown_in:
        for place, cause in flaws(scenario):
            raise Flaw(text, place, cause)
    return scenario


def _steps_of(scenario: Scenario) -> Iterator[tuple[Place, Instruction]]:
    for stage in STAGES:
        yield from (((stage, at), step) for at, step in enumerate(getattr(scenario, stage)))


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


def _names(scenario: Scenario) -> Flaws:
    named: list[tuple[Place, str]] = [
        *((("house_rules", name), name) for name in scenario.house_rules),
        *((("deeds", name), name) for name in scenario.deeds),
        *(((*place, "name"), step.name) for place, step in _steps_of(scenario) if step.name),
    ]
    taken = taken_names()
    for place, name in named:
        if name in taken or name.endswith(" lost"):
            yield place, f"the name {name} is taken. Choose another"
        taken.add(name)


def _steps(scenario: Scenario) -> Flaws:
    people = ["both", "each", *ROLES]
    for place, step in _steps_of(scenario):
        if step.who not in people:
            fix = suggestion(step.who, people)
            yield (*place, "who"), f"{step.who} is no gang, nor an earlier roll-off. {fix}"
        if (step.tiles or step.standard) and (place[0] != "deployment" or step.who == "each"):
            yield place, f"{step.kind} belongs in [[deployment]], and is done once"
        if step.pick and (step.who == "both" or place[0] == "battlefield"):
            yield (*place, "pick"), "a pick needs a who, and comes after the crews are chosen"
        if step.roll_off and step.who != "both":
            yield (*place, "who"), "both gangs make a roll-off, so leave this out"
        if step.roll_off:
            people += [f"{step.name}", f"{LOSER}{step.name}"]


def _tiles(scenario: Scenario) -> Flaws:
    steps = [(place, step) for place, step in _steps_of(scenario) if step.tiles]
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
        if (label := _label(part)) in BUILT_IN:
            yield place, f"the referee has a roll called {label}. Word this one differently"


def _label(part: object) -> str | None:
    match part:
        case Instruction() | Deed():
            return part.label
        case Activation():
            return part.name
        case Earning():
            return label_for(part)
    return None


def _sides(scenario: Scenario) -> Flaws:
    for role, side in scenario.sides.items():
        if side.sentries and role != "defender":
            yield (role, "sentries"), "only a defender has sentries"
        if side.cards_after_alarm and not scenario.has_sentries:
            yield (role, "cards_after_alarm"), "there is no alarm without sentries = true"

"""What a summary says of the things that are fought over, and of the rolls made in play."""

from collections.abc import Iterator

from bot.scenarios.summary.conditions import CHALLENGER, Wording
from bot.scenarios.summary.phrases import blank, gang, one_of, rows, sentence, span, text
from rules.scenarios.conditions import Template, Term
from rules.scenarios.document import Scenario
from rules.scenarios.objectives import Activation, Caskets, Deed, Note
from rules.words import plural

_WORTHLESS = {"cache": "an ammo cache", "exhausted": "a used-up ammo cache", "trapped": "a trap"}


def objectives(scenario: Scenario) -> Iterator[str]:
    if "caskets" in scenario.model_fields_set and scenario.caskets.count:
        yield ". ".join(_caskets(scenario.caskets))
    yield from (_deed(Wording(scenario), deed) for deed in scenario.all_deeds.values())
    if target := scenario.target:
        save = f", a {target.save}+ save" if target.save else ""
        profile = f"Toughness {target.toughness}{save} and {plural(target.wounds, 'Wound')}"
        to_hit = "" if target.to_hit is None else f"Shots are {target.to_hit:+} to hit it."
        yield f"the attacker can destroy a target with {profile}. {target.text or to_hit}".strip()
    if captives := scenario.captives:
        yield (
            f"the defender holds Captives. A friend frees one on a D6 of {captives.freed_on}+. "
            f"One who struggles rolls 2D6 + Strength: up to {captives.struggle_hurts} is a Flesh "
            f"Wound, and {captives.struggle_frees} or more breaks free"
        )
    if scenario.standing:
        yield _standing(Wording(scenario, CHALLENGER), scenario.standing)


def _standing(wording: Wording, standing: Template) -> str:
    """A score line is no sentence, so it goes by what it counts."""
    if terms := [each for each in standing.pieces if isinstance(each, Term)]:
        return f"the panel shows {' and '.join(blank(wording, each) for each in terms)}"
    return f"the panel shows: {text(wording, standing)}"


def _caskets(caskets: Caskets) -> Iterator[str]:
    yield f"the battlefield has {plural(caskets.count, 'loot casket')}"
    if caskets.carry_to:
        place = "its own zone" if caskets.carry_to == "zone" else f"the {caskets.carry_to}"
        yield f"{gang(caskets.by).capitalize()} can carry them to {place}"
    if caskets.worthless:
        kinds = one_of([_WORTHLESS[each] for each in caskets.worthless])
        yield f"One that is {kinds} counts for nobody"
    if caskets.hidden:
        contents = ", ".join(f"{count} {kind}" for kind, count in caskets.hidden if count)
        yield f"The defender hides their contents: {contents}"


def _deed(wording: Wording, deed: Deed) -> str:
    needs = f", on a D6 of {deed.needs}+" if deed.needs else ""
    times = "once" if deed.most == 1 else f"up to {deed.most} times"
    most = f" {times}" if "most" in deed.model_fields_set else ""
    when = wording.provided(deed.when)
    return f"{gang(deed.by)} can do “{deed.label}”{most}{needs}{when}. {deed.text}".strip()


def special_rules(scenario: Scenario) -> Iterator[str]:
    if activation := scenario.activation:
        yield " ".join(map(sentence, _activation(scenario, activation)))
    yield from (_note(scenario, note) for note in scenario.reminders)


def _activation(scenario: Scenario, activation: Activation) -> Iterator[str]:
    yield f"the rule “{activation.name}” applies" + Wording(
        scenario, "the fighter's gang"
    ).provided(activation.when)
    yield f"the referee asks: {activation.question}"
    if activation.table:
        yield f"they roll a D6. {rows(activation.table)}"
    else:
        yield f"on a failed Cool check: {activation.failed_cool_check}"
    if hit := activation.hit:
        profile = f"Strength {hit.strength}, AP {hit.ap}, Damage {hit.damage}"
        yield f"a roll of {span(hit.on)} is a hit: {profile}"
        if hit.drags_away:
            yield "a fighter who is then Seriously Injured goes Out of Action"
    yield from (_note(scenario, note) for note in activation.notes)


def _note(scenario: Scenario, note: Note) -> str:
    wording = Wording(scenario, CHALLENGER)
    return text(wording, note.text).removesuffix(".") + wording.provided(note.when)

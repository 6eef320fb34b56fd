"""What a summary says of the steps that a document spells out."""

from collections.abc import Iterable, Iterator

from bot.scenarios.summary import phrases
from bot.scenarios.summary.conditions import ANY_GANG, CHALLENGER, IT, Wording, roll_off
from bot.scenarios.summary.phrases import gang, one_of, rows, sentence
from rules.parts.instructions import EACH_FIGHTER
from rules.scenarios.conditions import ALWAYS, Term
from rules.scenarios.document import ROLES, Scenario
from rules.scenarios.instructions import ENEMY, LOSER, OWN, RANDOM, Instruction

_TILES = {"caskets": "place the caskets on tiles, in turn", "zones": "pick a tile to deploy on"}
_SUBJECTS = {"both": CHALLENGER, "each": ANY_GANG}
_PICKS = {
    OWN: "Pick one of your own fighters",
    ENEMY: "Pick an enemy fighter",
    RANDOM: "One of your fighters is drawn at random",
}


def in_words(scenario: Scenario, steps: Iterable[Instruction]) -> Iterator[str]:
    for step in steps:
        wording = Wording(scenario, CHALLENGER if step.who == "both" else IT)
        named = Wording(scenario, _SUBJECTS.get(step.who) or _who(scenario, step.who))
        opening = [] if step.when == ALWAYS else [f"if {named.condition(step.when)}"]
        if step.who != "both":
            opening.insert(0, _who(scenario, step.who))
        parts = _task(wording, step), phrases.text(wording, step.text, step.who)
        body = " ".join(map(sentence, filter(None, parts)))
        yield f"{', '.join(opening)}: {body}" if opening else body


def _who(scenario: Scenario, who: str) -> str:
    if who in (*ROLES, "each"):
        return gang(who)
    step = scenario.named_steps[who.removeprefix(LOSER)]
    return f"the {'loser' if who.startswith(LOSER) else 'winner'} of {roll_off(step)}"


def _each(wording: Wording, term: Term) -> str:
    return " for each fighter" if term.name == EACH_FIGHTER else wording.per(term)


def _task(wording: Wording, step: Instruction) -> str:
    label = sentence(step.label)
    if step.choose:
        return f"{label} It can be {one_of(step.choose)}"
    if step.ask:
        return f"{label} Answer {step.ask[0]} to {step.ask[-1]}"
    if step.roll:
        plus = f" + {wording.counter(step.plus)}" if step.plus else ""
        each = _each(wording, step.each) if step.each else ""
        table = f". {rows(step.table)}" if step.table else ""
        return f"{label} Roll {step.roll}{plus}{each}{table}"
    if step.roll_off:
        return f"{label} {sentence(f'{step.roll_off} the winner')}"
    if step.pick:
        return f"{label} {_PICKS[step.pick]}"
    return _TILES[step.tiles] if step.tiles else ""

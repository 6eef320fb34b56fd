"""What a summary says of the steps that a document spells out."""

from collections.abc import Iterable, Iterator

from bot.scenarios.summary import phrases
from bot.scenarios.summary.conditions import condition, counter, per
from bot.scenarios.summary.phrases import gang, rows, sentence, span
from rules.scenarios.conditions import ALWAYS
from rules.scenarios.document import ROLES
from rules.scenarios.instructions import LOSER, Instruction

_TILES = {"caskets": "place the caskets on tiles, in turn", "zones": "pick a tile to deploy on"}


def in_words(steps: Iterable[Instruction]) -> Iterator[str]:
    for step in steps:
        opening = [] if step.when == ALWAYS else [f"if {condition(step.when)}"]
        opening += [] if step.who == "both" else [_who(step.who)]
        body = " ".join(map(sentence, filter(None, (_task(step), phrases.text(step.text)))))
        yield f"{', '.join(opening)}: {body}" if opening else body


def _who(who: str) -> str:
    if who in (*ROLES, "each"):
        return gang(who)
    return f"the {'loser' if who.startswith(LOSER) else 'winner'} of “{who.removeprefix(LOSER)}”"


def _task(step: Instruction) -> str:
    label = sentence(step.label)
    if step.choose:
        return f"{label} One of: {', '.join(step.choose)}"
    if step.ask:
        return f"{label} A number, {span(step.ask)}"
    if step.roll:
        plus = f" + {counter(step.plus)}" if step.plus else ""
        each = per(step.each) if step.each else ""
        table = f". {rows(step.table)}" if step.table else ""
        return f"{label} Roll {step.roll}{plus}{each} for [{step.name}]{table}"
    if step.roll_off:
        return f"{step.label} ({step.name}): {step.roll_off} the winner"
    if step.pick:
        return f"{label} One {step.pick} becomes [{step.name}]"
    return _TILES[step.tiles] if step.tiles else ""

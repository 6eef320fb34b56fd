"""The pieces that every part of a summary is worded from."""

import re
from collections.abc import Sequence

from bot.scenarios.summary.conditions import Wording
from rules.parts.scope import NAMES
from rules.scenarios.amounts import ENDLESS, Amount, Selection, Table
from rules.scenarios.conditions import OWNERS, Template, Term

# A text is written for a gang's name, which is plural.
_GANGS = {
    "attacker": "the attackers",
    "defender": "the defenders",
    "gang": "they",
    "enemy": "their rivals",
}


def sentence(clause: str) -> str:
    return clause[:1].upper() + clause[1:] + ("" if clause.endswith((".", "?", "!")) else ".")


def gang(who: str) -> str:
    return f"the {who}" if who in OWNERS else "each gang"


def one_of(items: Sequence[str]) -> str:
    *others, last = items
    if any("," in each for each in items):
        return "; ".join([*others, f"or {last}"])
    return f"{', '.join(others)} or {last}" if others else last


def counted(amount: Amount | int | str, noun: str) -> str:
    return f"{amount} {noun}" + ("" if str(amount) == "1" else "s")


def text(wording: Wording, template: Template, to: str = "") -> str:
    """With each blank put into words. `to` is the gang that the text speaks to."""
    filled, after_a_gang = "", False
    for piece in template.pieces:
        if isinstance(piece, Term):
            filled, after_a_gang = _fill(wording, filled, piece, to), _is_a_gang(wording, piece)
        else:
            # A panel can say "Vipers first", but a sentence needs its verb.
            filled += " go" + piece if after_a_gang and re.match(r" first[.:]", piece) else piece
    return " ".join(map(sentence, filled.splitlines()))


def _fill(wording: Wording, before: str, term: Term, to: str) -> str:
    if term.name == NAMES and term.owner == to and before.endswith(": "):
        return before.removesuffix(": ")  # it would only list those who were just spoken to
    words = blank(wording, term)
    return before + (words.removeprefix("the ") if re.search(r"\b[Tt]he $", before) else words)


def blank(wording: Wording, term: Term) -> str:
    if term.name == NAMES:
        return f"the {term.owner or 'gang'}'s crew"
    return _GANGS.get(term.name) or wording.blank(term)


def _is_a_gang(wording: Wording, term: Term) -> bool:
    step = wording.scenario.named_steps.get(term.name)
    return term.name in _GANGS or bool(step and step.roll_off)


def span(numbers: range) -> str:
    if numbers.stop == ENDLESS:
        return f"{numbers[0]}+"
    return str(numbers[0]) if len(numbers) == 1 else f"{numbers[0]}–{numbers[-1]}"


def rows(table: Table[str] | Table[int]) -> str:
    return "; ".join(f"{span(totals)} → {result}" for totals, result in table.rows)


def selection(method: Selection, noun: str, pick: str = "picks") -> str:
    if method.custom is None:
        return f"picks any number of {noun}s"
    picks = [f"{pick} {counted(method.custom, noun)}"] if method.custom.most else []
    draws = [f"draws {counted(method.random, noun)} at random"] if method.random.most else []
    return ", then ".join(picks + draws) or f"starts with no {noun}s"

"""The pieces that every part of a summary is worded from."""

from bot.scenarios.summary.conditions import Wording
from rules.parts.scope import NAMES
from rules.scenarios.amounts import ENDLESS, Selection, Table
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


def text(wording: Wording, template: Template) -> str:
    """With the name of what will fill each blank."""
    filled = "".join(p if isinstance(p, str) else _blank(wording, p) for p in template.pieces)
    return " ".join(map(sentence, filled.splitlines()))


def _blank(wording: Wording, term: Term) -> str:
    if term.name == NAMES:
        return f"the {term.owner or 'gang'}'s crew"
    return _GANGS.get(term.name) or wording.blank(term)


def span(numbers: range) -> str:
    if numbers.stop == ENDLESS:
        return f"{numbers[0]}+"
    return str(numbers[0]) if len(numbers) == 1 else f"{numbers[0]}–{numbers[-1]}"


def rows(table: Table[str] | Table[int]) -> str:
    return "; ".join(f"{span(totals)} → {result}" for totals, result in table.rows)


def selection(method: Selection) -> str:
    if method.custom is None:
        return "picks any number"
    picks = [f"picks {method.custom}"] if method.custom.most else []
    draws = [f"draws {method.random} at random"] if method.random.most else []
    return ", then ".join(picks + draws) or "takes none"

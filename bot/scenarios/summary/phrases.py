"""The pieces that every part of a summary is worded from."""

from rules.parts.scope import NAMES
from rules.parts.scoring import in_words, term_in_words
from rules.scenarios.amounts import Selection, Table
from rules.scenarios.conditions import ALWAYS, NEVER, OWNERS, Template, Term, When


def sentence(clause: str) -> str:
    return clause[:1].upper() + clause[1:] + ("" if clause.endswith((".", "?", "!")) else ".")


def gang(who: str) -> str:
    return f"the {who}" if who in OWNERS else "each gang"


def provided(when: When) -> str:
    """A clause to end a sentence with."""
    return "" if when == ALWAYS else f", if {condition(when)}"


def condition(when: When) -> str:
    return "never" if when == NEVER else in_words(when)


def counter(term: Term) -> str:
    return term_in_words(term)


def text(template: Template) -> str:
    """With the name of what will fill each blank."""
    filled = "".join(each if isinstance(each, str) else _blank(each) for each in template.pieces)
    return " ".join(map(sentence, filled.splitlines()))


def _blank(term: Term) -> str:
    if term.name == NAMES:
        return f"the {term.owner or 'gang'}'s crew"
    return gang(term.name) if term.name in OWNERS else f"[{counter(term)}]"


def span(numbers: range) -> str:
    return str(numbers[0]) if len(numbers) == 1 else f"{numbers[0]}–{numbers[-1]}"


def rows(table: Table[str] | Table[int]) -> str:
    return "; ".join(f"{span(totals)}: {result}" for totals, result in table.rows)


def selection(method: Selection) -> str:
    if method.custom is None:
        return "picks any number"
    picks = [f"picks {method.custom}"] if method.custom.most else []
    draws = [f"draws {method.random} at random"] if method.random.most else []
    return ", then ".join(picks + draws) or "takes none"

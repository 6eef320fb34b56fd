"""The rulebook's documents, as a careless hand might leave them."""

import re

from rules.scenarios import rulebook
from tests.rules.documents.writing import MARKUP

_TOKEN = re.compile(r"""\w+|"[^"\n]*"|'[^'\n]*'|\S""")
_ODDITIES = (
    *"\"'“”’[]{}=,.#\\\n\r\t\0\u00a0\u200b\u202e\ufeff–×٣²",
    *('"""', "[[", "{0}", "{}", "[]", '""', "0", "-1", "1e9", "nan", "9" * 30, "True", "false"),
    *("1979-05-27", "07:32:00", '"\\ud800"', '"D7"', '"0D6"', "[[1]]", "{ a = 1 }"),
    *(f'"{each}"' for each in MARKUP),
)


def mutated_document(rng):
    text = rulebook.document(rng.choice(rulebook.KEYS))
    for _ in range(rng.choice([1, 1, 2, 3])):
        mutate = rng.choice([_move_a_line, _change_a_token, _borrow_a_value, _borrow_a_section])
        text = mutate(rng, text, rulebook.document(rng.choice(rulebook.KEYS)))
    return text


def _move_a_line(rng, text, other):
    lines = text.split("\n")
    line = lines.pop(rng.randrange(len(lines)))
    for each in rng.choice([[], [line], [line, line], [rng.choice(other.split("\n"))]]):
        lines.insert(rng.randint(0, len(lines)), each)
    return "\n".join(lines)


def _change_a_token(rng, text, other):
    token = rng.choice(list(_TOKEN.finditer(text)))
    old, odd = token[0], rng.choice(_ODDITIES)
    new = rng.choice(
        ["", odd, odd, old + odd, old.upper(), old[:-1], old * 60, rng.choice(other.split())]
    )
    return text[: token.start()] + new + text[token.end() :]


def _borrow_a_value(rng, text, other):
    key, value = rng.choice(re.findall(r"(?m)^(\w+ = )(.*)$", other))
    lines = list(re.finditer(f"(?m)^{key}.*$", text))
    line = lines and rng.choice(lines)
    return text[: line.start()] + key + value + text[line.end() :] if line else text


def _borrow_a_section(rng, text, other):
    sections = text.split("\n\n")
    at = rng.randint(1, len(sections))
    sections[at : at + rng.randint(0, 1)] = [rng.choice(other.split("\n\n"))]
    return "\n\n".join(sections)

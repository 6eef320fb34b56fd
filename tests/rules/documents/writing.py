"""Random documents that mix every part, with texts and lists as long as the format allows.

It is led by the format's own models, so that a new key is written without being listed. It knows
nothing of the checks: whatever they object to is written afresh, and in the end left out.
"""

import json
from functools import cache, partial, reduce
from operator import getitem
from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin, get_type_hints

from pydantic import ValidationError
from pydantic.fields import FieldInfo

from rules.game.checking import flaws
from rules.game.names import COUNTERS
from rules.parts import counters
from rules.scenarios import fields
from rules.scenarios.conditions import COMPARISONS, LONGEST_CONDITION, MOST_COMPARISONS, OWNERS
from rules.scenarios.document import FATES, Scenario
from rules.scenarios.instructions import KINDS, Instruction
from rules.scenarios.objectives import Caskets

MARKUP = (
    *(f"§{mark}§" for mark in ("*", "__", "`", "||", "~~", "[", "<", "#")),
    *("@everyone", "<@77>", "https://a.example"),
)
"""None of these may reach a reader as it is."""
_FILLERS = ("*", "@", "\\", '"', "𝔘", "💀", "ß", "ﬃ", "漢", "/", "|", "a")
_GAINS = (1, -1, 0, 1000, -1000, "D3", "-d6", "2D6x10", "5D6+3x30", "-5D6x33")
_SELECTIONS = ("custom", "custom 1", "custom 1000", "custom 2D6", "random 5D6+9", "hybrid 1+D3")


def hostile(rng, length):
    """Exactly this long, in markup and in what grows when it is escaped, encoded or capitalised."""
    start = rng.choice(["", "", "- ", "1. ", "> ", "# "]) + "".join(rng.sample(MARKUP, 2))
    end = f"{rng.getrandbits(16):04x}"
    return (start * rng.choice([0, 1, 1]) + rng.choice(_FILLERS) * length)[: length - 4] + end


def random_document(rng):
    return as_toml(_Writer(rng).document())


def as_toml(table, path=()):
    def is_table(value):
        return isinstance(value, dict) or (isinstance(value, list) and dict in map(type, value))

    lines = [f"{_json(k)} = {_json(v)}" for k, v in table.items() if not is_table(v)]
    for key, value in table.items():
        heading = ".".join(map(_json, (*path, key)))
        if isinstance(value, dict):
            lines += [f"[{heading}]", as_toml(value, (*path, key))]
        elif is_table(value):
            lines += [f"[[{heading}]]\n{as_toml(each, (*path, key))}" for each in value]
    return "\n".join(lines)


_json = partial(json.dumps, ensure_ascii=False, indent=0)


@cache
def _hints(part):
    hints = get_type_hints(part, include_extras=True)
    return {key: hints[key] for key in part.model_fields}


def _bounds(hint):
    infos = (each for each in hint.__metadata__ if isinstance(each, FieldInfo))
    limits = [limit for info in infos for limit in info.metadata]
    found = {key: getattr(each, key) for each in limits for key in each.__slots__}
    return found.get("ge", found.get("min_length", 0)), found.get("le", found.get("max_length", 3))


class _Writer:
    def __init__(self, rng):
        self.rng = rng
        self.fullness = rng.choice([0.3, 0.6, 0.9])
        self.names = []
        self.words = {}
        self.picks = []
        self.kinds = [
            (fields.Name, self.name),
            (fields.Label, partial(self.text, fields.LONGEST_LABEL)),
            (fields.Phrase, partial(self.text, fields.LONGEST_PHRASE)),
            (fields.Paragraph, partial(self.text, fields.LONGEST_TEXT)),
            (fields.Line, partial(self.template, fields.LONGEST_PHRASE)),
            (fields.Text, partial(self.template, fields.LONGEST_TEXT)),
            (fields.Gain, partial(rng.choice, _GAINS)),
            (fields.Arrivals, partial(rng.choice, ["round", 0, 1, 1000, "5D6"])),
            (fields.Roll, partial(rng.choice, ["D3", "D6", "2D6", "5D6+970"])),
            (fields.Span, partial(rng.choice, [1, "0-20", "1-6", "5-6", "5+", "9979-9999"])),
            (fields.Counter, self.counter),
            (fields.Conditions, self.conditions),
            (fields.Crews, self.crews),
            (fields.Cards, partial(rng.choice, ["none", "custom 20", "random 20", "hybrid 1+2"])),
            (fields.Results, partial(self.table, partial(self.text, fields.LONGEST_PHRASE))),
            (fields.Sizes, partial(self.table, partial(rng.randint, 1, 20))),
        ]

    def document(self):
        document = self.part(Scenario)
        if self.rng.random() < 0.8:
            document["roles"] = "attacker and defender"
        if self.rng.random() < 0.15:
            steps = [{"tiles": each, "text": self.text(400)} for each in ("caskets", "zones")]
            document["deployment"] = [*document.get("deployment", [])[:10], *steps]
            document["caskets"] = {"count": 5, "carry_to": "zone"}
        for attempt in range(20):
            places = {tuple(place) for place, _ in flaws(Scenario.model_validate(document))}
            if not places:
                break
            for place in sorted(places, key=lambda each: [str(k).zfill(2) for k in each])[::-1]:
                self.mend(document, place, afresh=attempt < 2)
        return document

    def mend(self, document, place, *, afresh):
        place = place[:2] if "crew" in place else place
        *path, key = place
        table = reduce(getitem, path, document)
        makers = {"when": self.conditions, "per": self.counter, "plus": self.counter}
        if afresh and key in makers:
            table[key] = makers[key]()
        elif key in ("text", "reason"):
            table[key] = self.text(fields.LONGEST_PHRASE)
        elif key in ("fighters", "winner"):
            table[key] = {"fighters": "crew", "winner": "gang"}[key]
        elif key == "xp":
            table[key] = 1
        elif key in KINDS:
            table.pop(key)
            table["text"] = self.text(fields.LONGEST_TEXT)
        else:
            table.pop(key)

    def part(self, part):
        while True:
            known = list(self.names)
            keys = [
                key
                for key, field in part.model_fields.items()
                if field.is_required() or self.rng.random() < self.chance(part, key)
            ]
            table = {key: self.value(_hints(part)[key]) for key in self.tailored(part, keys)}
            self.tailor(part, table)
            try:
                read = part.model_validate(table)
            except ValidationError:
                self.names = known
            else:
                if part is Instruction and read.name and read.words:
                    self.words[read.name] = read.results
                if part is Instruction and read.pick:
                    self.picks.append(read.name)
                return table

    def chance(self, part, key):
        if key in ("when", "players_decide"):
            return 0.3
        return max(self.fullness, 0.6) if part is Scenario else min(self.fullness, 0.7)

    def tailored(self, part, keys):
        """A step does one thing, which keys picked at random would seldom manage."""
        if part is not Instruction:
            return keys
        kind = self.rng.choice([*KINDS, "roll", "roll", "text"])
        others = {*KINDS, *(() if kind == "roll" else ("plus", "each", "table"))}
        return dict.fromkeys([*(key for key in keys if key not in others), kind])

    def tailor(self, part, table):
        rng = self.rng
        if "who" in table:
            roll_off = rng.choice(["", "loser of "]) + rng.choice(self.names or ["both"])
            table["who"] = rng.choice(["attacker", "defender", "each", "each", roll_off])
        if "each" in table and rng.random() < 0.5:
            table["each"] = "fighter"
        if "choose" in table and rng.random() < 0.4:
            table["choose"] = rng.sample(["Yes", "no"], 2)
        if "fighters" in table:
            anyone = ["leader", *counters.FIGHTERS, *self.names[-8:]]
            table["fighters"] = rng.choice(rng.choice([anyone, self.picks or anyone]))
        if part is Caskets and "hidden" in table:
            table["hidden"] = {key: rng.randint(0, 2) for key in table["hidden"]}
            table["count"] = sum(table["hidden"].values())

    def value(self, hint):
        rng, origin, inner = self.rng, get_origin(hint), get_args(hint)
        for kind, make in self.kinds:
            if hint == kind:
                return make()
        if origin in (Union, UnionType):
            return self.value(next(each for each in inner if each is not NoneType))
        if origin is Literal:
            return rng.choice(inner)
        if origin is Annotated:
            least, most = _bounds(hint)
            return self.sized(inner[0], rng.choice([least, most, most, rng.randint(least, most)]))
        if origin is tuple:
            return self.sized(hint, rng.randint(0, 3))
        return rng.random() < 0.6 if hint is bool else self.part(hint)

    def sized(self, hint, size):
        origin, inner = get_origin(hint), get_args(hint)
        if origin is tuple:
            return [self.value(inner[0]) for _ in range(size)]
        if origin is dict:
            return {self.name(): self.value(inner[1]) for _ in range(size)}
        return {int: size, str: "both"}.get(hint) if hint in (int, str) else self.value(hint)

    def name(self):
        self.names.append(f"n{self.rng.getrandbits(32):x}".ljust(fields.LONGEST_NAME, "x"))
        return self.names[-1]

    def text(self, longest):
        return hostile(self.rng, longest if self.rng.random() < 0.8 else 8)

    def template(self, longest):
        rng = self.rng
        blanks = (
            rng.choice([self.counter(), "gang.names", "enemy", *list(self.words)[-2:]])
            for _ in range(rng.choice([0, 1, 2, 4]))
        )
        start = "".join(f"{{{blank}}}" + rng.choice(" \n") for blank in blanks)
        return start + hostile(rng, max(4, longest - len(start)))

    def counter(self):
        rng = self.rng
        own = [*self.names, *(f"{pick} {fate}" for pick in self.picks for fate in FATES)]
        name = rng.choice(rng.choice([COUNTERS, COUNTERS, own or COUNTERS, ["points"]]))
        is_alone = name in (*counters.OF_THE_BATTLE, "draw") or (name in own and rng.random() < 0.7)
        counter = name if is_alone else f"{rng.choice(OWNERS)}.{name}"
        return rng.choices([counter, f"half {counter}", "999999", "-3"], [16, 2, 1, 1])[0]

    def comparison(self):
        rng = self.rng
        if self.words and rng.random() < 0.1:
            name, results = rng.choice(list(self.words.items()))
            if len(word := rng.choice(results).casefold()) <= 120 and word.isalnum():
                return f"{name} {rng.choice(['=', '!='])} {word}"
        right = rng.choice([0, 1, 3, self.counter()])
        compared = f"{self.counter()} {rng.choice(list(COMPARISONS))} {right}"
        return rng.choice([compared, self.counter(), f"not {self.counter()}"])

    def conditions(self):
        rng = self.rng
        each = [self.comparison() for _ in range(rng.choice([1, 1, 1, 2, MOST_COMPARISONS]))]
        while len(" or ".join(each)) > LONGEST_CONDITION:
            each.pop()
        return rng.choice([each, " or ".join(each), " or ".join(each), True])

    def crews(self):
        rng = self.rng
        first = f"{rng.choice(_SELECTIONS)} when {rng.choice([self.comparison(), 'first_battle'])}"
        return [first, rng.choice(_SELECTIONS)][rng.choice([0, 1, 1]) :]

    def table(self, result):
        rows = self.rng.choice([1, 6, fields.MOST_ROWS])
        last = self.rng.choice([f"{rows}-1000", f"{rows}+"])
        return {**{str(row): result() for row in range(1, rows)}, last: result()}

"""Counters and conditions as a player would say them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rules.scenarios.conditions import ALWAYS, NEVER, Comparison, Term, When, plain_name
from rules.scenarios.document import ESCAPED, LOST, ROLES, Scenario
from rules.scenarios.instructions import RANDOM, Instruction

IT, ANY_GANG, CHALLENGER = "it", "a gang", "the challenger"
ROUND = "round"

COUNTS = {
    "crew": "fighters in the battle",
    "present": "fighters on the battlefield",
    "standing": "standing fighters",
    "steady": "standing fighters who are not Broken",
    "out": "fighters Out of Action",
    "fled": "fighters who fled",
    "escaped": "fighters who escaped",
    "lost": "fighters Out of Action or fled",
    "leaders lost": "Leaders Out of Action or fled",
    "champions lost": "Champions Out of Action or fled",
    "others lost": "other fighters Out of Action or fled",
    "captives": "Captives",
    "freed": "freed Captives",
    "rescued": "Captives who got away",
    "liberators": "fighters who freed a Captive",
    "target wounds": "Wounds dealt to the target",
    "destroyers": "fighters who destroyed the target",
    "defiled": "defiled relics",
    "points": "points",
    "caskets": "secured caskets",
    "caskets left": "caskets left on the battlefield",
    "caskets unclaimed": "unclaimed caskets",
    "ammo opened": "opened ammo caskets",
    "ammo closed": "unopened ammo caskets",
    "traps opened": "opened traps",
}
FACTS = {
    "won": "{gang} has{no} won",
    "bottled": "{gang} has{no} bottled out",
    "forfeited": "{gang} has{no} forfeited",
    "last standing": "{gang} is{no} the last gang on the battlefield",
    "defiled": "{gang} has{no} defiled the relic",
    "draw": "it is{no} a draw",
    "first battle": "this is{no} the gangs' first battle together",
    "time up": "the last round has{no} been played",
    "alarm": "the alarm has{no} been raised",
    "target destroyed": "the target is{no} destroyed",
    "zones touch": "the two zones are{no} next to each other",
}
_ENEMIES = {IT: "the enemy", CHALLENGER: "the opponent"}
_FATES = {
    (LOST, True): "is Out of Action or has fled",
    (LOST, False): "is not Out of Action and has not fled",
    (ESCAPED, True): "has escaped",
    (ESCAPED, False): "has not escaped",
}
_SIGNS = {
    ">=": "at least",
    "<=": "at most",
    ">": "more than",
    "<": "fewer than",
    "=": "exactly",
    "!=": "other than",
}
_SIGNS_OF_A_VALUE = _SIGNS | {"<": "less than", "!=": "not"}
_COMPARED = {
    ">=": "at least as many {} as",
    "<=": "no more {} than",
    ">": "more {} than",
    "<": "fewer {} than",
    "=": "as many {} as",
    "!=": "more or fewer {} than",
}
_ROUNDS = {
    ">=": "it is round {} or later",
    "<=": "it is round {} or earlier",
    ">": "it is after round {}",
    "<": "it is before round {}",
    "=": "it is round {}",
    "!=": "it is not round {}",
}


def roll_off(step: Instruction) -> str:
    if step.label.lower().startswith("roll-off "):
        return f"the r{step.label[1:]}"
    return f"the roll-off “{step.label}”"


def _result_of(step: Instruction) -> str:
    if step.roll:
        return f"roll for “{step.subject}”"
    if step.ask:
        return f"answer to “{step.label}”"
    if step.pick:
        return f"fighter who is “{step.subject}”"
    return step.subject if step.subject == step.name else f"choice for “{step.subject}”"


@dataclass(frozen=True)
class Wording:
    scenario: Scenario
    gang: str = IT
    """What to call `gang`, if the sentence has not already named one."""
    role: str = ""
    """The attacker or defender, if the sentence is about one, which is then "it"."""

    def provided(self, when: When) -> str:
        """A clause to end a sentence with."""
        return "" if when == ALWAYS else f", if {self.condition(when)}"

    def condition(self, when: When) -> str:
        if when == NEVER:
            return "never"
        clauses = list(self._conditions(when))
        return (", and " if any(" or " in each for each in clauses) else " and ").join(clauses)

    def counter(self, term: Term) -> str:
        half = "half of " if term.half else ""
        count = "count of " if self._repeats(term) else ""
        return f"{half}{self._whose(term)}{count}{self._noun(term)}"

    def blank(self, term: Term) -> str:
        """What will fill it in a battle."""
        step = self.scenario.named_steps.get(term.name)
        if step and step.roll_off:
            return f"the winners of {roll_off(step)}"
        if step and step.pick and len(self.scenario.picks) == 1:
            how = "random" if step.pick == RANDOM else "chosen"
            return f"{self._whose(term) or 'the '}{how} fighter"
        if step and step.roll and not step.table and not term.owner:
            return f"the number rolled for “{step.subject}”"
        if term.name in COUNTS:
            return f"the number of {self.counter(term) if term.owner else self._noun(term)}"
        return self.counter(term)

    def per(self, term: Term) -> str:
        if (fact := self._fact(term, is_so=True)) and not term.half:
            return f" for each time that {fact}" if self._repeats(term) else f", if {fact}"
        if term.number is not None:
            return f", {term.name} times"
        if term.name in self.scenario.named_steps:
            return f", as many times as {self.counter(term)}"
        return f" for each of {self.counter(term)}"

    def _conditions(self, when: When) -> Iterator[str]:
        wording = self
        for alternatives in when.conditions:
            clauses = []
            for each in alternatives:
                clauses.append(wording._comparison(each))
                wording = wording._after(each.left)._after(each.right)
            yield " or ".join(clauses)

    def _after(self, term: Term) -> "Wording":
        """Once the gang has been named, it is "it". Once its rival has, "it" would be unclear."""
        if term.owner in ROLES and term.owner != self.role:
            return replace(self, role="")
        return replace(self, gang=IT) if term.owner in ("gang", "enemy") else self

    def _comparison(self, comparison: Comparison) -> str:
        left, sign, right = comparison.left, comparison.sign, comparison.right
        step = self.scenario.named_steps.get(left.name)
        if step and right.written in step.words:
            verb = "is not" if sign == "!=" else "is"
            result = next(each for each in step.results if plain_name(each) == right.written)
            return f"{self._whose(left)}{self._noun(left)} {verb} {result}"
        if comparison.is_bare:
            return self._exists(left, exists=sign == ">")
        other = self._after(left).counter(right)
        is_plain = right.number is not None and not left.half
        if is_plain and self._repeats(left):
            times = "time" if right.number == 1 else "times"
            return f"{self._fact(left, is_so=True)} {_SIGNS[sign]} {other} {times}"
        if is_plain and left.name == ROUND:
            return _ROUNDS[sign].format(other)
        if left.name not in COUNTS:
            verb = "is" if sign == "=" else f"is {_SIGNS_OF_A_VALUE[sign]}"
            return f"{self.counter(left)} {verb} {other}"
        if is_plain:
            return f"{self._having(left)} {_SIGNS[sign]} {other} {self._noun(left)}"
        if left.half:
            return f"{self.counter(left)} is {_SIGNS_OF_A_VALUE[sign]} {other}"
        compared = _COMPARED[sign].format(self._noun(left))
        return f"{self._having(left)} {compared} {self._after(left)._yardstick(comparison)}"

    def _yardstick(self, comparison: Comparison) -> str:
        """What follows "than", without what has just been said."""
        left, right = comparison.left, comparison.right
        if right.half or right.name not in COUNTS:
            return self.counter(right)
        if right.owner == left.owner and comparison.sign in "<>":
            return self._noun(right)
        if right.owner and right.name == left.name:
            return self._subject(right)
        return f"{self._having(right)} {self._noun(right)}"

    def _exists(self, term: Term, *, exists: bool) -> str:
        if fact := self._fact(term, is_so=exists):
            return fact
        if term.name in COUNTS:
            return f"{self._having(term)} {'any' if exists else 'no'} {self._noun(term)}"
        return f"{self.counter(term)} is {'above 0' if exists else '0'}"

    def _fact(self, term: Term, *, is_so: bool) -> str | None:
        """For a counter of something that happens, that it has or has not."""
        scenario, name, gang = self.scenario, term.name, self._subject(term)
        no = "" if is_so else " not"
        step, quoted = scenario.named_steps.get(name), f"“{scenario.called(name)}”"
        if name in FACTS:
            return FACTS[name].format(gang=gang, no=no)
        if name in scenario.house_rules:
            return f"the house rule {quoted} is{no} in use"
        if name in scenario.deeds:
            return f"{gang} has{no} done {quoted}"
        if name in scenario.fates:
            pick, fate = scenario.fates[name]
            return f"{self._whose(term)}“{pick.subject}” {_FATES[fate, is_so]}"
        if step and step.is_yes_or_no:
            return f"{self._whose(term) or 'the '}answer to {quoted} was{no} yes"
        return f"{gang} has{no} won {roll_off(step)}" if step and step.roll_off else None

    def _repeats(self, term: Term) -> bool:
        """Whether it counts how often something happened."""
        step = self.scenario.named_steps.get(term.name)
        is_asked_often = step and step.is_yes_or_no and step in self.scenario.end_phase
        return bool(is_asked_often) or term.name in self.scenario.deeds

    def _noun(self, term: Term) -> str:
        step = self.scenario.named_steps.get(term.name)
        if step and not term.owner:
            return _result_of(step)
        if term.name == ROUND:
            return "round's number"
        called = self.scenario.called(term.name)
        return COUNTS.get(term.name, called) if called == term.name else f"“{called}”"

    def _subject(self, term: Term) -> str:
        if term.owner == "enemy":
            return _ENEMIES.get(self.gang, f"{self.gang}'s enemy")
        return self.gang if term.owner in ("gang", "", self.role) else f"the {term.owner}"

    def _whose(self, term: Term) -> str:
        if not term.owner:
            is_named = term.name in (*COUNTS, ROUND, *self.scenario.named_steps)
            return "the " if is_named else ""
        return "its " if (subject := self._subject(term)) == IT else f"{subject}'s "

    def _having(self, term: Term) -> str:
        return f"{self._subject(term)} has" if term.owner else "there are"

"""From typed text to rolls that are ready to throw.

rolls  = roll {"," roll} [reason]       beside special dice, "+" does for ","
roll   = special | sum [target]
sum    = term {("+" | "-") term}
term   = (dice | number | "(" sum ")") ["x" number]
"""

import re

from rules.free_rolls.reasons import read_reason
from rules.free_rolls.special import NAMES, SpecialDice
from rules.free_rolls.sums import Dice, Sum, Term
from rules.free_rolls.targets import EachTest, Target, TotalTest, against
from rules.refusal import Refusal

Roll = Sum | SpecialDice | TotalTest | EachTest

MAX_DICE = 100
MAX_ROLLS = 10
MAX_DEPTH = 5
MAX_LENGTH = 100
MAX_WITH_REASON = 300

_ROLL_EXAMPLES = "Try 2D6, (D3+1)x10, 2D6kl1, 6D6 4+, D6+firepower, injury x2 or scatter."
_AMOUNT_EXAMPLES = "Try 2D6, D3+4, D6x10 or (D3+1)x10."


def _token(pattern: str) -> re.Pattern[str]:
    # ASCII, or digits and the case of letters would be those of every alphabet.
    return re.compile(rf"\s? (?:{pattern})", re.VERBOSE | re.IGNORECASE | re.ASCII)


_N = r"\d{1,6}(?!\d)"
_BY = r"\s? [x*×] \s?"
_WORD_END = r"(?: (?![a-z]) | (?=x\s?\d) )"
_NAMED = rf"(?: (?P<count>{_N}) (?:{_BY}|\s)? )? (?P<name>{NAMES}) (?:\s?dic?e)? {_WORD_END}"

_NUMBER = _token(_N)
_DICE = _token(rf"(?P<count>{_N})? \s? d (?P<sides>{_N})")
_KEEP = _token(rf"k (?P<end>[lh]) (?: (?P<keep>{_N}) | {_WORD_END} )")
_TIMES = _token(rf"{_BY} (?P<times>{_N})")
_SPECIAL = _token(_NAMED)
_SIGN = _token(rf"(?! \+ \s? {_NAMED} ) [-+−]")
_OPEN, _CLOSE, _SEPARATOR = _token(r"\("), _token(r"\)"), _token("[,+]")
_TARGET = _token(
    rf"""
    (?: (?P<before>each|total) \s? )?
    (?: (?P<comparison> >= | <= | [><≥≤] ) \s? (?P<number>{_N}) | (?P<least>{_N}) \+ )
    (?(before) | (?: \s (?P<after>each|total) (?= \s? (?:[,\#]|$) ) )? )
    """
)


def read_rolls(text: str) -> tuple[list[Roll], str]:
    """One or more rolls, and the reason after them."""
    reader = _Reader(text, MAX_WITH_REASON, _ROLL_EXAMPLES)
    rolls = reader.rolls()
    reader.check_length(reader.at, MAX_LENGTH)
    reader.check_count(sum(each.count for each in rolls))
    if len(rolls) > MAX_ROLLS:
        raise reader.refusal("Make at most {most} rolls at once.", most=MAX_ROLLS)
    return rolls, read_reason(reader.rest)


def read_amount(text: str, *, needs_dice: bool) -> Sum:
    """One sum and nothing else."""
    reader = _Reader(text, MAX_LENGTH, _AMOUNT_EXAMPLES)
    amount = reader.sum()
    if rest := reader.rest.strip():
        raise reader.refusal("An amount is one sum of dice, so I cannot use “{text}”.", text=rest)
    if amount.count or needs_dice:
        reader.check_count(amount.count)
    return amount


class _Reader:
    """A place in the text, and a method for each rule of the grammar."""

    def __init__(self, text: str, longest: int, examples: str) -> None:
        self.examples = examples
        self.check_length(len(text), longest)
        self.text = " ".join(text.split())
        self.at = 0
        if not self.text:
            raise self.refusal("Say what to roll.")

    @property
    def rest(self) -> str:
        return self.text[self.at :]

    def take(self, token: re.Pattern[str]) -> re.Match[str] | None:
        if found := token.match(self.text, self.at):
            self.at = found.end()
        return found

    def rolls(self) -> list[Roll]:
        rolls = [self.roll()]
        while separator := self.take(_SEPARATOR):
            rolls.append(self.roll())
            beside_special = any(isinstance(each, SpecialDice) for each in rolls[-2:])
            if separator[0].endswith("+") and not beside_special:
                raise self.refusal("A target ends a roll. Put a comma before the next one.")
        return rolls

    def roll(self) -> Roll:
        start = self.at
        if special := self.take(_SPECIAL):
            return self.special(special)
        dice = self.sum()
        if not dice.count:
            rest = self.text[start:].strip()
            raise self.refusal("I find no dice at the start of “{text}”.", text=rest)
        if found := self.take(_TARGET):
            reading = found["before"] or found["after"] or ""
            return against(dice, self.target(found), reading.lower())
        return dice

    def special(self, found: re.Match[str]) -> SpecialDice:
        times = self.take(_TIMES)
        if times and found["count"]:
            raise self.refusal("Say how many dice once, before their name or after it.")
        if self.take(_TARGET):
            raise Refusal(
                "Injury, Firepower and Scatter dice take no target. Put it straight after the "
                "dice that it is for, as in D6 4+, firepower."
            )
        count = int(times["times"] if times else found["count"] or 1)
        self.check_count(count)
        return SpecialDice(found["name"].lower(), count)

    def target(self, found: re.Match[str]) -> Target:
        comparison, number = found["comparison"] or ">=", int(found["number"] or found["least"])
        line = number + 1 if comparison in (">", "<=", "≤") else number
        if line < 1:
            raise self.refusal("That target is too low.")
        return Target(line, roll_high=comparison[0] in ">≥")

    def sum(self, depth: int = 0) -> Sum:
        terms = [self.term("", depth)]
        while sign := self.take(_SIGN):
            terms.append(self.term("+" if sign[0].endswith("+") else "-", depth))
        return Sum(tuple(terms))

    def term(self, sign: str, depth: int) -> Term:
        base = self.base(depth)
        times = self.take(_TIMES)
        return Term(sign, base, int(times["times"]) if times else 1)

    def base(self, depth: int) -> Dice | int | Sum:
        if self.take(_SPECIAL):
            raise self.refusal("Injury, Firepower and Scatter dice cannot be part of a sum.")
        if dice := self.take(_DICE):
            return self.dice(dice)
        if number := self.take(_NUMBER):
            return int(number[0])
        if self.take(_OPEN):
            return self.bracket(depth + 1)
        if rest := self.rest.strip():
            raise self.refusal("I cannot read “{text}” as dice or a number.", text=rest)
        raise self.refusal("Dice or a number must follow “{text}”.", text=self.text)

    def bracket(self, depth: int) -> Sum:
        if depth > MAX_DEPTH:
            raise self.refusal("Brackets go at most {most} deep.", most=MAX_DEPTH)
        inner = self.sum(depth)
        if not self.take(_CLOSE):
            raise self.refusal("A bracket must close after “{text}”.", text=self.text[: self.at])
        return inner

    def dice(self, found: re.Match[str]) -> Dice:
        count, sides = int(found["count"] or 1), int(found["sides"])
        kept = self.take(_KEEP)
        keep = int(kept["keep"] or 1) if kept else count
        self.check_count(count)
        if sides < 2:
            raise self.refusal("A die needs at least 2 sides.")
        if not 1 <= keep <= count:
            raise self.refusal("Keep at least one die, and no more than you roll.")
        return Dice(count, sides, keep, lowest=kept is not None and kept["end"].lower() == "l")

    def check_length(self, length: int, longest: int) -> None:
        if length > longest:
            raise self.refusal("That is too long for a roll.")

    def check_count(self, count: int) -> None:
        if not 1 <= count <= MAX_DICE:
            raise self.refusal("Roll from 1 to {most} dice.", most=MAX_DICE)

    def refusal(self, cause: str, **details: object) -> Refusal:
        return Refusal(f"{cause} {self.examples}", **details)

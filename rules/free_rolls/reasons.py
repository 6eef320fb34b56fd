"""The words after the dice, which must not be a part of the roll that went unread."""

import re

from rules.free_rolls.special import NAMES
from rules.refusal import Refusal

_ODD_FIRST_WORD = re.compile(
    rf"""
    # A stray letter, other bots' shorthand such as r1, or a word of ours.
    (?: [b-hj-z] | [a-z]{{1,2}} \d+ | [kd][hl] | adv(?:antage)? | dis(?:adv(?:antage)?)?
      | keep | drop | re-?roll | explod(?:e|ing) | each | total | {NAMES} ) (?![\w'’-])
    """,
    re.VERBOSE | re.IGNORECASE,
)
PART_OF_A_ROLL = re.compile(
    rf"""
    # Dice, a target, a modifier or another roll.
      \b \d* d \d+
    | \d+ \+
    | (?: [+−–×≥≤=] | (?<!\w) [-*<>] ) \ ? \d+
    | \b (?: x | plus | minus | times | vs\.? | needs? | target | tn | dc ) \ ? \d+
    | (?: [,;+&] | \b and | \b plus ) \ ? \d* \ ? (?:{NAMES}) \b
    """,
    re.VERBOSE | re.IGNORECASE,
)
_IF_A_REASON = " If it is your reason, put # before it."


def read_reason(rest: str) -> str:
    """The reason in all that follows the dice. After a `#`, anything is one."""
    words, _, free = rest.partition("#")
    if words.strip():
        _check(words)
    reason = rest.strip() if words.strip() else free.strip()
    return re.sub("(?i)^for ", "", reason)  # the answer says "for" itself


def _check(words: str) -> None:
    text = words.strip()
    if text[0].isdigit():
        raise Refusal(
            "Nothing joins “{text}” to the dice. Type a modifier as 2D6+3, a target as 2D6 7+, "
            "or two rolls as 2D6, D3." + _IF_A_REASON,
            text=text,
        )
    if not (words[0] == " " and text[0].isalpha()):
        raise Refusal("I cannot read “{text}” after the dice." + _IF_A_REASON, text=text)
    if found := _ODD_FIRST_WORD.match(text) or PART_OF_A_ROLL.search(text):
        raise Refusal(
            "“{text}” looks like part of the roll, but I cannot use it there. Put all the dice "
            "first, as in D6+1 4+, firepower." + _IF_A_REASON,
            text=found[0].strip(),
        )

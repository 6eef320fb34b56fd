"""Counters and conditions as a player would say them. A document's own names stand as written."""

from rules.scenarios.conditions import ALWAYS, NEVER, ZERO, Comparison, Term, When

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
_SIGNS = {
    ">=": "at least",
    "<=": "at most",
    ">": "more than",
    "<": "fewer than",
    "=": "exactly",
    "!=": "other than",
}
_SIGNS_OF_A_VALUE = _SIGNS | {"<": "less than", "=": "", "!=": "not"}


def provided(when: When) -> str:
    """A clause to end a sentence with."""
    return "" if when == ALWAYS else f", if {condition(when)}"


def condition(when: When) -> str:
    if when == NEVER:
        return "never"
    return ", and ".join(" or ".join(map(_comparison, each)) for each in when.conditions)


def counter(term: Term) -> str:
    whose = {"": "the " * (term.name in COUNTS), "gang": "its "}.get(
        term.owner, f"the {term.owner}'s "
    )
    return f"{'half of ' * term.half}{whose}{_noun(term)}"


def per(term: Term) -> str:
    if term.name in FACTS:
        return f", if {_exists(term, exists=True)}"
    return f" for each {'of ' * _is_plural(term)}{counter(term)}"


def _comparison(comparison: Comparison) -> str:
    left, sign, right = comparison.left, comparison.sign, comparison.right
    if right == ZERO and sign in ("=", ">"):
        return _exists(left, exists=sign == ">")
    if not _is_plural(left):
        return " ".join(
            filter(None, (counter(left), "is", _SIGNS_OF_A_VALUE[sign], counter(right)))
        )
    if right.number is None or left.half:
        return f"{counter(left)} number {_SIGNS[sign]} {counter(right)}"
    return f"{_having(left)} {_SIGNS[sign]} {right.number} {_noun(left)}"


def _exists(term: Term, *, exists: bool) -> str:
    if term.name in FACTS:
        return FACTS[term.name].format(gang=_subject(term), no="" if exists else " not")
    if _is_plural(term):
        return f"{_having(term)} {'any' if exists else 'no'} {_noun(term)}"
    return f"“{term.name}” {'applies' if exists else 'does not apply'}"


def _is_plural(term: Term) -> bool:
    return bool(term.owner) or term.name in COUNTS


def _noun(term: Term) -> str:
    return COUNTS.get(term.name, term.name)


def _subject(term: Term) -> str:
    return "it" if term.owner == "gang" else f"the {term.owner}"


def _having(term: Term) -> str:
    return f"{_subject(term)} has" if term.owner else "there are"

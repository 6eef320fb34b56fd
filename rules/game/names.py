"""The names that a document can use, and those that it cannot give to things of its own."""

from collections.abc import Iterable, Iterator

from rules.game.uses import comparisons_in, counters_in, words_for
from rules.parts import counters
from rules.parts.instructions import EACH_FIGHTER
from rules.parts.scope import DRAW, NAMES, POINTS, WON
from rules.scenarios.conditions import LIST_THEM, OWNERS, Comparison, Template, Term
from rules.scenarios.document import DEFILED, ESCAPED, FATES, ROLES, STAGES, Scenario
from rules.scenarios.instructions import ENEMY, Instruction
from rules.scenarios.keys import misspelt, plain_key, suggestion
from rules.scenarios.places import Flaws, Place, walk
from rules.scenarios.results import LEADER, Reward

_OF_A_TARGET = (counters.TARGET_WOUNDS, counters.DESTROYERS)
_BUILT_IN_DEEDS = (DEFILED, *_OF_A_TARGET, counters.LIBERATORS)
_OF_A_GANG = (*counters.FIGHTERS, *counters.OF_A_GANG, *_BUILT_IN_DEEDS, POINTS, WON)
_OF_THE_BATTLE = (*counters.OF_THE_BATTLE, DRAW)
COUNTERS = (*_OF_A_GANG, *_OF_THE_BATTLE)

STEPS_AND_DECISIONS = (
    "action", "alert", "begin", "captive", "cards", "casket", "claims", "close", "contents", "cool",
    "credits", "crew roll", "crew size", "damage", "defenders", "end", "example", "first to deploy",
    "house rules", "recover", "reinforce", "reinforce late", "reputation", "return", "reveal",
    "role", "roles", "save", "sentry", "standard caskets", "state stash", "table", "tally", "tile",
    "winner", "wound", "zone",
)  # fmt: skip
"""The referee's own, which a battle stores beside a document's. A test keeps the list whole."""
TAKEN = {*STEPS_AND_DECISIONS, *COUNTERS, *OWNERS, "both", "each", NAMES, LEADER, EACH_FIGHTER}


def clashing_names(scenario: Scenario) -> Flaws:
    named: list[tuple[Place, str]] = [
        *((("house_rules", name), name) for name in scenario.house_rules),
        *((("deeds", name), name) for name in scenario.deeds),
        *(((*place, "name"), step.name) for place, step in scenario.written_steps if step.name),
    ]
    unnamed = {f"{stage} {at}" for stage in STAGES for at in range(len(scenario.stages[stage]))}
    fates = {f"{pick} {fate}": pick for pick in scenario.picks for fate in FATES}
    taken = TAKEN | unnamed | {pick for name, pick in fates.items() if name in TAKEN}
    seen = set()
    for place, name in named:
        if name in seen:
            yield place, f"something else in the file is called {name}. Choose another name"
        elif name in taken:
            yield place, f"the referee uses the name {name} itself. Choose another"
        elif name in fates:
            yield place, f"the pick {fates[name]} already counts {name}. Use that, or rename this"
        seen.add(name)


def unknown_names(scenario: Scenario) -> Flaws:
    """Every use of a name that means nothing in this document."""
    return ((place, cause) for place, cause in _verdicts(scenario) if cause)


def _verdicts(scenario: Scenario) -> Iterator[tuple[Place, str | None]]:
    known = _Known(scenario)
    for place, term in counters_in(scenario):
        yield place, known.wrong_counter(term)
    for place, comparison in comparisons_in(scenario):
        yield place, _wrong_words(scenario, comparison)
    for place, value in walk(scenario):
        if isinstance(value, Template):
            yield from ((place, _wrong_blank(scenario, place, each)) for each in value.blanks)
    for at, reward in enumerate(scenario.rewards):
        if reward.fighters:
            yield (
                ("rewards", at, "fighters"),
                known.wrong_fighters(reward.fighters) or _wrong_gang(scenario, reward),
            )


class _Known:
    """The counters that need a gang before them, and those that stand alone. Some do either."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.absent = _absent(scenario)
        self.of_a_gang = [*_OF_A_GANG, *scenario.deeds]
        self.alone = [*_OF_THE_BATTLE, *scenario.house_rules]
        steps = {name: step for name, step in scenario.named_steps.items() if step.has_result}
        steps |= {name: step for name, (step, _) in scenario.fates.items()}
        for name, step in steps.items():
            if step.who == "each" or step.roll_off:
                self.of_a_gang.append(name)
            if step.who != "each":
                self.alone.append(name)

    def wrong_counter(self, term: Term) -> str | None:
        name, key = term.name, plain_key(term.name)
        if name not in (*self.of_a_gang, *self.alone):
            return f"there is no counter {plain_key(term.written)}. {self._fix_for(term)}"
        if not term.owner and name not in self.alone:
            return f"say whose {key}, as in gang.{key} or enemy.{key}"
        if term.owner and name not in self.of_a_gang:
            return f"{key} belongs to neither gang, so write it alone"
        return self._missing_part(name) or _wrong_role(self.scenario, term.owner)

    def wrong_fighters(self, group: str) -> str | None:
        own = *self.scenario.picks, *self.scenario.deeds
        groups = [*own, LEADER, *counters.FIGHTERS, *_BUILT_IN_DEEDS]
        if group not in groups:
            return f"{plain_key(group)} names no fighters. {_suggest(group, groups)}"
        return self._missing_part(group)

    def _fix_for(self, term: Term) -> str:
        if " and " in term.written:
            return LIST_THEM
        whose, _, name = term.name.rpartition(".")
        known = dict.fromkeys([*self.of_a_gang, *self.alone])
        if meant := misspelt(name, known):
            if meant not in self.alone:
                owner = term.owner or misspelt(whose, OWNERS) or "gang"
                meant = f"{owner}.{meant}"
            return f"Did you mean {plain_key(meant)}?"
        listed = ", ".join(plain_key(each) for each in known if each not in TAKEN)
        fix = "Use one of the referee's, or give that name to a step, a deed or a house rule."
        return f"{fix} This file has: {listed}." if listed else fix

    def _missing_part(self, name: str) -> str | None:
        part = self.absent.get(name)
        return part and f"{plain_key(name)} counts nothing in a scenario without {part}"


def _absent(scenario: Scenario) -> dict[str, str]:
    """The counters that could never count here, each with what it needs."""
    needs = [
        (scenario.has_sentries, "sentries", ["alarm"]),
        (DEFILED in scenario.all_deeds, "a relic", [DEFILED]),
        (scenario.target, "[target]", ["target destroyed", *_OF_A_TARGET]),
        (scenario.captives, "[captives]", ["captives", "freed", "rescued", counters.LIBERATORS]),
        (scenario.caskets.hidden, "hidden contents", ["ammo closed"]),
        (scenario.caskets.carry_to, "carry_to under [caskets]", ["caskets"]),
        (scenario.ending.after_round, "after_round", ["time up"]),
        (scenario.points, "[[points]]", [POINTS]),
        (any(side.escape for side in scenario.sides.values()), "an escape", [ESCAPED]),
    ]
    for name, (step, fate) in scenario.fates.items():
        if fate == ESCAPED:
            has_way_out = any(scenario.sides[role].escape for role in _picked_from(scenario, step))
            needs.append((has_way_out, "an escape for that fighter's gang", [name]))
    return {name: part for present, part, names in needs if not present for name in names}


def _picked_from(scenario: Scenario, step: Instruction) -> list[str]:
    """The sides that a picked fighter could be on."""
    if step.who not in ROLES or not scenario.has_roles:
        return list(scenario.sides)
    if step.pick == ENEMY:
        return [role for role in ROLES if role != step.who]
    return [step.who]


def _wrong_gang(scenario: Scenario, reward: Reward) -> str | None:
    step = scenario.picks.get(reward.fighters or "")
    if step and reward.to in ROLES and reward.to not in _picked_from(scenario, step):
        return f"that fighter is not the {reward.to}'s, so nobody would earn this. Leave out to"
    return None


def _wrong_words(scenario: Scenario, comparison: Comparison) -> str | None:
    words, written = words_for(scenario, comparison), comparison.right.written
    if words and written not in words:
        fix = suggestion(written, sorted(words))
        return f"{plain_key(comparison.left.name)} is never {written}. {fix}"
    if words and (comparison.sign not in ("=", "!=") or comparison.left.half):
        return "compare words by = or !=, and without half"
    return None


def _wrong_blank(scenario: Scenario, place: Place, term: Term) -> str | None:
    step = scenario.named_steps.get(term.name)
    is_a_name = term.name in (NAMES, *OWNERS) or (step and (step.roll_off or step.pick))
    if is_a_name and place[0] == "victory":
        return f"a reason cannot name gangs or fighters. Take out {{{plain_key(term.written)}}}"
    return _wrong_role(scenario, term.owner) or _wrong_role(scenario, term.name)


def _wrong_role(scenario: Scenario, owner: str) -> str | None:
    if owner in ROLES and not scenario.has_roles:
        return f'there is no {owner} without roles = "attacker and defender". Write gang or enemy'
    return None


def _suggest(written: str, names: Iterable[str]) -> str:
    return suggestion(plain_key(written), list(map(plain_key, names)))

"""A battle that a test can play in a few lines, with scripted dice."""

from collections import defaultdict, deque
from itertools import cycle, islice

import pytest

from rules.battle.bottling import BottleTest, MeanToBottle
from rules.battle.carrying import ClaimCaskets
from rules.battle.caskets import ExhaustCache, OpenCasket
from rules.battle.casualties import SeriouslyInjure, TakeOut
from rules.battle.corrections import CorrectContents, CorrectState
from rules.battle.end_phase import BOTTLE, ROLL, EndPhase
from rules.battle.fleeing import Flee, FleeTogether
from rules.engine.agenda import prompt_id
from rules.engine.decide import Actor
from rules.engine.events import Announced, Chance, Rolled
from rules.engine.log import Log
from rules.engine.muster import Terms
from rules.engine.outcome import total
from rules.engine.overruling import Overrule
from rules.engine.state import ATTACKER
from rules.engine.steps import Step
from rules.game.checking import check
from rules.game.ending import EndEarly, Tally
from rules.game.play import Answer, begin, decide, due
from rules.game.rounds import ActionPhase
from rules.gangs import STATS, Fighter, Gang, Role
from rules.parts.instructions import Choose, Instructed
from rules.parts.leaving import Escape
from rules.parts.scope import Scope
from rules.refusal import Refusal
from rules.scenarios import rulebook

BATTLEFIELD, ASH_WASTES = "battlefield", "Ash Wastes"

A, B = 0, 1
"""The seats. In Looters, A attacks."""
A_LEADER, A_CHAMPION, A1, A2, A3, A4 = range(6)
B_LEADER, B_CHAMPION, B1, B2, B3, B4 = range(100, 106)
"""The five fighters of `gang()`, and the first that a test adds to them."""
ALL_A, ALL_B = tuple(range(A_LEADER, A4)), tuple(range(B_LEADER, B4))

PLAYER_A, PLAYER_B, BOTH = Actor((A,)), Actor((B,)), Actor((A, B))
ARBITRATOR, SPECTATOR = Actor(arbitrator=True), Actor()

UNKNOWN = dict.fromkeys(STATS)
"""Numbers for a fighter whose characteristics the referee has to assume."""
PASS, FAIL = (6, 6), (1, 2)
"""Dice for a Cool or Intelligence check."""

_UNEVENTFUL = {
    "Bottle test": (1,),
    "Defending crew": (1,),
    "Lasting Injury": (2,),
    "Loot": (1,),
    "Last gang standing": (1,),
    "Capture": (1,),
    "Recovery": (3,),
}


class ScriptedDice:
    """Dice queued by purpose. The rest change as little as they can, and no deck is shuffled.

    So A wins roll-offs, checks pass, gangs hold, and a casualty is Out Cold.
    """

    def __init__(self):
        self.queued = defaultdict(deque)

    def roll(self, key, count, sides):
        purpose = key.partition("/")[0]
        if queue := self.queued[purpose]:
            return tuple(queue.popleft() for _ in range(count))
        return tuple(islice(cycle(_UNEVENTFUL.get(purpose, (sides, sides - 1))), count))

    def shuffle(self, key, pool):
        return list(pool)


def fighter(role=Role.GANGER, **fields):
    numbers = {"cool": 7, "toughness": 3, "strength": 3, "intelligence": 7, "wounds": 1}
    return {"role": role, "cost": 50, **numbers, **fields}


def beast(owner=0, **fields):
    """An Exotic Beast that follows the fighter at this place in the roster."""
    return fighter(Role.BEAST, owner=f"Fighter {owner}", **fields)


def gangers(count, **fields):
    return [fighter(**fields)] * count


def roster(*fighters, **fields):
    """A gang of exactly these fighters."""
    named = [Fighter(name=f"Fighter {place}", **each) for place, each in enumerate(fighters)]
    return Gang(**{"name": "Gang", "credits": 500, "reputation": 10, **fields}, fighters=named)


def gang(*more, **fields):
    """A Leader, a Champion and three Gangers, who all start in either scenario, and any more."""
    return roster(fighter(Role.LEADER), fighter(Role.CHAMPION), *gangers(3), *more, **fields)


def crowd(**fields):
    """Twenty fighters, which is more than any limit on a crew."""
    return gang(*gangers(15), **fields)


def looters(a=None, b=None, *, battlefield="Zone Mortalis", **options):
    options.setdefault("decisions", {ATTACKER: A, BATTLEFIELD: battlefield})
    return _start("looters", a, b, **options)


def riches(a=None, b=None, **options):
    return _start("forgotten_riches", a, b, **options)


def start(scenario, a=None, b=None, **options):
    """Any scenario, by its key or as a document. A attacks."""
    options.setdefault("decisions", {ATTACKER: A})
    if scenario in rulebook.KEYS:
        return _start(scenario, a, b, **options)
    return _start(check(scenario).name, a, b, document=scenario, **options)


def setting_up(scenario, a=None, b=None, **options):
    """A battle at its very first prompt."""
    return start(scenario, a, b, until=Step, **options)


def _start(scenario, a, b, *, dice=None, seeded=None, until=ActionPhase, **terms):
    """A battle played to its first `until` prompt. The gangs have met before unless told not."""
    scripted = ScriptedDice()
    for purpose, faces in (dice or {}).items():
        scripted.queued[purpose].extend(faces)
    terms = Terms(scenario, **{"first_battle": False, **terms})
    return Game(terms, (a or gang(), b or gang()), seeded or scripted).until(until)


both_editions = pytest.mark.parametrize("edition", ["2018", "2023"])
both_scenarios = pytest.mark.parametrize("start", [looters, riches])


def in_words(pieces):
    """A scenario's text, with a gang as A or B and any other name as its kind and number."""

    def name(kind, number):
        return "AB"[number] if kind == "gang" else f"{kind} {number}"

    return "".join(each if isinstance(each, str) else name(*each) for each in pieces)


def says(text, *phrases):
    return all(phrase in text for phrase in phrases)


def refused(reason):
    return pytest.raises(Refusal, match=reason)


class Game:
    def __init__(self, terms, gangs, dice):
        self.gangs, self.dice = gangs, dice
        self.entries = [begin(terms, gangs, dice)]
        self.log = Log.replay(self.entries)

    # Playing

    def do(self, request, by=BOTH, **options):
        entry = decide(self.log, by, request, self.dice, **options)
        self.entries.append(entry)
        self.log = self.log.then(entry)
        if self.log.exhausted:
            self.log = Log.replay(self.entries)
        return entry

    def will_roll(self, purpose, *faces):
        self.dice.queued[purpose].extend(faces)

    def answer(self, *picks, by=BOTH, step=None, **options):
        step = step or self.prompt
        if isinstance(step, Choose):
            picks = tuple(step.choices.index(each) for each in picks)
        prompt = prompt_id(self.battle, step)
        return self.do(Answer(prompt=prompt, picks=picks or None), by, **options)

    def until(self, kind):
        """Give the usual answers until a prompt of this kind, or of this name, is open."""
        for _ in range(50):
            if self._is_asked(kind):
                return self
            self.answer()
        pytest.fail(f"{kind} was never asked")

    def end_round(self):
        """Give the usual answers for the rest of the round, and return the prompts they took."""
        this_round, prompts = self.battle.round, []
        while self.battle.round == this_round and not self.battle.over:
            prompts.append(self.prompt)
            self.answer()
        return prompts

    def reach_round(self, number):
        while self.battle.round < number:
            assert self.end_round()
        return self

    def briefings(self):
        """Give the usual answers until round 1. Returns each text that was shown, and to whom."""
        shown = []
        while not self.battle.round:
            if isinstance(self.prompt, Instructed):
                shown.append((self.prompt.seat, self.text))
            self.answer()
        return shown

    def finish(self):
        """Stop here if the battle is not over, and agree the tally."""
        if not self.battle.over:
            self.do(EndEarly())
        self.until(Tally).answer()
        return self.battle.outcome

    def take_out(self, *fighters, by=None):
        return self.do(TakeOut(fighters=fighters, by=by))

    def injure(self, *fighters):
        return self.do(SeriouslyInjure(fighters=fighters))

    def flee(self, *fighters):
        return self.do(Flee(fighters=fighters))

    def escape(self, *fighters):
        return self.do(Escape(fighters=fighters))

    def correct(self, fighter, state):
        return self.do(CorrectState(fighter=fighter, value=state))

    def overrule(self, purpose, *dice, **options):
        """Change the latest roll of this kind."""
        return self.do(Overrule(roll=self.rolls(purpose)[-1].key, dice=dice), **options)

    def claim(self, seat, *caskets):
        return self.do(ClaimCaskets(seat=seat, caskets=caskets))

    def open(self, casket, opener):
        return self.do(OpenCasket(fighter=opener, casket=casket))

    def exhaust(self, casket):
        self.do(CorrectContents(casket=casket, value="cache"))
        self.do(ExhaustCache(casket=casket))

    def bottle(self, seat, how):
        """The gang loses its last fighter in the roster, bottles, and sees the round out."""
        self.take_out(self.on_field(seat)[-1])
        self.do(MeanToBottle(seat=seat))  # so that it is asked even if it cannot fail
        while self.prompt != EndPhase(seat):
            self.answer()
        if how == "rolled":
            self.will_roll("Bottle test", *[6] * (1 + BottleTest.due(self.battle, seat).home_turf))
        this_round = self.battle.round
        self.answer(ROLL if how == "rolled" else BOTTLE)
        assert self.battle.sides[seat].bottling == how
        if self.battle.round == this_round:
            self.end_round()

    def forfeit(self, seat):
        self.bottle(seat, "chosen")
        self.do(FleeTogether(seat=seat))

    # Looking

    @property
    def battle(self):
        return self.log.battle

    @property
    def prompt(self):
        return due(self.battle)[0]

    def _is_asked(self, kind):
        step = self.prompt
        if not isinstance(kind, str):
            return isinstance(step, kind)
        return kind == step.stem or (
            isinstance(step, Instructed) and kind == step.instruction.title
        )

    @property
    def options(self):
        step = self.prompt
        return list(step.choices if isinstance(step, Choose) else step.options(self.battle))

    @property
    def text(self):
        """What the open prompt tells its player to do on the table."""
        return in_words(self.prompt.scope(self.battle).fill(self.prompt.instruction.text))

    @property
    def announced(self):
        return [in_words(each.pieces) for each in self.events(Announced)]

    @property
    def reminders(self):
        return list(map(in_words, Scope(self.battle).notes(self.battle.scenario.reminders)))

    def fighter(self, fighter):
        return self.battle.fighters[fighter]

    def state(self, fighter):
        return self.fighter(fighter).state

    def on_field(self, seat):
        return tuple(model.id for model in self.battle.on_field(seat))

    def events(self, kind):
        return [each for entry in self.entries for each in entry.events if isinstance(each, kind)]

    def rolls(self, purpose):
        return [each for each in self.events(Chance) if each.purpose == purpose]

    def result(self, fighter):
        results = (each for gang in self.battle.outcome.gangs for each in gang.fighters)
        return next(each for each in results if each.fighter == fighter)

    def xp(self, fighter):
        return total(self.result(fighter).xp.awards)

    @property
    def credits(self):
        """What each gang gained."""
        return tuple(total(gang.credits.awards) for gang in self.battle.outcome.gangs)

    @property
    def winnings(self):
        """The dice that paid each gang's credits, such as 2D6x10, or None."""
        paid = [None, None]
        for roll in self.events(Rolled):
            if roll.seat is not None and roll.outcome.endswith(" credits"):
                assert paid[roll.seat] is None
                count, times = len(roll.dice), self.credits[roll.seat] / sum(roll.dice)
                paid[roll.seat] = f"{count if count > 1 else ''}D{roll.sides}x{times:g}"
        assert [bool(each) for each in paid] == [bool(each) for each in self.credits]
        return tuple(paid)

    @property
    def reputation(self):
        """What each gang gained."""
        return tuple(total(gang.reputation.awards) for gang in self.battle.outcome.gangs)

    @property
    def points(self):
        return tuple(total(gang.points) for gang in self.battle.outcome.gangs)

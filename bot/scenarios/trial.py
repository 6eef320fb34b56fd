"""Playing a document at random, with no Discord, to see that its battles end."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from random import Random

from rules.battle.bottling import MeanToBottle
from rules.battle.carrying import ClaimCaskets
from rules.battle.caskets import OpenCasket
from rules.battle.casualties import SeriouslyInjure, TakeOut
from rules.battle.fleeing import FleeTogether
from rules.campaign.stock import STOCK_NAMES, stock_gang
from rules.editions import EDITIONS
from rules.engine.actions import Action
from rules.engine.agenda import prompt_id
from rules.engine.decide import Actor
from rules.engine.dice import SeededDice
from rules.engine.log import Log
from rules.engine.muster import Terms
from rules.engine.state import SEATS, Battle
from rules.game.ending import EndEarly
from rules.game.play import Answer, begin, decide, due
from rules.gangs import Gang
from rules.parts.activation import Activate
from rules.parts.captives import FreeCaptive
from rules.parts.deeds import DoDeed
from rules.parts.leaving import Escape
from rules.parts.sentries import RaiseAlarm
from rules.parts.target import WoundTarget
from rules.scenarios.reading import parse

BATTLES_OF_EACH_KIND = 5
LAST_ROUND = 25
"""Later than any that a document can name. The players then agree to stop."""
MOST_MOVES = 5000

_BOTH_PLAYERS = Actor(SEATS)
_GANG_SIZES = 12, 12, 12, 6, 1
_CHANCE_OF_AN_EVENT = 0.85


class Unending(Exception):
    """A battle that could not be brought to its close."""


@dataclass(frozen=True)
class Trial:
    terms: Terms
    seed: int

    def play(self) -> Battle:
        """The battle, once it has closed."""
        chance, dice = Random(self.seed), SeededDice("trial", self.seed)
        first, second = (_gang(name, chance) for name in STOCK_NAMES[:2])
        log = Log.replay([begin(self.terms, (first, second), dice)])
        for _ in range(MOST_MOVES):
            if log.battle.closed:
                return log.battle
            log = log.then(decide(log, _BOTH_PLAYERS, _move(log.battle, chance), dice))
        raise Unending(f"it was still in round {log.battle.round} after {MOST_MOVES:,} moves")


def trials(document: str) -> list[Trial]:
    """The same every time: both editions, with any house rules off and on."""
    scenario = parse(document)
    kinds = product(EDITIONS, (False, bool(scenario.house_rules)), range(BATTLES_OF_EACH_KIND))
    planned = []
    for seed, (edition, house_rule, _) in enumerate(kinds):
        first_battle = seed % 2 == 1
        terms = Terms(scenario.name, edition, house_rule, first_battle, document=document)
        planned.append(Trial(terms, seed))
    return planned


def _gang(name: str, chance: Random) -> Gang:
    gang = stock_gang(name)
    deck = tuple(f"Card {number}" for number in range(chance.choice((0, 12))))
    fighters = gang.fighters[: chance.choice(_GANG_SIZES)]
    return gang.model_copy(update={"fighters": fighters, "tactics": deck})


def _move(battle: Battle, chance: Random) -> Action:
    if battle.round > LAST_ROUND and not battle.over:
        return EndEarly()
    if battle.round and not battle.over and chance.random() < _CHANCE_OF_AN_EVENT:
        legal = [each for each in _events(battle, chance) if each.is_legal(battle)]
        # Casualties are always legal, so they are kept to the Action phase for the rest to pass.
        if battle.in_action_phase:
            legal += [each for each in _casualties(battle, chance) if each.is_legal(battle)]
        if legal and (battle.in_action_phase or chance.random() < 1 / 2):
            return chance.choice(legal)
    return _answer(battle, chance)


def _someone(battle: Battle, chance: Random, seat: int) -> int:
    return chance.choice(battle.on_field(seat) or battle.gang(seat)).id


def _casualties(battle: Battle, chance: Random) -> Iterator[Action]:
    for seat in SEATS:
        yield TakeOut(fighters=(_someone(battle, chance, seat),))
        yield SeriouslyInjure(fighters=(_someone(battle, chance, seat),))


def _events(battle: Battle, chance: Random) -> Iterator[Action]:
    """What one fighter might do for the scenario, whether or not it allows that."""
    seat = chance.choice(SEATS)
    fighter, casket = _someone(battle, chance, seat), chance.choice([*battle.caskets] or [1])
    who = (fighter,)
    yield from (DoDeed(fighters=who, deed=deed) for deed in battle.scenario.all_deeds)
    yield ClaimCaskets(seat=seat, caskets=(casket,))
    yield OpenCasket(fighter=fighter, casket=casket)
    yield WoundTarget(fighter=fighter)
    yield FreeCaptive(fighters=who, captive=chance.choice(battle.gang(seat)).id)
    yield Activate(fighters=who)
    yield Escape(fighters=who)
    yield RaiseAlarm()
    if chance.random() < 1 / 5:
        yield MeanToBottle(seat=seat)
        yield FleeTogether(seat=seat)


def _answer(battle: Battle, chance: Random) -> Answer:
    step = chance.choice(due(battle))
    usual = Answer(prompt=prompt_id(battle, step))
    if not (options := list(step.options(battle))) or chance.random() < 1 / 2:
        return usual
    picks = chance.sample(options, chance.randint(1, min(len(options), step.most_picks(battle))))
    unusual = usual.model_copy(update={"picks": tuple(picks)})
    return unusual if unusual.is_legal(battle) else usual

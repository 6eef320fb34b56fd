"""Random gangs, and random requests of every kind, both sensible and senseless."""

from itertools import accumulate
from operator import attrgetter
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin

from pydantic import ValidationError

from rules.attacks.actions import Attack, LandBlast
from rules.attacks.numbers import NeedsNumbers
from rules.battle.casualties import TakeOut
from rules.battle.corrections import Correction, settable_injuries
from rules.engine.actions import Action, Request
from rules.engine.agenda import prompt_id
from rules.engine.combat import Scatter
from rules.engine.decide import Agree, Refuse, Renew, Undo
from rules.engine.dice import SeededDice
from rules.engine.events import Rolled
from rules.engine.muster import Terms
from rules.engine.overruling import Overrule, overrulable
from rules.engine.state import ATTACKER, SEATS, State
from rules.game.ending import Abandon, EndEarly
from rules.game.play import Answer, due
from rules.gangs import STATS, Role, Status
from rules.parts.corrections import countable_deeds
from rules.parts.sentries import SPOTS_ON
from rules.parts.starting_crews import CREW_ROLL, ONE_EACH
from rules.scenarios import rulebook
from tests.rules.driver import (
    ARBITRATOR,
    ASH_WASTES,
    BATTLEFIELD,
    BOTH,
    PLAYER_A,
    PLAYER_B,
    SPECTATOR,
    Game,
    fighter,
    roster,
)
from tests.rules.random_attacks import random_card, random_declaration, random_targets, with_numbers


def _stored_kinds(base):
    for kind in base.__subclasses__():
        if "stored_as" in vars(kind) and kind.__module__.startswith("rules."):
            yield kind
        yield from _stored_kinds(kind)


KINDS = sorted(set(_stored_kinds(Request)), key=attrgetter("stored_as"))
"""Every request that a player can make, so that a new one is played without being listed."""


def _weight(kind):
    """Keeps the battle moving, and mostly lets it reach an ending of its own."""
    rare = 0.4 if issubclass(kind, Correction) else 1
    usual = {Answer: 15, Attack: 7, TakeOut: 2, Undo: 2, Agree: 2, EndEarly: 0.1, Abandon: 0.03}
    return usual.get(kind, rare)


_WEIGHTS = list(accumulate(map(_weight, KINDS)))


def random_game(rng, scenario, edition, *, large=0.2):
    """`scenario` is a key of the rulebook's, or a document. `large`: the odds of a huge gang."""
    decisions = {ATTACKER: rng.choice(SEATS), BATTLEFIELD: ASH_WASTES, CREW_ROLL: ONE_EACH}
    document = scenario if scenario not in rulebook.KEYS else None
    if scenario != rulebook.LOOTERS:
        del decisions[BATTLEFIELD]
    settled = {topic: value for topic, value in decisions.items() if rng.random() < 0.5}
    terms = Terms(
        scenario, edition, rng.random() < 0.5, rng.random() < 0.5, settled, document=document
    )
    gangs = _gang(rng, large), _gang(rng, large)
    return Game(terms, gangs, SeededDice("seed", rng.getrandbits(32)))


def _gang(rng, large):
    sizes = [rng.randint(16, 100), 100] if rng.random() < large else [1, 2, 4, 6, 8, 10, 12, 15]
    size = rng.choice(sizes)
    fighters = [_fighter(rng, size) for _ in range(size)]
    fighters[rng.randrange(size)] = fighter(rng.choice([Role.LEADER, Role.GANGER]))
    deck = [f"Card {number}" for number in range(rng.choice([0, 1, 3, 12]))]
    stash = rng.choice([0, 25, 500])
    return roster(*fighters, credits=stash, reputation=rng.randint(0, 5), tactics=deck)


def _fighter(rng, size):
    return fighter(
        rng.choice([*Role, Role.CHAMPION, Role.GANGER, Role.GANGER]),
        cost=rng.randint(0, 300),
        status=rng.choice(list(Status)) if rng.random() < 0.2 else Status.READY,
        owner=f"Fighter {rng.randint(0, size)}",
        **{stat: rng.choice([None, rng.randint(1, 4), rng.randint(1, 12)]) for stat in STATS},
        **random_card(rng),
    )


def random_actor(rng):
    return rng.choices([PLAYER_A, PLAYER_B, BOTH, ARBITRATOR, SPECTATOR], [8, 8, 2, 2, 1])[0]


def likely_actor(rng, log, request):
    """Usually somebody who may ask for it, since a refusal takes the battle no further."""
    if rng.random() < 0.2:
        return random_actor(rng)
    if isinstance(request, Agree):
        return PLAYER_A if log.last.seat else PLAYER_B
    if isinstance(request, Action) and request.is_legal(log.battle):
        owners = {0: PLAYER_A, 1: PLAYER_B}
        return owners.get(request.owner(log.battle)) or random_actor(rng)
    return random_actor(rng)


def random_length(rng):
    """How many requests to make in a battle. Most are short, so that many can be played."""
    return rng.choices([40, 60, 120, 400], [55, 37, 7, 1])[0]


def random_request(rng, log):
    """Usually the first legal one of a few tries, since most random requests are not."""
    kind = _kind(rng, log)
    tries = rng.choice([1, 3, 5])
    while True:
        try:
            request = _answer(rng, log.battle) if kind is Answer else _fill(rng, log, kind)
        except ValidationError:
            continue
        tries -= 1
        if not tries or not isinstance(request, Action) or request.is_legal(log.battle):
            return request


def _kind(rng, log):
    """Little but an answer is legal during set-up, and a proposal lapses unless it is agreed."""
    if log.last.proposal and rng.random() < 0.5:
        return Agree
    if log.battle.pending and rng.random() < 0.7:
        return LandBlast if isinstance(log.battle.pending, Scatter) else Answer
    if not log.battle.round and rng.random() < 0.7:
        return Answer
    return rng.choices(KINDS, cum_weights=_WEIGHTS)[0]


def _answer(rng, battle):
    step = rng.choice(due(battle))
    prompt, options = prompt_id(battle, step), list(step.options(battle))
    if rng.random() < 0.05:
        return Answer(prompt=rng.choice([prompt, "1.action", ""]), picks=(rng.choice([0, "x"]),))
    if not options or rng.random() < 0.4:
        return Answer(prompt=prompt)
    count = rng.randint(1, min(len(options), step.most_picks(battle)))
    return Answer(prompt=prompt, picks=tuple(rng.sample(options, count)))


def _fill(rng, log, kind):
    if kind is Overrule:
        roll = rng.choice([*overrulable(log.now), Rolled(purpose="Luck", dice=(1,))])
        return Overrule(roll=roll.key, dice=[rng.randint(1, 6) for _ in roll.dice])
    if kind is Renew:
        return Renew(entry=log.last.number - 1)
    if kind in (Undo, Agree, Refuse):
        latest = log.undoable if kind is Undo and log.undoable else log.last
        return kind(entry=latest.number - (rng.random() < 0.1))
    fields = {
        name: _value(rng, log.battle, name, field.annotation)
        for name, field in kind.model_fields.items()
        if field.is_required() or (name != "given" and rng.random() < 0.6)
    }
    request = kind(**fields)
    return with_numbers(rng, log.battle, request) if issubclass(kind, NeedsNumbers) else request


def _value(rng, battle, name, annotation):
    def some(make):
        return tuple(make() for _ in range(rng.choice([1, 1, 1, 1, 2, 2, 3, 0])))

    def seat():
        return rng.choice([*SEATS * 10, -1, 2])

    def casket():
        return rng.randint(0, 6)

    def someone():
        models = list(battle.fighters.values())
        likely = rng.choice(
            [*[State.STANDING] * 2, State.INJURED, State.OUT, State.CAPTIVE, "broken"]
        )
        fitting = [m for m in models if m.state is likely or (m.broken and likely == "broken")]
        return rng.choice(fitting or models).id if rng.random() < 0.9 else rng.randint(-1, 200)

    by_name = {
        "seat": seat,
        "casket": casket,
        "fighter": someone,
        "by": someone,
        "captive": someone,
        "declared": lambda: random_declaration(rng, battle),
        "targets": lambda: random_targets(rng, battle, rng.choice(SEATS), 3),
        "reloads_on": lambda: rng.choice([None, 1, 4, 7]),
        "magazine": lambda: rng.choice([0, 10]),
        "had": lambda: rng.choice([None, None, 0, 1]),
        "deed": lambda: rng.choice([*countable_deeds(battle.scenario), "juggling"]),
        "seen": lambda: (rng.choice(list(SPOTS_ON)), rng.random() < 0.5),
        "weapon": lambda: (rng.randint(1, 6), rng.random() < 0.2),
        "credits": lambda: rng.choice(["", "40", "D6x10", "-D3", "lots"]),
        "reputation": lambda: rng.choice(["", "2", "-1", "D3"]),
        "d66": lambda: rng.choice([None, None, 11, 54, 66, 17]),
        "caskets": lambda: some(casket),
        "fighters": lambda: some(someone),
        "counts": lambda: some(lambda: (someone(), rng.randint(0, 3))),
        "holders": lambda: some(lambda: (casket(), rng.choice([None, seat()]))),
    }
    return by_name[name]() if name in by_name else _of_type(rng, battle, annotation)


def _of_type(rng, battle, annotation):
    if get_origin(annotation) in (Union, UnionType):
        return _of_type(rng, battle, rng.choice(get_args(annotation)))
    if get_origin(annotation) is Literal:
        return rng.choice(get_args(annotation))
    choices = {
        NoneType: [None],
        bool: [True, False],
        str: [*settable_injuries(battle), "Stubbed Toe"],
        State: list(State),
        Role: list(Role),
    }
    return rng.choice(choices.get(annotation, [-3, 0, 0, 1, 1, 2, 3, 7, 40]))

"""A shot: the hit roll, Firepower, and a Blast that goes astray."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rules.attacks import purposes
from rules.attacks.ammo import fire, overheat
from rules.attacks.landing import COVER, HITS, MISSES, Hit, conclude, land, strength_of
from rules.battle.special_dice import SCATTER_HIT_FACES
from rules.engine.combat import THE_TARGET, Arm, Declaration, Harm, Scatter, Trait
from rules.engine.events import Paused
from rules.engine.resolver import Resolver
from rules.engine.state import Battle, BattleFighter, State, seat_of
from rules.engine.steps import Pick
from rules.parts.harm import Pause
from rules.parts.sentries import is_quiet, make_noise
from rules.parts.target import require_target

Modifier = tuple[int, str]
_PRONE: Modifier = -1, "Prone"


def is_prone(fighter: BattleFighter) -> bool:
    return fighter.state is State.INJURED or bool(fighter.pinned)


def shoot(resolver: Resolver, declared: Declaration) -> None:
    attacker, arm = declared.attacker, declared.arms[0]
    hit, unless_prone = (Hit(), False) if arm.has(Trait.TEMPLATE) else _roll(resolver, declared)
    is_astray = hit is None and arm.has(Trait.BLAST)
    scores = bool(arm.rapid_fire) and (hit is not None or is_astray)
    dice = declared.firepower or arm.rapid_fire or 1
    count, overheats = fire(resolver, attacker, arm, dice, scores=scores)
    if hit:
        hit_targets(resolver, declared, declared.targets, hit, count, unless_prone=unless_prone)
    elif is_astray:
        _scatter(resolver, declared, count)
    if overheats:
        overheat(resolver, attacker)
    risk_alarm(resolver, attacker, arm)


def risk_alarm(resolver: Resolver, fighter: int, arm: Arm) -> None:
    """Sentries may hear a weapon that their enemy has fired."""
    battle = resolver.battle
    if is_quiet(battle) and seat_of(fighter) == battle.attacker and not arm.has(Trait.SILENT):
        make_noise(resolver, strength_of(battle, fighter, arm), arm.has(Trait.BLAST))


def hit_targets(
    resolver: Resolver,
    declared: Declaration,
    targets: Sequence[int],
    first: Hit,
    count: int,
    *,
    unless_prone: bool = False,
) -> None:
    """Ruling: the hit roll belongs to the first hit, and not to those that Rapid Fire adds."""
    arm = declared.arms[0]
    hits = [first, *[Hit()] * (count - 1)]
    engaged = declared.targets if declared.engaged else ()  # a Blast may scatter onto others
    harms = []
    for target in targets:
        pinned = target not in engaged and not arm.has(Trait.GAS)
        harms.append(land(resolver, declared, arm, hits, Harm(target, pinned=pinned)))
    conclude(resolver, declared, harms, unless_prone=unless_prone)


def _modifiers(battle: Battle, declared: Declaration) -> Iterator[Modifier]:
    arm, is_long = declared.arms[0], declared.reach == "long"
    yield arm.accuracy[is_long], "range"
    yield int(declared.aimed), "aim"
    yield declared.modifier, ""
    if arm.has(Trait.BLAST):  # Ruling: it is aimed at a spot, and cover helps the save instead
        return
    yield -COVER[declared.cover], "cover"
    yield -declared.engaged, "Engaged"
    if declared.targets == (THE_TARGET,):
        yield require_target(battle).to_hit or 0, "target"
        return
    remembered = is_prone(battle.fighters[declared.targets[0]]) and not declared.engaged
    if is_long and (remembered if declared.prone is None else declared.prone):
        yield _PRONE


def _may_have_stood(battle: Battle, declared: Declaration) -> bool:
    """Nobody need tell the referee that a Pinned fighter has stood up."""
    return declared.prone is None and 0 < battle.fighters[declared.targets[0]].pinned < battle.round


def _roll(resolver: Resolver, declared: Declaration) -> tuple[Hit | None, bool]:
    """The hit, if there is one, and whether it is one only if the target is no longer Prone."""
    battle = resolver.battle
    skill = battle.fighters[declared.attacker].stat("ballistic_skill")
    modifiers = [each for each in _modifiers(battle, declared) if each[0]]
    roll = resolver.roll(purposes.HIT, declared.attacker, count=1)
    (die,) = roll.dice
    score = die + sum(amount for amount, _ in modifiers)
    hits, is_improbable = die > 1 and score >= skill, die == 6 and score < skill
    is_near_miss = _PRONE in modifiers and die > 1 and score == skill - 1
    unless_prone = is_near_miss and _may_have_stood(battle, declared)
    miss = "hits unless still Prone" if unless_prone else MISSES
    outcome = "may yet hit" if is_improbable else HITS if hits else miss
    resolver.announce(roll, outcome, modifiers=tuple(modifiers), target=f"{skill}+")
    if hits:
        return Hit(score, natural_six=die == 6), False
    if is_improbable:
        roll = resolver.roll(purposes.IMPROBABLE, declared.attacker)
        if resolver.test(roll, max(2, skill), (HITS, miss)):
            return Hit(roll.dice[0], natural_six=roll.dice[0] == 6), False
    return Hit(skill, natural_six=die == 6) if unless_prone else None, unless_prone


def _scatter(resolver: Resolver, declared: Declaration, hits: int) -> None:
    """A Hit on the Scatter die has an arrow too, and a shot that missed follows it."""
    roll = resolver.roll(purposes.SCATTER, declared.attacker)
    resolver.announce(roll, "Hit" if roll.dice[0] in SCATTER_HIT_FACES else "Arrow")
    roll = resolver.roll(purposes.DIRECTION, declared.attacker)
    resolver.announce(roll, f"{roll.dice[0]} o'clock")
    roll = resolver.roll(purposes.DISTANCE, declared.attacker)
    resolver.announce(roll, f'{roll.dice[0]}"')
    resolver.emit(Paused(Scatter(hits), declared))


def stray_blast(battle: Battle) -> Iterator["NameTargets"]:
    if isinstance(battle.pending, Scatter):
        yield NameTargets.due_in(battle)


@dataclass(frozen=True)
class NameTargets(Pause):
    """Its answer is that the Blast hits nobody. `LandBlast` names anyone whom it does hit."""

    name = "stray-blast"

    def resolve(self, resolver: Resolver, picks: Sequence[Pick]) -> None:
        resolver.emit(Paused(None))

"""The rewards that a document lists."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from rules.battle.experience import earns_xp
from rules.engine.outcome import Award
from rules.engine.purposes import Purpose
from rules.engine.resolver import Resolver
from rules.engine.state import SEATS, Battle, Seat, other
from rules.parts.reasons import label_for, reason_for
from rules.parts.rolls import AmountRoll
from rules.parts.scope import MOST_REPEATS, Scope
from rules.parts.verdicts import agreed_rewards
from rules.scenarios.amounts import Amount
from rules.scenarios.results import LEADER, Reward

STOLEN = "stolen"


@dataclass
class Spoils:
    """What the scenario gives one gang, beyond the standard XP."""

    credits: list[Award] = field(default_factory=list)
    reputation: list[Award] = field(default_factory=list)
    xp: dict[int, list[Award]] = field(default_factory=lambda: defaultdict(list))
    leader_unpaid: bool = False


def spoils(resolver: Resolver, scope: Scope) -> dict[Seat, Spoils]:
    """Roll and count them."""
    gangs = {seat: Spoils() for seat in SEATS}
    for seat, gang in gangs.items():
        for row, times in scope.of(seat).earnings(_rows(resolver.battle, seat)):
            if row.credits:
                _pay_credits(resolver, gangs, seat, row, _roll(row, row.credits), times)
            if row.reputation:
                roll = _roll(row, row.reputation)
                gang.reputation.append(_award(resolver, row, roll, seat, times, "Reputation"))
            if row.xp:
                roll, earners = _xp_roll(row, row.xp), _earners(scope.of(seat), row)
                gang.leader_unpaid |= row.fighters == LEADER and not earners
                for fighter, count in earners.items():
                    gang.xp[fighter].append(
                        _award(resolver, row, roll, fighter, times * count, "XP")
                    )
    return gangs


def robs(battle: Battle, seat: Seat) -> bool:
    """Whether the gang stands to take credits from the enemy, whoever wins."""
    rows = [row for row in battle.scenario.rewards if row.from_enemy]
    scopes = (Scope(battle, seat, winner=winner) for winner in (*SEATS, None))
    return any(any(scope.earnings(rows)) for scope in scopes)


def _rows(battle: Battle, seat: Seat) -> tuple[Reward, ...]:
    return *battle.scenario.all_rewards, *agreed_rewards(battle, seat)


def _earners(scope: Scope, row: Reward) -> Counter[int]:
    fighters = scope.earners(row.fighters or "")
    return Counter(each for each in fighters if earns_xp(scope.battle.fighters[each]))


def _award(
    resolver: Resolver, row: Reward, roll: AmountRoll, subject: int, times: int, unit: str
) -> Award:
    times = min(times, MOST_REPEATS)
    total, dice = roll.make(resolver, subject, lambda total: f"{total} {unit}", times=times)
    return Award(reason_for(resolver.battle.scenario, row), total, dice)


def _pay_credits(
    resolver: Resolver,
    gangs: Mapping[Seat, Spoils],
    seat: Seat,
    row: Reward,
    roll: AmountRoll,
    times: int,
) -> None:
    award = _award(resolver, row, roll, seat, times, "credits")
    if award.dice:
        each_time = " each" if row.per else ""
        award = replace(award, reason=f"{award.reason}, {roll.amount}{each_time}")
    if row.from_enemy:
        losses, stash = gangs[other(seat)].credits, resolver.battle.sides[other(seat)].stash
        if stash is not None:
            stash += sum(each.amount for each in losses if each.reason == STOLEN)
            if stash < award.amount:
                award = replace(award, amount=stash, capped_from=award.amount)
        losses.append(Award(STOLEN, -award.amount))
    gangs[seat].credits.append(award)


def _roll(row: Reward, amount: Amount) -> AmountRoll:
    return AmountRoll(label_for(row), amount, repeats=bool(row.per))


def _xp_roll(row: Reward, amount: Amount) -> AmountRoll:
    return AmountRoll(label_for(row), amount, "fighter", repeats=True)


def purposes(battle: Battle) -> Iterator[Purpose]:
    for row in (row for seat in SEATS for row in _rows(battle, seat)):
        amounts = filter(None, (row.credits, row.reputation))
        yield from (_roll(row, amount).purpose for amount in amounts if amount.count)
        if row.xp and row.xp.count:
            yield _xp_roll(row, row.xp).purpose

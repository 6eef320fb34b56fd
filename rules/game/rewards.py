"""The standard rewards, added to the scenario's own."""

from collections import Counter
from collections.abc import Mapping

from rules.battle import purposes
from rules.battle.carrying import held_by
from rules.battle.experience import TOOK_PART, earns_xp, for_taking_out
from rules.battle.injuries import worst_status
from rules.editions import LESSON_LEARNED
from rules.engine.actions import require_begun
from rules.engine.dice import LoadedDice
from rules.engine.outcome import Account, Award, FighterOutcome, GangOutcome, Outcome
from rules.engine.resolver import Resolver
from rules.engine.state import Battle, BattleFighter, Resource, State, other
from rules.gangs import Status
from rules.parts.captives import stays_captive
from rules.parts.scoring import Score, score
from rules.parts.spoils import spoils


def reckon(resolver: Resolver, result: Score, fates: Mapping[int, Status]) -> Outcome:
    """Roll and count everything. `fates` are the statuses that capture decided."""
    battle = resolver.battle
    statuses = {
        each.id: fates.get(each.id) or _status(battle, each) for each in battle.fighters.values()
    }
    won = spoils(resolver, result.scope)
    gangs = tuple(
        GangOutcome(
            caskets=held_by(battle, seat),
            points=tuple(result.points[seat]),
            credits=Account.settle(
                side.stash, won[seat].credits + _earned(battle, "credits", seat)
            ),
            reputation=Account.settle(
                side.reputation, won[seat].reputation + _earned(battle, "reputation", seat), floor=1
            ),
            fighters=tuple(
                _fighter(resolver, each, statuses[each.id], won[seat].xp[each.id])
                for each in battle.gang(seat)
            ),
            leader_bonus_unpaid=won[seat].leader_unpaid,
        )
        for seat, side in enumerate(battle.sides)
    )
    return Outcome(result.verdict.winner, result.verdict.reason, gangs)


def forecast(battle: Battle) -> tuple[Outcome, Outcome]:
    """The rewards if the battle ended now, with every die at its lowest and at its highest."""
    require_begun(battle)
    resolvers = (Resolver(battle, LoadedDice(high)) for high in (False, True))
    low, high = (reckon(resolver, score(resolver), {}) for resolver in resolvers)
    return low, high


def _status(battle: Battle, fighter: BattleFighter) -> Status:
    least = Status.CAPTURED if stays_captive(battle, fighter) else Status.READY
    status = worst_status(battle.edition, fighter.injuries, least)
    return status if fighter.took_part or fighter.status.passes else fighter.status


def _fighter(
    resolver: Resolver, fighter: BattleFighter, status: Status, bonuses: list[Award]
) -> FighterOutcome:
    battle = resolver.battle
    xp = _standard_xp(resolver, fighter) if fighter.took_part and earns_xp(fighter) else []
    account = Account.settle(fighter.xp, xp + bonuses + _earned(battle, "xp", fighter.id))
    stats = battle.edition.stats_after(
        fighter.lasting_stats, fighter.injuries, fighter.old_injuries
    )
    return FighterOutcome(fighter.id, account, fighter.injuries, status, stats)


def _standard_xp(resolver: Resolver, fighter: BattleFighter) -> list[Award]:
    fallen = resolver.battle.gang(other(fighter.seat), State.OUT)
    awards = [TOOK_PART, *for_taking_out([each for each in fallen if each.taken_by == fighter.id])]
    if lessons := fighter.injuries.count(LESSON_LEARNED.name):
        roll = resolver.roll(purposes.LESSON, fighter.id, count=lessons)
        resolver.announce(roll, f"+{sum(roll.dice)} XP")
        awards.append(Award(LESSON_LEARNED.name, sum(roll.dice), roll.dice))
    return awards


def _earned(battle: Battle, resource: Resource, to: int) -> list[Award]:
    """What was awarded during the battle, with equal awards added up."""
    counts = Counter(
        award for what, whose, award in battle.awards if (what, whose) == (resource, to)
    )
    return [Award(each.reason, each.amount * times, each.dice) for each, times in counts.items()]

"""The standard rewards, added to the scenario's own."""

from collections import Counter
from collections.abc import Mapping

from rules.battle.injuries import stats_after, worst_status
from rules.editions import LESSON_LEARNED, MEMORABLE_DEATH
from rules.engine import purposes
from rules.engine.actions import require_begun
from rules.engine.dice import LoadedDice
from rules.engine.outcome import Account, Award, FighterOutcome, GangOutcome, Outcome
from rules.engine.resolver import Resolver
from rules.engine.scenario import Spoils
from rules.engine.state import SEATS, Battle, BattleFighter, Resource, Seat, State, other
from rules.gangs import Role, Status


def earns_xp(fighter: BattleFighter) -> bool:
    return fighter.role not in (Role.HIRED_GUN, Role.HANGER_ON)


def reckon(resolver: Resolver, fates: Mapping[int, Status]) -> Outcome:
    """Roll and count everything. `fates` are the statuses that capture decided."""
    winner, reason = resolver.battle.scenario.victory(resolver.battle)
    spoils = resolver.battle.scenario.spoils(resolver)
    return Outcome(
        winner, reason, tuple(_gang(resolver, seat, spoils[seat], fates) for seat in SEATS)
    )


def forecast(battle: Battle) -> tuple[Outcome, Outcome]:
    """The rewards if the battle ended now, with every die at its lowest and at its highest."""
    require_begun(battle)
    low, high = (reckon(Resolver(battle, LoadedDice(high)), {}) for high in (False, True))
    return low, high


def _gang(
    resolver: Resolver, seat: Seat, spoils: Spoils, fates: Mapping[int, Status]
) -> GangOutcome:
    battle, side = resolver.battle, resolver.battle.sides[seat]
    fighters = battle.gang(seat)
    statuses = {
        fighter.id: fates.get(fighter.id) or _status(battle, fighter) for fighter in fighters
    }
    leaders = [
        m.id for m in fighters if m.role is Role.LEADER and statuses[m.id] is not Status.DEAD
    ]

    fallen = battle.gang(other(seat), State.OUT)

    results = []
    for fighter in fighters:
        victims = [each for each in fallen if each.taken_by == fighter.id]
        xp = (
            _experience(resolver, fighter, victims)
            if fighter.took_part and earns_xp(fighter)
            else []
        )
        if spoils.leader_bonus and fighter.id in leaders[:1]:
            xp.append(Award(spoils.leader_bonus, 1))
        account = Account.settle(fighter.xp, xp + _earned(battle, "xp", fighter.id))
        stats = stats_after(
            battle.edition, fighter.lasting_stats, fighter.injuries, fighter.old_injuries
        )
        results.append(
            FighterOutcome(fighter.id, account, fighter.injuries, statuses[fighter.id], stats)
        )

    first_battle = [Award("first battle together", 1)] if battle.terms.first_battle else []
    reputation = spoils.reputation + first_battle + _earned(battle, "reputation", seat)
    return GangOutcome(
        caskets=spoils.caskets,
        points=tuple(spoils.points),
        credits=Account.settle(side.stash, spoils.credits + _earned(battle, "credits", seat)),
        reputation=Account.settle(side.reputation, reputation, floor=1),
        fighters=tuple(results),
        leader_bonus_unpaid=bool(spoils.leader_bonus and not leaders),
    )


def _status(battle: Battle, fighter: BattleFighter) -> Status:
    sat_out_recovery = fighter.status in (Status.RECOVERY, Status.CONVALESCENCE)
    if fighter.took_part or sat_out_recovery:
        return worst_status(battle.edition, fighter.injuries)
    return fighter.status


def _experience(
    resolver: Resolver, fighter: BattleFighter, victims: list[BattleFighter]
) -> list[Award]:
    deeds = {
        "took part": 1,
        "enemy Out of Action": len(victims),
        "Leader or Champion": sum(each.role in (Role.LEADER, Role.CHAMPION) for each in victims),
        # Ruling: a kill is a Memorable Death.
        "kill": sum(MEMORABLE_DEATH.name in each.injuries for each in victims),
    }
    awards = [Award(reason, amount) for reason, amount in deeds.items() if amount]
    if lessons := fighter.injuries.count(LESSON_LEARNED.name):
        roll = resolver.roll(purposes.LESSON, fighter.id, count=lessons)
        resolver.announce(roll, f"+{sum(roll.dice)} XP")
        awards.append(Award(LESSON_LEARNED.name, sum(roll.dice), roll.dice))
    return awards


def _earned(battle: Battle, resource: Resource, to: int) -> list[Award]:
    """What was awarded during the battle, with equal awards added up."""
    counts = Counter(award for *key, award in battle.awards if key == [resource, to])
    return [Award(each.reason, each.amount * times, each.dice) for each, times in counts.items()]

"""The standard rewards, added to the scenario's own."""

from collections import Counter
from collections.abc import Mapping

from rules.battle.injuries import stats_after, worst_status
from rules.editions import LESSON_LEARNED, MEMORABLE_DEATH
from rules.engine import purposes
from rules.engine.actions import require_begun
from rules.engine.dice import LoadedDice
from rules.engine.outcome import Account, Award, FighterOutcome, GangOutcome, Outcome
from rules.engine.resolver import Turn
from rules.engine.scenario import Spoils
from rules.engine.state import SEATS, Battle, Model, Resource, Seat, State, other
from rules.gangs import Role, Status


def earns_xp(model: Model) -> bool:
    return model.role not in (Role.HIRED_GUN, Role.HANGER_ON)


def reckon(turn: Turn, fates: Mapping[int, Status]) -> Outcome:
    """Roll and count everything. `fates` are the statuses that capture decided."""
    winner, reason = turn.battle.scenario.victory(turn.battle)
    spoils = turn.battle.scenario.spoils(turn)
    return Outcome(winner, reason, tuple(_gang(turn, seat, spoils[seat], fates) for seat in SEATS))


def forecast(battle: Battle) -> tuple[Outcome, Outcome]:
    """The rewards if the battle ended now, with every die at its lowest and at its highest."""
    require_begun(battle)
    low, high = (reckon(Turn(battle, LoadedDice(high)), {}) for high in (False, True))
    return low, high


def _gang(turn: Turn, seat: Seat, spoils: Spoils, fates: Mapping[int, Status]) -> GangOutcome:
    battle, side = turn.battle, turn.battle.sides[seat]
    models = battle.gang(seat)
    statuses = {model.id: fates.get(model.id) or _status(battle, model) for model in models}
    leaders = [m.id for m in models if m.role is Role.LEADER and statuses[m.id] is not Status.DEAD]

    fallen = battle.gang(other(seat), State.OUT)

    fighters = []
    for model in models:
        victims = [each for each in fallen if each.taken_by == model.id]
        xp = _experience(turn, model, victims) if model.took_part and earns_xp(model) else []
        if spoils.leader_bonus and model.id in leaders[:1]:
            xp.append(Award(spoils.leader_bonus, 1))
        account = Account.settle(model.xp, xp + _earned(battle, "xp", model.id))
        stats = stats_after(battle.edition, model.lasting_stats, model.injuries, model.old_injuries)
        fighters.append(
            FighterOutcome(model.id, account, model.injuries, statuses[model.id], stats)
        )

    first_battle = [Award("first battle together", 1)] if battle.terms.first_battle else []
    reputation = spoils.reputation + first_battle + _earned(battle, "reputation", seat)
    return GangOutcome(
        caskets=spoils.caskets,
        points=tuple(spoils.points),
        credits=Account.settle(side.stash, spoils.credits + _earned(battle, "credits", seat)),
        reputation=Account.settle(side.reputation, reputation, floor=1),
        fighters=tuple(fighters),
        leader_bonus_unpaid=bool(spoils.leader_bonus and not leaders),
    )


def _status(battle: Battle, model: Model) -> Status:
    sat_out_recovery = model.status in (Status.RECOVERY, Status.CONVALESCENCE)
    if model.took_part or sat_out_recovery:
        return worst_status(battle.edition, model.injuries)
    return model.status


def _experience(turn: Turn, model: Model, victims: list[Model]) -> list[Award]:
    deeds = {
        "took part": 1,
        "enemy Out of Action": len(victims),
        "Leader or Champion": sum(each.role in (Role.LEADER, Role.CHAMPION) for each in victims),
        # Ruling: a kill is a Memorable Death.
        "kill": sum(MEMORABLE_DEATH.name in each.injuries for each in victims),
    }
    awards = [Award(reason, amount) for reason, amount in deeds.items() if amount]
    if lessons := model.injuries.count(LESSON_LEARNED.name):
        roll = turn.roll(purposes.LESSON, model.id, count=lessons)
        turn.announce(roll, f"+{sum(roll.dice)} XP")
        awards.append(Award(LESSON_LEARNED.name, sum(roll.dice), roll.dice))
    return awards


def _earned(battle: Battle, resource: Resource, to: int) -> list[Award]:
    """What was awarded during the battle, with equal awards added up."""
    counts = Counter(award for *key, award in battle.awards if key == [resource, to])
    return [Award(each.reason, each.amount * times, each.dice) for each, times in counts.items()]

"""The XP that any scenario gives."""

from collections.abc import Sequence

from rules.battle.injuries import worst_status
from rules.editions import MEMORABLE_DEATH
from rules.engine.outcome import Award
from rules.engine.state import Battle, BattleFighter, Seat
from rules.gangs import Role, Status

TOOK_PART = Award("took part", 1)
RALLIED = Award("rallied", 1)
BY_HAND = "correction"
"""The reason for an award that the players add."""


def earns_xp(fighter: BattleFighter) -> bool:
    return fighter.role not in (Role.HIRED_GUN, Role.HANGER_ON)


def living_leader(battle: Battle, seat: Seat) -> list[int]:
    """Whom a Leader's XP goes to, if anyone. Ruling: the first who lives, present or not."""

    def is_alive(fighter: BattleFighter) -> bool:
        before = Status.READY if fighter.took_part else fighter.status
        return worst_status(battle.edition, fighter.injuries, before) is not Status.DEAD

    leaders = [each.id for each in battle.gang(seat) if each.role is Role.LEADER and is_alive(each)]
    return leaders[:1]


def for_taking_out(victims: Sequence[BattleFighter]) -> list[Award]:
    counts = {
        "enemy Out of Action": len(victims),
        "Leader or Champion": sum(each.role in (Role.LEADER, Role.CHAMPION) for each in victims),
        # Ruling: a kill is a Memorable Death.
        "kill": sum(MEMORABLE_DEATH.name in each.injuries for each in victims),
    }
    return [Award(reason, amount) for reason, amount in counts.items() if amount]

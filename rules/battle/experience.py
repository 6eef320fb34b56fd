"""The XP that any scenario gives."""

from collections.abc import Sequence

from rules.editions import MEMORABLE_DEATH
from rules.engine.outcome import Award
from rules.engine.state import BattleFighter
from rules.gangs import Role

TOOK_PART = Award("took part", 1)
RALLIED = Award("rallied", 1)


def earns_xp(fighter: BattleFighter) -> bool:
    return fighter.role not in (Role.HIRED_GUN, Role.HANGER_ON)


def for_taking_out(victims: Sequence[BattleFighter]) -> list[Award]:
    counts = {
        "enemy Out of Action": len(victims),
        "Leader or Champion": sum(each.role in (Role.LEADER, Role.CHAMPION) for each in victims),
        # Ruling: a kill is a Memorable Death.
        "kill": sum(MEMORABLE_DEATH.name in each.injuries for each in victims),
    }
    return [Award(reason, amount) for reason, amount in counts.items() if amount]

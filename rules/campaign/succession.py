"""A new Leader, for a gang whose own is dead or sold."""

from rules.campaign.edits import with_fighter
from rules.gangs import Fighter, Gang, Role, Status

_IN_ORDER = (Role.CHAMPION, Role.SPECIALIST, Role.GANGER, Role.PROSPECT, Role.JUVE)


def heirs(gang: Gang) -> list[Fighter]:
    """Who may take over, Champions first. Nobody, unless the gang has lost its Leader."""
    leaders = {each.status for each in gang.fighters if each.role is Role.LEADER}
    if leaders != {Status.DEAD}:
        return []
    living = [each for each in gang.fighters if each.status is not Status.DEAD]
    return [each for role in _IN_ORDER for each in living if each.role is role]


def promote(gang: Gang, heir: Fighter) -> Gang:
    return with_fighter(gang, heir, heir.model_copy(update={"role": Role.LEADER}))

"""A gang on its way out of a battle."""

from collections.abc import Mapping

from rules.editions import OUT_COLD
from rules.engine.outcome import GangOutcome
from rules.engine.state import Battle
from rules.gangs import Fighter, Gang, Status


def after_battle(
    gang: Gang, battle: Battle, outcome: GangOutcome, names: Mapping[int, str], enemy: str
) -> Gang:
    """The gang with its rewards, injuries and any fighters that a correction added."""
    fighters = []
    for place, result in enumerate(outcome.fighters):
        if place < len(gang.fighters):
            before = gang.fighters[place]
        else:
            added = battle.fighters[result.fighter]
            before = Fighter(name=names[added.id], role=added.role, cost=added.cost)
        captor = enemy if battle.fighters[result.fighter].took_part else before.captor
        changes = {
            "xp": result.xp.after,
            "status": result.status,
            "captor": captor if result.status is Status.CAPTURED else None,
            "injuries": before.injuries + tuple(n for n in result.injuries if n != OUT_COLD.name),
        }
        fighters.append(before.model_copy(update={**changes, **dict(result.stats.items())}))
    return gang.model_copy(
        update={
            "credits": outcome.credits.after,
            "reputation": outcome.reputation.after,
            "fighters": tuple(fighters),
        }
    )

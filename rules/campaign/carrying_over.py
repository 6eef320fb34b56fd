"""A gang on its way out of a battle."""

from collections.abc import Collection, Mapping
from itertools import chain

from rules.editions import lasting
from rules.engine.outcome import GangOutcome
from rules.engine.state import Battle
from rules.gangs import CARD_STATS, CardStat, Fighter, Gang, Status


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
        changes: dict[str, object] = {
            "xp": result.xp.after,
            "status": result.status,
            "captor": captor if result.status is Status.CAPTURED else None,
            "injuries": before.injuries + lasting(result.injuries),
        }
        # A battle has the last word on the characteristics that it knows.
        card = battle.edition.stats_after(
            before.known(CARD_STATS), result.injuries, before.injuries
        )
        changes.update(chain(card.items(), result.stats.items()))
        fighters.append(before.model_copy(update=changes))
    return gang.model_copy(
        update={
            "credits": outcome.credits.after,
            "reputation": outcome.reputation.after,
            "fighters": tuple(fighters),
        }
    )


def recovered(gang: Gang, sat_out: Collection[str]) -> Gang:
    """The gang once it has played a game, which these spent in Recovery or Convalescence."""
    fighters = tuple(
        each.model_copy(update={"status": Status.READY})
        if each.status.passes and each.name in sat_out
        else each
        for each in gang.fighters
    )
    return gang.model_copy(update={"fighters": fighters})


def cards_of_the_injured(gang: Gang, outcome: GangOutcome) -> dict[int, dict[CardStat, int]]:
    """The numbers that `after_battle` may change and no log holds, by each fighter's id."""
    return {
        result.fighter: fighter.known(CARD_STATS)
        for fighter, result in zip(gang.fighters, outcome.fighters, strict=False)
        if result.injuries
    }

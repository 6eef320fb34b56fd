"""A gang on its way into a battle."""

from dataclasses import replace

from rules.battle.crews import CREW_ROLES
from rules.editions import Edition
from rules.engine.muster import Muster, MusteredFighter
from rules.engine.state import Seat, fighter_at
from rules.gangs import COMBAT_STATS, STATS, BattleStat, Fighter, Gang, Role, Status, typical
from rules.kit.doubts import doubtful_moments
from rules.kit.kits import Kit, outfits
from rules.names import name_key
from rules.refusal import Refusal


def require_crew(gang: Gang) -> None:
    if not any(each.role in CREW_ROLES and each.status.can_fight for each in gang.fighters):
        raise Refusal(
            "{name} have nobody who can be picked or drawn. Add a fighter, or set one ready.",
            name=gang.name,
        )


def mustered(fighter: Fighter, id_: int, owner: int | None, edition: Edition) -> MusteredFighter:
    known: dict[BattleStat, int] = fighter.known((*STATS, *COMBAT_STATS))
    injuries = tuple(name for name in fighter.injuries if name in edition.injuries)
    unknown: dict[BattleStat, int] = {
        stat: value for stat, value in typical(fighter.role).items() if stat not in known
    }
    assumed: dict[BattleStat, int] = edition.stats_after(unknown, injuries)
    return MusteredFighter(
        id_, fighter.role, fighter.cost, fighter.xp, fighter.status, known, assumed, owner, injuries
    )


def _owner_place(gang: Gang, fighter: Fighter) -> int | None:
    """Only a beast has an owner, and it is never another beast."""
    if fighter.role is not Role.BEAST or fighter.owner is None:
        return None
    place = gang.place_of(fighter.owner)
    return None if place is None or gang.fighters[place].role is Role.BEAST else place


def _is_held_by(fighter: Fighter, enemy: Gang) -> bool:
    is_captured = fighter.status is Status.CAPTURED
    return is_captured and name_key(fighter.captor or "") == name_key(enemy.name)


def muster(gang: Gang, seat: Seat, enemy: Gang, edition: Edition) -> Muster:
    """What the rules need to know of a gang: no names, and no other text of a player's."""
    profiles = []
    for place, (fighter, armour) in enumerate(zip(gang.fighters, outfits(gang), strict=True)):
        owner_place = _owner_place(gang, fighter)
        owner = None if owner_place is None else fighter_at(seat, owner_place)
        profile = mustered(fighter, fighter_at(seat, place), owner, edition)
        prisoner, doubts = _is_held_by(fighter, enemy), doubtful_moments(Kit.of(fighter))
        profiles.append(replace(profile, prisoner=prisoner, armour=armour, doubts=doubts))
    return Muster(gang.credits, gang.reputation, len(gang.tactics), tuple(profiles))

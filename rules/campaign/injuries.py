"""Lasting Injuries that are added and removed between battles. They leave the status alone."""

from collections.abc import Mapping

from rules.editions import CRITICAL_INJURY, EDITIONS, MULTIPLE_INJURIES, Edition, Injury, lasting
from rules.gangs import MAX_LISTED, AnyStat, Fighter, Status
from rules.names import name_key
from rules.refusal import Refusal

_KNOWN = {
    name_key(name): injury
    for edition in EDITIONS.values()
    for name, injury in edition.injuries.items()
}


def addable(edition: Edition) -> list[Injury]:
    names = lasting(edition.injuries)
    return [edition.injuries[name] for name in names if name != MULTIPLE_INJURIES.name]


def with_injury(fighter: Fighter, name: str, edition: Edition) -> Fighter:
    if len(fighter.injuries) >= MAX_LISTED:
        raise Refusal("{name} has too many injuries. Remove one first.", name=fighter.name)
    return _changed(fighter, (*fighter.injuries, name), _changes(name, fighter.injuries), edition)


def without_injury(fighter: Fighter, name: str, edition: Edition) -> Fighter:
    """With one fewer of it, and what it took given back."""
    rest = list(fighter.injuries)
    rest.remove(name)
    if name == CRITICAL_INJURY.name and fighter.status is Status.CRITICAL:
        raise still_critical(fighter)
    undone = {stat: -change for stat, change in _changes(name, tuple(rest)).items()}
    return _changed(fighter, tuple(rest), undone, edition)


def still_critical(patient: Fighter) -> Refusal:
    return Refusal(
        "{name} has a Critical Injury, which is settled in public, so nothing was saved. "
        "Tap After the battle on /gang show, to see the Doc or enter the result.",
        name=patient.name,
    )


def _changes(name: str, earlier: tuple[str, ...]) -> Mapping[AnyStat, int]:
    injury = _KNOWN.get(name_key(name))
    return injury.changes_for(earlier) if injury else {}


def _changed(
    fighter: Fighter, injuries: tuple[str, ...], changes: Mapping[AnyStat, int], edition: Edition
) -> Fighter:
    numbers: dict[str, int] = {
        stat: edition.changed(stat, value, changes[stat])
        for stat, value in fighter.known(changes).items()
    }
    return fighter.model_copy(update={"injuries": injuries, **numbers})

"""A file's gang laid over the saved one."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from pydantic import ValidationError

from bot.gangs.files.cells import bad_value
from bot.gangs.files.limits import clip, note
from bot.gangs.files.reading import GANG_FIELDS, FighterLine, Reading
from rules.campaign.captives import is_sold, sold
from rules.campaign.edits import with_status
from rules.gangs import MAX_FIGHTERS, Fighter, Gang, Role, Status
from rules.kit.kits import outfit
from rules.names import MAX_NAME, name_key
from rules.refusal import Refusal

_OWN_NO_BEASTS = (Role.BEAST, Role.VEHICLE, Role.HANGER_ON)


@dataclass(frozen=True)
class Merged:
    gang: Gang
    assumed_roles: frozenset[int]
    """The places of the fighters whose role neither the file nor the saved gang gave."""
    unlisted: tuple[Fighter, ...]
    """The saved fighters that the file does not list, as they were saved."""
    notes: tuple[str, ...]
    """Everything else that was assumed or skipped, as plain text."""


def merge(
    reading: Reading, name: str, saved: Gang | None, retiring: Collection[str] = ()
) -> Merged:
    """The file's fighters in the file's order, then the saved ones that it does not list.

    Those of the latter whose names are in `retiring` count as dead, and keep all that they had.
    """
    reading = reading.told_apart()
    base = _named(name, saved)
    before = {name_key(each.name): each for each in base.fighters}
    entries = reading.entries
    olds = [before.pop(name_key(entry.fighter.name), None) for entry in entries]
    unlisted = tuple(before.values())
    kept = (with_status(each, Status.DEAD) if each.name in retiring else each for each in unlisted)
    fighters = [*map(_updated, entries, olds), *kept]
    if len(fighters) > MAX_FIGHTERS:
        raise Refusal(
            "With the {kept} saved fighters that this file does not list, the gang would have "
            "more than {most}. Remove some, or import it under another name.",
            kept=len(unlisted),
            most=MAX_FIGHTERS,
        )
    adopted = _assume_owners(fighters, entries)
    facts = reading.model_dump(include=GANG_FIELDS, exclude_none=True)
    gang = Gang.model_validate(dict(base) | facts | {"fighters": fighters})

    new = {place: entry for place, entry in enumerate(entries) if olds[place] is None}
    assumed = frozenset(place for place, entry in new.items() if "role" not in entry.stated)
    unknown = dict.fromkeys(entry.unknown_type for entry in new.values() if entry.unknown_type)
    costless = [clip(entry.fighter.name) for entry in new.values() if "cost" not in entry.stated]
    uncured = [
        clip(entry.fighter.name)
        for entry, old in zip(entries, olds, strict=True)
        if _claims_a_cure(entry, old)
    ]
    notes = (
        *note("Still critically injured (After the battle, on the sheet, settles that)", uncured),
        *note("Types I do not know, so their roles are assumed", [str(each) for each in unknown]),
        *note("Beasts assumed to follow the fighter above them", adopted),
        *note("No cost given, so counted as 0", costless),
        *_warnings(gang),
        *reading.notes,
    )
    return Merged(gang, assumed, unlisted, notes)


def _named(name: str, saved: Gang | None) -> Gang:
    try:
        return Gang.model_validate(dict(saved or {}) | {"name": name})
    except ValidationError as error:
        raise bad_value("The gang", "name", name, f"Use 1 to {MAX_NAME} characters.") from error


def _claims_a_cure(entry: FighterLine, old: Fighter | None) -> bool:
    """No file settles a Critical Injury, even by a death, since that is done in public."""
    was_critical = old is not None and old.status is Status.CRITICAL
    return was_critical and "status" in entry.stated and entry.fighter.status is not Status.CRITICAL


def _updated(entry: FighterLine, old: Fighter | None) -> Fighter:
    if old is None:
        return entry.fighter
    stated = {field: getattr(entry.fighter, field) for field in entry.stated}
    if _claims_a_cure(entry, old):
        del stated["status"]
    # A captor goes with the status and an owner with the role, even if the file has neither.
    if stated.get("status", old.status) is not old.status:
        stated.setdefault("captor", None)
    if stated.get("role", old.role) is not old.role:
        stated.setdefault("owner", None)
    if outfit(stated.get("gear", old.gear)) != outfit(old.gear):  # so the save is asked for again
        stated.setdefault("save", None)
    new = old.model_copy(update=stated)
    # A gang manager may have no word for sold, and a file may have no column for injuries.
    if any(is_sold(each.status, each.injuries) for each in (old, entry.fighter)):
        return sold(new) if new.status is Status.DEAD else with_status(new, new.status)
    return new


def _assume_owners(fighters: list[Fighter], entries: Sequence[FighterLine]) -> list[str]:
    """Give each beast that needs an owner the nearest fighter above it, and say which."""
    adopted = []
    for place, entry in enumerate(entries):
        beast = fighters[place]
        if beast.role is not Role.BEAST or beast.owner or "owner" in entry.stated:
            continue
        above = [each for each in fighters[:place] if each.role not in _OWN_NO_BEASTS]
        if beast.status is not Status.DEAD:
            above = [each for each in above if each.status is not Status.DEAD]
        if above:
            fighters[place] = beast.model_copy(update={"owner": above[-1].name})
            adopted.append(f"{clip(beast.name)} ({clip(above[-1].name)})")
    return adopted


def _warnings(gang: Gang) -> list[str]:
    living = [each for each in gang.fighters if each.status is not Status.DEAD]
    leaders = [clip(each.name) for each in living if each.role is Role.LEADER]
    owners = {name_key(each.name) for each in living}
    strays = [
        clip(each.name)
        for each in living
        if each.role is Role.BEAST and name_key(each.owner or "") not in owners
    ]
    return [
        *([] if leaders else ["The gang has no Leader."]),
        *note("More than one Leader", leaders if len(leaders) > 1 else []),
        *note("Beasts with no owner alive in the gang, who stay home", strays),
    ]

"""The line of a gang's history that a change calls for, worked out from the gang itself."""

from collections.abc import Iterator

from bot.records.gangs import Cause, Condition, FighterChange, LedgerLine
from rules.engine.outcome import Account, Award
from rules.gangs import Fighter, Gang


def line_for(before: Gang | None, after: Gang, cause: Cause) -> LedgerLine:
    """`before` is None for a new gang, whose fighters are not listed."""

    def account(old: int | None, new: int | None) -> Account:
        if old is None or new is None or old == new:
            return Account(old, (), new)
        return Account(old, (Award(cause.title.lower(), new - old),), new)

    return LedgerLine(
        cause=cause.title,
        detail=cause.detail,
        result=cause.result,
        credits=account(before.credits if before else None, after.credits),
        reputation=account(before.reputation if before else None, after.reputation),
        fighters=tuple(fighter_changes(before, after, cause.renamed)) if before else (),
    )


def fighter_changes(
    before: Gang, after: Gang, renamed: tuple[str, str] | None = None
) -> Iterator[FighterChange]:
    """Those who joined, who left, and whose name, XP, status or injuries differ."""
    unpaired = dict(enumerate(before.fighters))
    for new in after.fighters:
        place = before.place_of(renamed[0] if renamed and new.name == renamed[1] else new.name)
        old = None if place is None else unpaired.pop(place)
        if old is None:
            yield FighterChange(name=new.name, after=_condition(new))
        elif (old.name, _condition(old)) != (new.name, _condition(new)):
            was = None if old.name == new.name else old.name
            yield FighterChange(
                name=new.name, was=was, before=_condition(old), after=_condition(new)
            )
    for old in unpaired.values():
        yield FighterChange(name=old.name, before=_condition(old))


def _condition(fighter: Fighter) -> Condition:
    return Condition(xp=fighter.xp, status=fighter.status, injuries=fighter.injuries)

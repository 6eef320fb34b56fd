"""The line of a gang's history that a change calls for, worked out from the gang itself."""

from collections.abc import Iterator

from bot.gangs.differences import differences, matched
from bot.records.gangs import Cause, Condition, FighterChange, LedgerLine
from rules.engine.outcome import Account, Award
from rules.gangs import Fighter, Gang

_FOLLOWED = {"credits", "reputation", *Condition.model_fields}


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
    for old, new in _changed(before, after, renamed):
        if old and new and (old.name, _condition(old)) != (new.name, _condition(new)):
            was = None if old.name == new.name else old.name
            yield FighterChange(
                name=new.name, was=was, before=_condition(old), after=_condition(new)
            )
        elif new and not old:
            yield FighterChange(name=new.name, after=_condition(new))
        elif old and not new:
            yield FighterChange(name=old.name, before=_condition(old))


def other_fields(before: Gang, after: Gang, renamed: tuple[str, str] | None) -> tuple[str, ...]:
    """What else differs, of the gang or of any fighter, whose values a line does not keep."""
    pairs = [(old, new) for old, new in _changed(before, after, renamed) if old and new]
    of_fighters = (
        each
        for old, new in pairs
        for each in differences(old, new)
        if each.field != "name" and (each.field != "captor" or old.status is new.status)
    )
    fields = (each.field for each in (*differences(before, after), *of_fighters))
    return tuple(dict.fromkeys(field for field in fields if field not in _FOLLOWED))


def _changed(
    before: Gang, after: Gang, renamed: tuple[str, str] | None
) -> list[tuple[Fighter | None, Fighter | None]]:
    """Most changes leave most fighters alone, and one comparison passes over each of those."""
    return [(old, new) for old, new in matched(before, after, renamed) if old != new]


def _condition(fighter: Fighter) -> Condition:
    return Condition(xp=fighter.xp, status=fighter.status, injuries=tuple(sorted(fighter.injuries)))

"""What an import would change in a saved gang, and what it would not, in words."""

from collections import Counter
from collections.abc import Iterable, Iterator

from bot.display.gangs import fighter_line
from bot.display.text import escape, listed
from bot.import_plan import Plan
from bot.rosters.differences import Difference, differences, paired
from rules.gangs import CHECKED_STATS, STATS, Gang, name_key

_WORDS = {"credits": "Stash", "xp": "XP"}
_KEPT_LIMIT = 500


def update_lines(plan: Plan, saved: Gang) -> Iterator[str]:
    changes = list(_change_lines(plan, saved))
    yield f"### {escape(saved.name)}"
    if plan.comparison.is_unchanged:
        yield "This file says nothing that your last import did not."
    elif plan.has_question:
        yield _battles_line(len(plan.past.battles) - plan.included)
    yield "**This updates your saved gang:**" if changes else "**Your saved gang stays as it is.**"
    yield from changes
    if kept := list(_kept(plan, saved)):
        yield f"Kept as they are here, though the file differs: {listed(kept, _KEPT_LIMIT)}."
    retiring = plan.draft.contents.retiring
    if staying := [escape(each.name) for each in plan.gone if each.name not in retiring]:
        yield f"Not in the file, and still in the gang unless you retire them: {listed(staying)}."


def _battles_line(lacking: int) -> str:
    if not lacking:
        return "The file is taken to include every battle."
    battles = "battle" if lacking == 1 else f"{lacking} battles"
    return f"The file is taken to lack the last {battles}, whose results are kept."


def _change_lines(plan: Plan, saved: Gang) -> Iterator[str]:
    gang, assumed = plan.merged.gang, plan.merged.assumed_roles
    own = differences(saved, gang)
    if saved.rating != gang.rating:
        own.append(Difference("rating", saved.rating, gang.rating))
    if own:
        yield f"- {_changes(own)}"
    retired = {each.name for each in plan.gone} & plan.draft.contents.retiring
    for place, (old, new) in enumerate(paired(saved, gang)):
        if old is None:
            yield f"{fighter_line(new, role_assumed=place in assumed)} · 🆕"
        elif changes := _changes(differences(old, new)):
            why = " (retired: stays on the sheet, with XP and injuries)" * (old.name in retired)
            yield f"- {escape(old.name)}: {changes}{why}"


def _kept(plan: Plan, saved: Gang) -> Iterator[str]:
    names = {name_key(each.name): escape(each.name) for each in saved.fighters}
    for key in plan.kept:
        yield f"{names[key.fighter]}'s {_label(key.field)}" if key.fighter else _label(key.field)


def _changes(changes: Iterable[Difference]) -> str:
    return ", ".join(f"{_label(each.field)} {_change(each)}" for each in changes)


def _label(field: str) -> str:
    return _WORDS.get(field, field.capitalize())


def _change(change: Difference) -> str:
    field, old, new = change
    if not isinstance(old, tuple):
        return f"{_value(field, old)} → **{_value(field, new)}**"
    moved = {"lose": Counter(old) - Counter(new), "gain": Counter(new) - Counter(old)}
    parts = [
        f"{verb} **{', '.join(map(escape, items.elements()))}**"
        for verb, items in moved.items()
        if items
    ]
    return " and ".join(parts) or "change their order"


def _value(field: str, value: object) -> str:
    if value is None:
        return "unknown" if field in ("credits", *STATS) else "none"
    return f"{value}+" if field in CHECKED_STATS else escape(str(value))

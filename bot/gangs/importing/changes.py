"""What an import would change in a saved gang, and what it would not, in words."""

from collections.abc import Iterator

from bot.chat.text import escape, listed
from bot.gangs.changes import changes_text, field_name, fighter_changes_text
from bot.gangs.differences import Difference, differences, matched
from bot.gangs.display import fighter_line
from bot.gangs.importing.plan import Plan
from rules.gangs import Gang
from rules.names import name_key
from rules.words import plural

_KEPT_LIMIT = 500


def update_lines(plan: Plan, saved: Gang) -> Iterator[str]:
    """The fighters come first, so that the verdict is beside the buttons however many change."""
    fighters, own = list(_fighter_lines(plan, saved)), _own_changes(saved, plan.merged.gang)
    yield from fighters
    yield f"### {escape(saved.name)}"
    if plan.comparison.is_unchanged:
        yield "This file says nothing that your last import did not."
    elif plan.has_question:
        yield _battles_line(len(plan.past.battles) - plan.included)
    if fighters or own:
        counted = f"{plural(len(fighters), 'fighter')}, as above" if fighters else ""
        yield f"**This updates your saved gang:** {'; '.join(filter(None, (counted, own)))}."
    else:
        yield "**Your saved gang stays as it is.**"
    yield from _overwritten(plan, saved)
    if kept := list(_kept(plan, saved)):
        yield f"Kept as they are here, though the file differs: {listed(kept, _KEPT_LIMIT)}."
    retiring = plan.draft.contents.retiring
    if staying := [escape(each.name) for each in plan.gone if each.name not in retiring]:
        yield f"Not in the file, and still in the gang unless you retire them: {listed(staying)}."


def _overwritten(plan: Plan, saved: Gang) -> Iterator[str]:
    """Unlike a battle's results, these are not added to a file that lacks them."""
    for each in differences(saved, plan.merged.gang):
        if awards := plan.past.entered.get(each.field):
            entries = [f"{escape(award.reason)} {award.amount:+}" for award in reversed(awards)]
            yield (
                f"⚠️ {field_name(each.field)}: these entries are undone unless the file includes "
                f"them: {listed(entries)}."
            )


def _battles_line(lacking: int) -> str:
    if not lacking:
        return "The file is taken to include every battle."
    battles = "battle" if lacking == 1 else f"{lacking} battles"
    return f"The file is taken to lack the last {battles}, whose results are kept."


def _own_changes(saved: Gang, gang: Gang) -> str:
    own = differences(saved, gang)
    if saved.rating != gang.rating:
        own.append(Difference("rating", saved.rating, gang.rating))
    return changes_text(own)


def _fighter_lines(plan: Plan, saved: Gang) -> Iterator[str]:
    gang, assumed = plan.merged.gang, plan.merged.assumed_roles
    retired = {each.name for each in plan.gone} & plan.draft.contents.retiring
    for place, (old, new) in enumerate(matched(saved, gang)):
        assert new, "an import removes nobody"
        if old is None:
            yield f"{fighter_line(new, role_assumed=place in assumed)} · 🆕"
        elif changes := fighter_changes_text(old, new):
            if old.name in retired:
                changes += " (retired: stays on the sheet, with XP and injuries)"
            yield f"- {escape(old.name)}: {changes}"


def _kept(plan: Plan, saved: Gang) -> Iterator[str]:
    names = {name_key(each.name): escape(each.name) for each in saved.fighters}
    for key in plan.kept:
        field = field_name(key.field)
        yield f"{names[key.fighter]}'s {field}" if key.fighter else field

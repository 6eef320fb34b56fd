"""What a game that was played without the referee does to a gang."""

from bot.gangs.books.typed_changes import roll_change
from bot.gangs.saved_gangs import require_stash
from bot.records.gangs import SavedGang
from bot.records.results import ReportedSide
from rules.campaign.carrying_over import recovered
from rules.campaign.sequence import patients
from rules.gangs import MAX_AMOUNT, Gang
from rules.refusal import Refusal


def as_reported(saved: SavedGang, side: ReportedSide) -> ReportedSide:
    """Note who sat the game out, since others may be hurt before it is agreed."""
    rewarded(saved, side)  # only to refuse now what would be refused when agreed
    resting = tuple(each.name for each in saved.gang.fighters if each.status.passes)
    return side.model_copy(update={"resting": resting})


def rewarded(saved: SavedGang, side: ReportedSide) -> tuple[Gang, list[str]]:
    """The gang after the game, and in plain words each roll, and each amount that was cut short."""
    if patients(saved.gang):
        raise Refusal(
            "{name} have a Critical Injury to settle first. Their player or an arbitrator does "
            "that with After the battle on /gang show.",
            name=saved.name,
        )
    changes, notes = {}, []

    def change(title: str, typed: str, before: int, floor: int) -> int:
        amount, roll = roll_change(typed)
        after = min(MAX_AMOUNT, max(floor, before + amount))
        if roll:
            notes.append(f"{title}: {roll}.")
        if after != before + amount:
            notes.append(f"{title} cannot go {'below' if amount < 0 else 'above'} {after}.")
        return after

    if side.credits:
        changes["credits"] = change("Credits", side.credits, require_stash(saved), 0)
    if side.reputation:
        held = saved.gang.reputation
        changes["reputation"] = change("Reputation", side.reputation, held, min(1, held))
    return recovered(saved.gang, side.resting).model_copy(update=changes), notes

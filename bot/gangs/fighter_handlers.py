"""Looking at and editing the fighters of a saved gang."""

from collections.abc import Callable
from typing import Any

from bot.chat.context import Context
from bot.chat.matching import Candidate, Candidates
from bot.chat.message import Reply, are_you_sure
from bot.chat.text import escape
from bot.gangs import display, editing, fighter_card, requests
from bot.gangs.editing import fighter_in
from bot.gangs.fighter_keys import injuries_by_key
from bot.gangs.handlers import editable, edition_of, fetch
from bot.records.gangs import SavedGang
from rules.campaign import edits, injuries
from rules.editions import Edition
from rules.gangs import CARD_STATS, STATS, Fighter, Gang, Role, require_room
from rules.refusal import Refusal


def _fighter_named(gang: Gang, typed: str) -> Fighter:
    fighters = Candidates("fighter", (Candidate(each, each.name) for each in gang.fighters))
    return fighters.meant_by(typed)


async def show_fighter(context: Context, request: requests.ShowRosterFighter) -> Reply:
    saved = await fetch(context, request.gang)
    return fighter_card.card(saved, fighter_in(saved.gang, request))


async def ask_fighter(context: Context, request: requests.AskRosterFighter) -> Reply:
    saved = await editable(context, request)
    return fighter_card.form(fighter_in(saved.gang, request), request, context.interaction.id)


def _owned(gang: Gang, fighter: Fighter, owner: str | None) -> Fighter:
    return edits.with_owner(fighter, _fighter_named(gang, owner) if owner else None)


def _saved_fighter(saved: SavedGang, name: str) -> Reply:
    fighter = _fighter_named(saved.gang, name)
    news = "Saved."
    if fighter.role is Role.BEAST and not fighter.owner:
        news += " A beast stays home until it has an owner."
    return fighter_card.card(saved, fighter, news)


async def add_fighter(context: Context, request: requests.AddRosterFighter) -> Reply:
    fighter = request.fighter

    def added(gang: Gang) -> dict[str, Any]:
        require_room(len(gang.fighters))
        return {"fighters": (*gang.fighters, _owned(gang, fighter, fighter.owner))}

    _, saved = await editing.change(context, request, added)
    return _saved_fighter(saved, fighter.name)


async def edit_fighter(context: Context, request: requests.EditRosterFighter) -> Reply:
    changes = request.model_dump(
        include={"name", "role", "status", "save", *STATS, *CARD_STATS}, exclude_unset=True
    )
    amounts = request.model_dump(include={"cost", "xp"}, exclude_unset=True)

    def edited(gang: Gang) -> dict[str, Any]:
        old = fighter_in(gang, request)
        changes.setdefault("name", old.name)
        new = old.model_copy(update=changes | editing.new_amounts(amounts, old))
        new = _owned(gang, edits.with_status(new, new.status), request.owner)
        return {"fighters": edits.replacing(gang, old, new)}

    _, saved = await editing.change(context, request, edited, request.form, amounts.values())
    return _saved_fighter(saved, changes["name"])


async def remove_fighter(context: Context, request: requests.RemoveRosterFighter) -> Reply:
    if not request.sure:
        saved = await editable(context, request)
        name, gang = escape(fighter_in(saved.gang, request).name), escape(saved.name)
        return are_you_sure(f"Remove **{name}** from **{gang}**?", "Remove", request)

    def removed(gang: Gang) -> dict[str, Any]:
        return {"fighters": edits.replacing(gang, fighter_in(gang, request), None)}

    old, saved = await editing.change(context, request, removed)
    return display.removed(fighter_in(old, request), saved)


async def show_injuries(context: Context, request: requests.ShowInjuries) -> Reply:
    saved = await editable(context, request)
    addable = injuries.addable(await edition_of(context))
    return fighter_card.injuries(saved, fighter_in(saved.gang, request), addable)


async def _change_injuries(
    context: Context,
    request: requests.AddInjury | requests.RemoveInjury,
    changed: Callable[[Fighter, Edition], Fighter],
) -> Reply:
    edition = await edition_of(context)

    def edited(gang: Gang) -> dict[str, Any]:
        fighter = fighter_in(gang, request)
        return {"fighters": edits.replacing(gang, fighter, changed(fighter, edition))}

    old, saved = await editing.change(context, request, edited)
    return fighter_card.injuries(
        saved, fighter_in(saved.gang, request), injuries.addable(edition), fighter_in(old, request)
    )


async def add_injury(context: Context, request: requests.AddInjury) -> Reply:
    def injured(fighter: Fighter, edition: Edition) -> Fighter:
        return injuries.with_injury(fighter, request.injury, edition)

    return await _change_injuries(context, request, injured)


async def remove_injury(context: Context, request: requests.RemoveInjury) -> Reply:
    def healed(fighter: Fighter, edition: Edition) -> Fighter:
        if (name := injuries_by_key(fighter).get(request.injury)) is None:
            raise Refusal("{name} no longer has that injury.", name=fighter.name)
        return injuries.without_injury(fighter, name, edition)

    return await _change_injuries(context, request, healed)

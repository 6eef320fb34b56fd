"""Looking at and editing saved gangs."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any

from bot.chat.amounts import Typed, read_amount
from bot.chat.context import Context
from bot.chat.matching import Candidate, Candidates
from bot.chat.message import Message, Reply, are_you_sure
from bot.chat.text import escape
from bot.chat.validation import checked
from bot.gangs import access, display, fighter_card, files, requests, saved_gangs
from bot.gangs.books import notices
from bot.gangs.fighter_keys import fighter_key, injuries_by_key
from bot.records.gangs import Owner, SavedGang
from bot.storage import captives, gangs
from bot.storage.servers import load_settings
from rules.campaign import edits, injuries
from rules.editions import EDITIONS, Edition
from rules.gangs import CARD_STATS, STATS, Fighter, Gang, Role, require_room
from rules.refusal import Refusal


async def owned_by(context: Context, user: int | None = None) -> list[SavedGang]:
    async with context.database.read() as connection:
        return await gangs.gangs_of(connection, Owner(context.owner.server, user or context.user))


async def some_owned_by(context: Context, user: int) -> list[SavedGang]:
    """A player's gangs, or a refusal if they have none."""
    if owned := await owned_by(context, user):
        return owned
    if user == context.user and await context.is_arbitrator():
        raise Refusal(
            "You have no gang yet. Name anyone's in the `gang` option, or bring in your own "
            "with /gang import."
        )
    if user == context.user:
        raise Refusal("You have no gang yet. /gang import brings one in, in under a minute.")
    raise Refusal("That player has no gang on this server yet. /standings shows who has.")


async def fetch(context: Context, gang: int) -> SavedGang:
    async with context.database.read() as connection:
        return await access.reach(connection, context, gang)


async def _editable(context: Context, request: requests.GangRequest) -> SavedGang:
    """So that a form or a question is refused before it is answered, and not after."""
    saved = await fetch(context, request.gang)
    saved_gangs.require_free(saved)
    return saved


def _fighter_named(gang: Gang, typed: str) -> Fighter:
    return Candidates("fighter", (Candidate(each, each.name) for each in gang.fighters)).meant_by(
        typed
    )


def _fighter(gang: Gang, request: requests.RosterFighterRequest) -> Fighter:
    for fighter in gang.fighters:
        if fighter_key(fighter) == request.fighter:
            return fighter
    raise Refusal("That fighter has been renamed or removed. See /gang show.")


async def _change(
    context: Context,
    request: requests.GangEdit,
    changes: Callable[[Gang], dict[str, Any]],
    form: int | None = None,
    amounts: Iterable[Typed] = (),
) -> tuple[Gang, SavedGang]:
    """The gang as it was, and as it is now saved."""
    async with context.transaction() as connection:
        old = await access.reach(connection, context, request.gang)
        await saved_gangs.count_once(connection, old.id, form, *amounts)
        changed = checked(Gang, **dict(old.gang) | changes(old.gang))
        cause = context.cause("Edited", reason=request.reason)
        if isinstance(request, requests.EditRosterFighter) and request.name:
            cause = replace(cause, renamed=(_fighter(old.gang, request).name, request.name))
        await access.require_no_escape(connection, context, old, changed, cause)
        saved = await saved_gangs.save(connection, old, changed, cause)
    await notices.announce(context, old.gang, saved, cause)
    return old.gang, saved


def _new_amounts(typed: Mapping[str, Typed], old: Gang | Fighter) -> dict[str, int]:
    return {field: read_amount(each, getattr(old, field), field) for field, each in typed.items()}


def _cards(typed: str) -> list[str]:
    """One to a line, or on a single line parted by semicolons. A name can hold a comma."""
    cards = typed.split("\n" if "\n" in typed else ";")
    return [card for card in cards if card.strip()]


async def create(context: Context, request: requests.CreateGang) -> Reply:
    async with context.transaction() as connection:
        saved = await saved_gangs.create(
            connection, context.owner, request.gang, context.cause("Founded")
        )
    return display.sheet(saved, own=True, news="Saved. Now add its fighters.")


async def list_gangs(context: Context, request: requests.ListGangs) -> Reply:
    return display.gang_list(request.player_name, await owned_by(context, request.player))


async def choose(context: Context, request: requests.ChooseGang) -> Reply:
    owned = await some_owned_by(context, request.player or context.user)
    fields = {"player": request.player} if request.player else {}
    return display.which_gang(owned, request.then, fields)


async def show(context: Context, request: requests.ShowGang) -> Reply:
    """Anyone may read a roster. Its controls are for those who may use them."""
    if request.player is None:
        saved = await fetch(context, request.gang)
    else:
        saved = saved_gangs.pick(await owned_by(context, request.player), request.gang)
    async with context.database.read() as connection:
        own = await access.may_act_for(connection, context, saved)
        return display.sheet(saved, own=own, captives=await captives.captives_of(connection, saved))


async def ask(context: Context, request: requests.AskGang) -> Reply:
    saved = await _editable(context, request)
    return display.gang_form(saved, context.interaction.id)


async def edit(context: Context, request: requests.EditGang) -> Reply:
    amounts = request.model_dump(include={"credits", "reputation"}, exclude_unset=True)

    def edited(gang: Gang) -> dict[str, Any]:
        return {
            "name": request.name or gang.name,
            "tactics": gang.tactics if request.tactics is None else _cards(request.tactics),
            **_new_amounts(amounts, gang),
        }

    old, saved = await _change(context, request, edited, request.form, amounts.values())
    return display.edited(old, saved)


async def delete(context: Context, request: requests.DeleteGang) -> Reply:
    if not request.sure:
        saved = await _editable(context, request)
        return are_you_sure(f"Delete **{escape(saved.name)}** and its history?", "Delete", request)
    async with context.transaction() as connection:
        saved = await access.reach(connection, context, request.gang)
        saved_gangs.require_free(saved)
        await captives.name_captor(connection, saved.id, None)
        await gangs.delete_gang(connection, saved.id)
    if saved.owner != context.owner:
        return notices.notice(context, saved, "deleted")
    return Message(f"**{escape(saved.name)}** is deleted.")


async def show_fighter(context: Context, request: requests.ShowRosterFighter) -> Reply:
    saved = await fetch(context, request.gang)
    return fighter_card.card(saved, _fighter(saved.gang, request))


async def ask_fighter(context: Context, request: requests.AskRosterFighter) -> Reply:
    saved = await _editable(context, request)
    return fighter_card.form(_fighter(saved.gang, request), request, context.interaction.id)


def _owned(gang: Gang, fighter: Fighter, owner: str | None) -> Fighter:
    return edits.with_owner(fighter, _fighter_named(gang, owner) if owner else None)


def _saved_fighter(saved: SavedGang, name: str) -> Reply:
    fighter = _fighter_named(saved.gang, name)
    stray = fighter.role is Role.BEAST and not fighter.owner
    return fighter_card.card(
        saved, fighter, "Saved." + " A beast stays home until it has an owner." * stray
    )


async def add_fighter(context: Context, request: requests.AddRosterFighter) -> Reply:
    fighter = request.fighter

    def added(gang: Gang) -> dict[str, Any]:
        require_room(len(gang.fighters))
        return {"fighters": (*gang.fighters, _owned(gang, fighter, fighter.owner))}

    _, saved = await _change(context, request, added)
    return _saved_fighter(saved, fighter.name)


async def edit_fighter(context: Context, request: requests.EditRosterFighter) -> Reply:
    changes = request.model_dump(
        include={"name", "role", "status", "save", *STATS, *CARD_STATS}, exclude_unset=True
    )
    amounts = request.model_dump(include={"cost", "xp"}, exclude_unset=True)

    def edited(gang: Gang) -> dict[str, Any]:
        old = _fighter(gang, request)
        changes.setdefault("name", old.name)
        new = old.model_copy(update=changes | _new_amounts(amounts, old))
        new = _owned(gang, edits.with_status(new, new.status), request.owner)
        return {"fighters": edits.replacing(gang, old, new)}

    _, saved = await _change(context, request, edited, request.form, amounts.values())
    return _saved_fighter(saved, changes["name"])


async def remove_fighter(context: Context, request: requests.RemoveRosterFighter) -> Reply:
    if not request.sure:
        saved = await _editable(context, request)
        name, gang = escape(_fighter(saved.gang, request).name), escape(saved.name)
        return are_you_sure(f"Remove **{name}** from **{gang}**?", "Remove", request)
    old, saved = await _change(
        context,
        request,
        lambda gang: {"fighters": edits.replacing(gang, _fighter(gang, request), None)},
    )
    return display.removed(_fighter(old, request), saved)


async def edition_of(context: Context) -> Edition:
    async with context.database.read() as connection:
        return EDITIONS[(await load_settings(connection, context.owner.server)).edition]


async def show_injuries(context: Context, request: requests.ShowInjuries) -> Reply:
    saved = await _editable(context, request)
    addable = injuries.addable(await edition_of(context))
    return fighter_card.injuries(saved, _fighter(saved.gang, request), addable)


async def _change_injuries(
    context: Context,
    request: requests.AddInjury | requests.RemoveInjury,
    changed: Callable[[Fighter, Edition], Fighter],
) -> Reply:
    edition = await edition_of(context)

    def edited(gang: Gang) -> dict[str, Any]:
        fighter = _fighter(gang, request)
        return {"fighters": edits.replacing(gang, fighter, changed(fighter, edition))}

    old, saved = await _change(context, request, edited)
    return fighter_card.injuries(
        saved, _fighter(saved.gang, request), injuries.addable(edition), _fighter(old, request)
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


async def export(context: Context, request: requests.ExportGang) -> Reply:
    saved = await fetch(context, request.gang)
    both = [("gang.json", files.to_json(saved.gang)), ("gang.csv", files.to_csv(saved.gang))]
    return Message(f"**{escape(saved.name)}**. Either file imports back unchanged.", files=both)

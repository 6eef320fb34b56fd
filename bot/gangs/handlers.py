"""Looking at and editing saved gangs."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from bot.battles import requests
from bot.battles.requests import Typed, checked
from bot.chat.amounts import read_amount
from bot.chat.context import Call, Handlers
from bot.chat.matching import Candidate, Candidates
from bot.chat.member_names import member_names
from bot.chat.message import Message, Reply
from bot.chat.text import escape
from bot.gangs import display, saved_gangs
from bot.storage import gangs
from bot.storage.gangs import Owner, SavedGang
from rules.campaign import edits
from rules.gangs import STATS, Fighter, Gang, Role
from rules.refusal import Refusal


async def owned_by(call: Call, user: int | None = None) -> list[SavedGang]:
    async with call.database.read() as connection:
        return await gangs.gangs_of(connection, Owner(call.owner.server, user or call.user))


async def some_owned_by(call: Call, user: int) -> list[SavedGang]:
    """A player's gangs, or a refusal if they have none."""
    if owned := await owned_by(call, user):
        return owned
    if user == call.user:
        raise Refusal("You have no gang yet. /gang import brings one in, in under a minute.")
    raise Refusal("That player has no gang on this server yet. /standings shows who has.")


async def fetch(call: Call, request: requests.GangRequest) -> SavedGang:
    async with call.database.read() as connection:
        return await saved_gangs.fetch(connection, call.owner, request.gang)


async def _editable(call: Call, request: requests.GangRequest) -> SavedGang:
    """So that a form or a question is refused before it is answered, and not after."""
    saved = await fetch(call, request)
    saved_gangs.require_free(saved)
    return saved


def _member_named(gang: Gang, typed: str) -> Fighter:
    return Candidates("fighter", (Candidate(each, each.name) for each in gang.fighters)).meant_by(
        typed
    )


def _member(gang: Gang, request: requests.MemberRequest) -> Fighter:
    for fighter in gang.fighters:
        if saved_gangs.handle(fighter) == request.member:
            return fighter
    raise Refusal("That fighter has been renamed or removed. See /gang show.")


async def _change(
    call: Call,
    gang: int,
    changes: Callable[[Gang], dict[str, Any]],
    form: int | None = None,
    amounts: Iterable[Typed] = (),
) -> tuple[Gang, SavedGang]:
    """The gang as it was, and as it is now saved."""
    async with call.transaction() as connection:
        old = await saved_gangs.fetch(connection, call.owner, gang)
        await saved_gangs.count_once(connection, old.id, form, *amounts)
        changed = checked(Gang, **dict(old.gang) | changes(old.gang))
        saved = await saved_gangs.save(
            connection, call.owner, old, changed, "Edited", call.stamp.at
        )
    return old.gang, saved


def _new_amounts(typed: Mapping[str, Typed], old: Gang | Fighter) -> dict[str, int]:
    return {field: read_amount(each, getattr(old, field), field) for field, each in typed.items()}


def _cards(typed: str) -> list[str]:
    """One to a line, or on a single line parted by semicolons. A name can hold a comma."""
    cards = typed.split("\n" if "\n" in typed else ";")
    return [card for card in cards if card.strip()]


async def create(call: Call, gang: Gang) -> Reply:
    async with call.transaction() as connection:
        saved = await saved_gangs.create(connection, call.owner, gang, "Founded", call.stamp.at)
    return display.sheet(saved, own=True, news="Saved. Now add its fighters.")


async def show(call: Call, request: requests.ShowGang) -> Reply:
    player = request.player or call.user
    saved = saved_gangs.pick(await owned_by(call, player), request.gang)
    return display.sheet(saved, own=player == call.user)


async def ask(call: Call, request: requests.AskGang) -> Reply:
    saved = await _editable(call, request)
    return display.gang_form(saved, call.stamp.interaction)


async def edit(call: Call, request: requests.EditGang) -> Reply:
    amounts = request.model_dump(include={"credits", "reputation"}, exclude_unset=True)

    def edited(gang: Gang) -> dict[str, Any]:
        return {
            "name": request.name or gang.name,
            "tactics": gang.tactics if request.tactics is None else _cards(request.tactics),
            **_new_amounts(amounts, gang),
        }

    old, saved = await _change(call, request.gang, edited, request.form, amounts.values())
    return display.edited(old, saved)


async def delete(call: Call, request: requests.DeleteGang) -> Reply:
    if not request.sure:
        saved = await _editable(call, request)
        return display.are_you_sure(
            f"Delete **{escape(saved.name)}** and its history?", "Delete", request
        )
    async with call.transaction() as connection:
        saved = await saved_gangs.fetch(connection, call.owner, request.gang)
        saved_gangs.require_free(saved)
        await gangs.delete_gang(connection, saved.id)
    return Message(f"**{escape(saved.name)}** is deleted.")


async def show_member(call: Call, request: requests.ShowMember) -> Reply:
    saved = await fetch(call, request)
    return display.member_card(saved, _member(saved.gang, request))


async def ask_member(call: Call, request: requests.AskMember) -> Reply:
    saved = await _editable(call, request)
    return display.member_form(_member(saved.gang, request), request, call.stamp.interaction)


def _owned(gang: Gang, fighter: Fighter, owner: str | None) -> Fighter:
    return edits.with_owner(fighter, _member_named(gang, owner) if owner else None)


def _saved_member(saved: SavedGang, name: str) -> Reply:
    fighter = _member_named(saved.gang, name)
    stray = fighter.role is Role.BEAST and not fighter.owner
    return display.member_card(
        saved, fighter, "Saved." + " A beast stays home until it has an owner." * stray
    )


async def add_member(call: Call, gang: int, fighter: Fighter) -> Reply:
    def added(gang: Gang) -> dict[str, Any]:
        edits.require_room(len(gang.fighters))
        return {"fighters": (*gang.fighters, _owned(gang, fighter, fighter.owner))}

    _, saved = await _change(call, gang, added)
    return _saved_member(saved, fighter.name)


async def edit_member(call: Call, request: requests.EditMember) -> Reply:
    changes = request.model_dump(include={"name", "role", "status", *STATS}, exclude_unset=True)
    amounts = request.model_dump(include={"cost", "xp"}, exclude_unset=True)

    def edited(gang: Gang) -> dict[str, Any]:
        old = _member(gang, request)
        changes.setdefault("name", old.name)
        new = old.model_copy(update=changes | _new_amounts(amounts, old))
        new = _owned(gang, edits.with_status(new, new.status), request.owner)
        return {"fighters": edits.replacing(gang, old, new)}

    _, saved = await _change(call, request.gang, edited, request.form, amounts.values())
    return _saved_member(saved, changes["name"])


async def remove_member(call: Call, request: requests.RemoveMember) -> Reply:
    if not request.sure:
        saved = await _editable(call, request)
        name, gang = escape(_member(saved.gang, request).name), escape(saved.name)
        return display.are_you_sure(f"Remove **{name}** from **{gang}**?", "Remove", request)
    old, saved = await _change(
        call,
        request.gang,
        lambda gang: {"fighters": edits.replacing(gang, _member(gang, request), None)},
    )
    return display.removed(_member(old, request), saved)


async def history(call: Call, request: requests.ShowHistory) -> Reply:
    async with call.database.read() as connection:
        saved = await saved_gangs.fetch(connection, call.owner, request.gang)
        rows = await gangs.history(
            connection, saved.id, request.page * display.PAGE, display.PAGE + 1
        )
    return display.history(saved, rows, request.page)


async def standings(call: Call, request: requests.ShowStandings) -> Reply:
    async with call.database.read() as connection:
        rows = await gangs.standings(
            connection, call.owner.server, request.page * display.PAGE, display.PAGE + 1
        )
    players = await member_names(call.interaction.guild, {row.user for row in rows})
    return display.standings(rows, players, request.page)


HANDLERS: Handlers = {
    requests.ShowGang: show,
    requests.AskGang: ask,
    requests.EditGang: edit,
    requests.DeleteGang: delete,
    requests.ShowMember: show_member,
    requests.AskMember: ask_member,
    requests.EditMember: edit_member,
    requests.RemoveMember: remove_member,
    requests.ShowHistory: history,
    requests.ShowStandings: standings,
}

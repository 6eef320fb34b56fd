"""Finding, showing and editing a saved gang as a whole."""

import asyncio
from typing import Any

from bot.chat.context import Context
from bot.chat.message import Message, Reply, are_you_sure
from bot.chat.text import escape
from bot.gangs import access, display, editing, files, requests, saved_gangs
from bot.gangs.books import notices
from bot.records.gangs import Owner, SavedGang
from bot.storage import captives, gangs
from bot.storage.servers import load_settings
from rules.editions import EDITIONS, Edition
from rules.gangs import Gang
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


async def usual_gang(context: Context) -> SavedGang:
    """For a command that says more than a menu could remember."""
    return saved_gangs.pick(await some_owned_by(context, context.user), None)


async def fetch(context: Context, gang: int) -> SavedGang:
    async with context.database.read() as connection:
        return await access.reach(connection, context, gang)


async def editable(context: Context, request: requests.GangRequest) -> SavedGang:
    """The gang, if it is free, so that a form or a question is refused before it is answered."""
    saved = await fetch(context, request.gang)
    saved_gangs.require_free(saved)
    return saved


async def edition_of(context: Context) -> Edition:
    async with context.database.read() as connection:
        return EDITIONS[(await load_settings(connection, context.owner.server)).edition]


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
    saved = await editable(context, request)
    return display.gang_form(saved, context.interaction.id)


async def edit(context: Context, request: requests.EditGang) -> Reply:
    amounts = request.model_dump(include={"credits", "reputation"}, exclude_unset=True)

    def edited(gang: Gang) -> dict[str, Any]:
        return {
            "name": request.name or gang.name,
            "tactics": gang.tactics if request.tactics is None else _cards(request.tactics),
            **editing.new_amounts(amounts, gang),
        }

    old, saved = await editing.change(context, request, edited, request.form, amounts.values())
    return display.edited(old, saved)


async def delete(context: Context, request: requests.DeleteGang) -> Reply:
    if not request.sure:
        saved = await editable(context, request)
        return are_you_sure(f"Delete **{escape(saved.name)}** and its history?", "Delete", request)
    async with context.transaction() as connection:
        saved = await access.reach(connection, context, request.gang)
        saved_gangs.require_free(saved)
        await captives.name_captor(connection, saved.id, None)
        await gangs.delete_gang(connection, saved.id)
    if saved.owner != context.owner:
        return notices.notice(context, saved, "deleted")
    return Message(f"**{escape(saved.name)}** is deleted.")


async def export(context: Context, request: requests.ExportGang) -> Reply:
    saved = await fetch(context, request.gang)
    both = [
        ("gang.json", await asyncio.to_thread(files.to_json, saved.gang)),
        ("gang.csv", await asyncio.to_thread(files.to_csv, saved.gang)),
    ]
    return Message(f"**{escape(saved.name)}**. Either file imports back unchanged.", files=both)

"""A player's gangs on one server: which one is meant, and how a change is saved."""

from collections.abc import Sequence
from dataclasses import replace

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.chat.amounts import Typed, is_signed, read_amount
from bot.chat.text import listed
from bot.gangs.ledger_lines import line_for, other_fields
from bot.records.gangs import Cause, LedgerLine, Owner, SavedGang, StashOffer
from bot.records.post_battle import CAUSES, DOC, Captive
from bot.storage import captives, gangs, sequences, waits
from rules.campaign.captives import sale_price
from rules.campaign.doc import require_no_cure
from rules.campaign.edits import name_now
from rules.campaign.stock import SPARRING_PARTNERS, STOCK_CREDITS, STOCK_NAMES, stock_gang
from rules.gangs import Fighter, Gang, Status
from rules.names import name_key
from rules.refusal import Refusal

MAX_GANGS = 25
NOT_YOURS = "That gang has been deleted, or is not yours. See /gang list."
STASH_STATED = "Stash stated"
SPARRING_GANG = stock_gang(SPARRING_PARTNERS)


def default(owned: Sequence[SavedGang]) -> SavedGang | None:
    """The gang that a player need not name. A stock gang gives way to one of their own."""
    candidates = [each for each in owned if not each.stock] or owned
    return candidates[0] if len(candidates) == 1 else None


def pick(owned: Sequence[SavedGang], gang: int | None) -> SavedGang:
    """The gang that a command's option named, or else the one that need not be named."""
    if gang:
        return _require_owned(owned, gang)
    if saved := default(owned):
        return saved
    raise Refusal(
        "Which gang do you mean: {names}? Send the command again with its `gang` option.",
        names=listed([each.name for each in owned], 600),
    )


def called(owned: Sequence[SavedGang], name: str) -> SavedGang | None:
    return next((each for each in owned if name_key(each.name) == name_key(name)), None)


def numbered(owned: Sequence[SavedGang], gang: int | None) -> SavedGang | None:
    return next((each for each in owned if each.id == gang), None)


def require_free(saved: SavedGang) -> None:
    if saved.fighting_in is not None:
        raise Refusal(
            "{name} are in a battle in {channel}. Finish or abandon it first; until then only "
            "/battle correct can change them.",
            name=saved.name,
            channel=saved.fighting_in,
        )


async def fetch(connection: AsyncConnection, owner: Owner, gang: int) -> SavedGang:
    return _require_owned(await gangs.gangs_of(connection, owner), gang)


async def provide(connection: AsyncConnection, owner: Owner) -> list[SavedGang]:
    """A player's gangs, which is a new stock gang if they have none."""
    if owned := await gangs.gangs_of(connection, owner):
        return owned
    name = STOCK_NAMES[await gangs.count_gangs(connection, owner.server) % len(STOCK_NAMES)]
    return [await gangs.insert_gang(connection, owner, stock_gang(name), stock=True)]


async def create(connection: AsyncConnection, owner: Owner, gang: Gang, cause: Cause) -> SavedGang:
    owned = await gangs.gangs_of(connection, owner)
    spare = next((each for each in owned if each.untouched and not each.fighting_in), None)
    _require_new_name([each for each in owned if each is not spare], gang.name, cause)
    if spare:  # taking over its row keeps a challenge made with it alive
        await _end_wait_for_stash(connection, spare, gang, cause)
        saved = await gangs.update_gang(connection, replace(spare, stock=False), gang)
    elif len(owned) >= MAX_GANGS:
        raise Refusal("You have {most} gangs, the most allowed. Delete one first.", most=MAX_GANGS)
    else:
        saved = await gangs.insert_gang(connection, owner, gang)
    await log_changes(connection, saved, None, gang, cause)
    return saved


async def save(
    connection: AsyncConnection, saved: SavedGang, gang: Gang, cause: Cause
) -> SavedGang:
    """The one way to change a gang between battles. Its history gets whatever really differs."""
    require_free(saved)
    if cause.title != DOC:
        require_no_cure(saved.gang, gang, cause.renamed)
    await _end_wait_for_stash(connection, saved, gang, cause)
    if _stays_untouched(saved, gang) and not cause.detail:
        return await gangs.update_gang(connection, saved, gang, untouched=True)
    await log_changes(connection, saved, saved.gang, gang, cause)
    if name_key(gang.name) != name_key(saved.name):
        _require_new_name(await gangs.gangs_of(connection, saved.owner), gang.name, cause)
    if gang.name != saved.name:
        await captives.name_captor(connection, saved.id, gang.name)
    if cause.title not in CAUSES:
        await _tell_captors(connection, saved, gang, cause)
    await captives.follow_roster(connection, saved.id, gang, cause.renamed)
    await sequences.follow_roster(connection, saved.id, gang, cause.renamed)
    return await gangs.update_gang(connection, saved, gang)


async def _end_wait_for_stash(
    connection: AsyncConnection, saved: SavedGang, gang: Gang, cause: Cause
) -> None:
    if saved.offer and gang.credits is not None:
        await waits.pass_to_invited(connection, saved.id, cause.at)


async def _tell_captors(
    connection: AsyncConnection, saved: SavedGang, gang: Gang, cause: Cause
) -> None:
    """A captive must not vanish from the captor's books, or change in worth, unexplained."""
    for captive, now in await held_after(connection, saved, gang, cause):
        if now is None:
            title, what = "Captive lost", "A captive is no longer held, with no deal"
        elif (old := sale_price(captive.fighter)) != (new := sale_price(now)):
            title, what = "Captive's price", f"A captive would sell for {new}, not {old}"
        else:
            continue
        detail = f"{what}, after a change to their own gang"
        told = Cause(title, cause.user, cause.at, detail, rival=saved.id)
        await note(connection, captive.captor, told)


async def held_after(
    connection: AsyncConnection, saved: SavedGang, gang: Gang, cause: Cause
) -> list[tuple[Captive, Fighter | None]]:
    """The gang's fighters whom others hold, each as a change leaves them, or None if not held."""
    held = []
    for each in await captives.captives_of(connection, saved):
        if each.owner.id == saved.id:
            place = gang.place_of(name_now(each.fighter.name, cause.renamed))
            now = None if place is None else gang.fighters[place]
            held.append((each, now if now and now.status is Status.CAPTURED else None))
    return held


async def note(connection: AsyncConnection, saved: SavedGang, cause: Cause) -> None:
    """Put a roll or a ruling in a gang's history. It changes nothing, so a battle is no bar."""
    await _record(connection, saved.id, line_for(saved.gang, saved.gang, cause), cause)


def require_stash(saved: SavedGang) -> int:
    if saved.gang.credits is None:
        raise Refusal(
            "The Stash of {name} has never been stated. Set it with /gang edit first.",
            name=saved.name,
        )
    return saved.gang.credits


def require_unstated(saved: SavedGang) -> StashOffer:
    if saved.offer is None:
        raise Refusal(
            "The Stash of {name} is already stated, as {credits}. /gang edit changes it.",
            name=saved.name,
            credits=saved.gang.credits,
        )
    return saved.offer


async def state_stash(
    connection: AsyncConnection, saved: SavedGang, typed: Typed, user: int, at: int
) -> SavedGang:
    """Give a Stash to a gang that was stored without one. A sign changes the figure on offer."""
    stash = read_amount(typed, require_unstated(saved).figure, "stash")
    gang = saved.gang.model_copy(update={"credits": stash})
    return await save(connection, saved, gang, Cause(STASH_STATED, user, at))


async def count_once(
    connection: AsyncConnection, gang: int, form: int | None, *amounts: Typed | None
) -> None:
    """Refuse to add or take a second time. Discord leaves a form open if its answer is lost."""
    if form and any(map(is_signed, amounts)) and not await gangs.note_form(connection, gang, form):
        raise Refusal("That form was saved already, so it was not counted again. See /gang show.")


async def log_changes(
    connection: AsyncConnection, saved: SavedGang, before: Gang | None, after: Gang, cause: Cause
) -> None:
    """Write a line of history, unless nothing that it follows differs and nothing was rolled."""
    line = line_for(before, after, cause)
    if before and cause.user not in (None, saved.owner.user):
        line.others = other_fields(before, after, cause.renamed)
    if line.changes_anything or cause.detail:
        await _record(connection, saved.id, line, cause)


async def _record(connection: AsyncConnection, gang: int, line: LedgerLine, cause: Cause) -> None:
    await gangs.record(
        connection,
        gang,
        cause.at,
        line,
        rival=cause.rival,
        user=cause.user,
        reason=cause.reason,
        amends=cause.amends,
    )


def _require_owned(owned: Sequence[SavedGang], gang: int) -> SavedGang:
    if saved := numbered(owned, gang):
        return saved
    raise Refusal(NOT_YOURS)


def _require_new_name(owned: Sequence[SavedGang], name: str, cause: Cause) -> None:
    if namesake := called(owned, name):
        who = "You already have" if cause.user == namesake.owner.user else "That player already has"
        raise Refusal(who + " a gang called {name}. Pick another name.", name=name)


def _stays_untouched(saved: SavedGang, gang: Gang) -> bool:
    """Saving no change leaves a stock gang as it was given, and so does stating its usual Stash."""
    as_given = saved.gang, saved.gang.model_copy(update={"credits": STOCK_CREDITS})
    return saved.stock and saved.untouched and gang in as_given

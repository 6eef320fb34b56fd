"""Erasing a player, or a server that the bot has left."""

from collections.abc import Collection

from sqlalchemy import ColumnElement, Select, delete, insert, select, union, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.battles import Lineup
from bot.storage.gangs import SAVED_COLUMNS, SavedGang, update_gang
from bot.storage.tables import battles, drafts, entries, gangs, seats, servers


def _played(user: int) -> Select[int]:
    return select(seats.c.battle_id).where(seats.c.user_id == user)


def _touched(user: int) -> ColumnElement[bool]:
    arbitrated = select(entries.c.battle_id).where(entries.c.user_id == user)
    return battles.c.id.in_(_played(user)) | battles.c.id.in_(arbitrated)


async def channels_of(connection: AsyncConnection, user: int) -> set[int]:
    """The channels whose battles erasing a player would change."""
    return set(await connection.scalars(select(battles.c.channel_id).where(_touched(user))))


async def erase_player(connection: AsyncConnection, user: int) -> None:
    """Erase a player from every server.

    Their unfinished battles go. Finished ones stay, nameless, as their opponents' history.
    """
    played, touched = _played(user), _touched(user)
    await _forget_captors(connection, user)
    for statement in (
        delete(battles).where(battles.c.id.in_(played), battles.c.open_channel_id.is_not(None)),
        update(battles).where(touched).values(panel_record=""),
        # A reason or an added fighter's name can be either player's words about either gang.
        update(entries).where(entries.c.battle_id.in_(played)).values(reason=None, new_name=None),
        update(entries).where(entries.c.user_id == user).values(user_id=None, reason=None),
        update(seats).where(seats.c.user_id == user).values(user_id=None, names=None),
        delete(gangs).where(gangs.c.user_id == user),
        delete(drafts).where(drafts.c.user_id == user),
    ):
        await connection.execute(statement)


async def _forget_captors(connection: AsyncConnection, user: int) -> None:
    """A captive's sheet names the gang that holds them."""
    theirs = seats.alias()
    query = (
        select(theirs.c.names, *SAVED_COLUMNS)
        .select_from(theirs)
        .join(seats, seats.c.battle_id == theirs.c.battle_id)
        .join(gangs, gangs.c.id == seats.c.gang_id)
        .where(theirs.c.user_id == user, theirs.c.names.is_not(None), gangs.c.user_id != user)
    )
    captors: dict[SavedGang, set[str]] = {}
    for names, *rival in await connection.execute(query):
        captors.setdefault(SavedGang(*rival), set()).add(Lineup.model_validate_json(names).gang)
    for saved, erased in captors.items():
        fighters = tuple(
            each.model_copy(update={"captor": None}) if each.captor in erased else each
            for each in saved.gang.fighters
        )
        if fighters != saved.gang.fighters:
            await update_gang(
                connection, saved, saved.gang.model_copy(update={"fighters": fighters})
            )


async def erase_left_servers(
    connection: AsyncConnection, present: Collection[int], now: int, grace: int
) -> set[int]:
    """Note which servers the bot has left, and erase those that it left `grace` seconds ago.

    Returns the channels whose battles were erased.
    """
    left_at = dict((await connection.execute(select(servers.c.id, servers.c.left_at))).all())
    holding_data = union(*(select(table.c.server_id) for table in (gangs, drafts, battles)))
    channels: set[int] = set()
    for server in left_at.keys() | set(await connection.scalars(holding_data)):
        this_server = update(servers).where(servers.c.id == server)
        since = left_at.get(server)
        if server in present:
            if since is not None:
                await connection.execute(this_server.values(left_at=None))
        elif server not in left_at:
            await connection.execute(insert(servers).values(id=server, settings="{}", left_at=now))
        elif since is None:
            await connection.execute(this_server.values(left_at=now))
        elif now - since >= grace:
            held = select(battles.c.channel_id).where(battles.c.server_id == server)
            channels.update(await connection.scalars(held))
            for table in (battles, gangs, drafts):
                await connection.execute(delete(table).where(table.c.server_id == server))
            await connection.execute(delete(servers).where(servers.c.id == server))
    return channels

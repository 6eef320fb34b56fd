"""A server's typed weapons, and the weapons that a battle's fighters carry."""

from sqlalchemy import ColumnElement, func, select, update
from sqlalchemy.dialects.sqlite import insert
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.records.battles import Lineup
from bot.records.weapons import KnownWeapon
from bot.storage.tables import seats, weapons
from rules.engine.state import Seat
from rules.names import name_key
from rules.weapons import Weapon


async def weapons_of(connection: AsyncConnection, server: int) -> list[KnownWeapon]:
    query = select(weapons.c.id, weapons.c.name).filter_by(server_id=server)
    rows = await connection.execute(query.order_by(weapons.c.name_key))
    return [KnownWeapon(*row) for row in rows]


async def count_others(connection: AsyncConnection, server: int, weapon: Weapon) -> int:
    is_other = weapons.c.name_key != name_key(weapon.name)
    query = select(func.count()).where(weapons.c.server_id == server, is_other)
    return await connection.scalar(query) or 0


async def load_weapon(connection: AsyncConnection, server: int, which: int | str) -> Weapon | None:
    """By its id or its name."""
    is_it: ColumnElement[bool] = (
        weapons.c.id == which if isinstance(which, int) else weapons.c.name_key == name_key(which)
    )
    body = await connection.scalar(select(weapons.c.body).filter_by(server_id=server).where(is_it))
    return Weapon.model_validate_json(body) if body else None


async def save_weapon(connection: AsyncConnection, server: int, weapon: Weapon) -> None:
    """In place of any of its name."""
    values = {"name": weapon.name, "body": weapon.model_dump_json(exclude_defaults=True)}
    new = insert(weapons).values(server_id=server, name_key=name_key(weapon.name), **values)
    await connection.execute(new.on_conflict_do_update(["server_id", "name_key"], set_=values))


async def save_lineup(connection: AsyncConnection, battle: int, seat: Seat, names: Lineup) -> None:
    this_seat = update(seats).filter_by(battle_id=battle, seat=seat)
    await connection.execute(this_seat.values(names=names.model_dump_json()))

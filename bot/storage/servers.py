"""Loading and saving a server's row, which holds its settings."""

from sqlalchemy import bindparam, select
from sqlalchemy.dialects.sqlite import insert
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.records.servers import ServerSettings
from bot.storage.tables import servers

_SETTINGS = select(servers.c.settings).where(servers.c.id == bindparam("server"))


async def load_settings(connection: AsyncConnection, server: int) -> ServerSettings:
    stored = await connection.scalar(_SETTINGS, {"server": server})
    return ServerSettings.model_validate_json(stored or "{}")


async def save_settings(connection: AsyncConnection, server: int, settings: ServerSettings) -> None:
    await set_columns(connection, server, settings=settings.model_dump_json())


async def set_columns(connection: AsyncConnection, server: int, **columns: object) -> None:
    """A server has no row until something is first stored about it."""
    new = insert(servers).values({"id": server, "settings": "{}"} | columns)
    await connection.execute(new.on_conflict_do_update(index_elements=["id"], set_=columns))

"""Loading and saving a server's settings."""

from sqlalchemy import bindparam, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.records.servers import ServerSettings
from bot.storage.tables import servers

_SETTINGS = select(servers.c.settings).where(servers.c.id == bindparam("server"))


async def load_settings(connection: AsyncConnection, server: int) -> ServerSettings:
    stored = await connection.scalar(_SETTINGS, {"server": server})
    return ServerSettings.model_validate_json(stored or "{}")


async def save_settings(connection: AsyncConnection, server: int, settings: ServerSettings) -> None:
    stored = settings.model_dump_json()
    change = update(servers).where(servers.c.id == server).values(settings=stored)
    if not (await connection.execute(change)).rowcount:
        await connection.execute(insert(servers).values(id=server, settings=stored))

"""Games played without the referee, from when they are reported until they are answered."""

from sqlalchemy import delete, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.records.results import ReportedGame
from bot.storage.tables import reported_games


async def insert_game(connection: AsyncConnection, reporter: int, game: ReportedGame) -> int:
    gang, rival = (side.gang for side in game.sides)
    new = insert(reported_games).values(
        user_id=reporter, gang_id=gang, rival_id=rival, body=game.model_dump_json()
    )
    return int((await connection.execute(new.returning(reported_games.c.id))).scalar_one())


async def delete_between(connection: AsyncConnection, game: ReportedGame) -> bool:
    """Delete whatever waits between this game's gangs. False if nothing did."""
    pair = [side.gang for side in game.sides]
    between = reported_games.c.gang_id.in_(pair) & reported_games.c.rival_id.in_(pair)
    return bool((await connection.execute(delete(reported_games).where(between))).rowcount)


async def load_game(connection: AsyncConnection, game: int) -> tuple[int, ReportedGame] | None:
    """With the user who reported it."""
    query = select(reported_games).where(reported_games.c.id == game)
    row = (await connection.execute(query)).first()
    return (row.user_id, ReportedGame.model_validate_json(row.body)) if row else None

"""Loading and saving each gang's post-battle sequence."""

from itertools import takewhile

from sqlalchemy import select
from sqlalchemy.dialects.sqlite import insert
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.records.gangs import LedgerLine
from bot.records.post_battle import CAUSES, Sequence
from bot.storage.tables import ledger, sequences
from rules.gangs import Gang


async def load_sequence(connection: AsyncConnection, gang: int) -> Sequence | None:
    body = await connection.scalar(select(sequences.c.body).where(sequences.c.gang_id == gang))
    return Sequence.model_validate_json(body) if body else None


async def save_sequence(connection: AsyncConnection, gang: int, sequence: Sequence) -> None:
    body = {"body": sequence.model_dump_json()}
    new = insert(sequences).values(gang_id=gang, **body)
    await connection.execute(new.on_conflict_do_update(index_elements=["gang_id"], set_=body))


async def follow_roster(
    connection: AsyncConnection, gang: int, roster: Gang, renamed: tuple[str, str] | None
) -> None:
    if sequence := await load_sequence(connection, gang):
        progress = sequence.progress.following(roster, renamed)
        if progress != sequence.progress:
            sequence.progress = progress
            await save_sequence(connection, gang, sequence)


async def steps_after(connection: AsyncConnection, gang: int, battle: int) -> list[LedgerLine]:
    """The steps and deals in a gang's history between this battle and its next."""
    mine = ledger.c.gang_id == gang
    paid = select(ledger.c.id).where(mine, ledger.c.battle_id == battle).order_by(ledger.c.id)
    is_later = ledger.c.id > paid.limit(1).correlate(None).scalar_subquery()
    later = select(ledger.c.body).where(mine, is_later).order_by(ledger.c.id)
    lines = map(LedgerLine.model_validate_json, await connection.scalars(later))
    return [each for each in takewhile(lambda line: not line.result, lines) if each.cause in CAUSES]

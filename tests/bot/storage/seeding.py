"""Gangs and results put straight into a database, for tests that need many."""

from bot.records.gangs import LedgerLine, Owner
from bot.storage import gangs
from rules.engine.outcome import Account
from rules.gangs import Gang


async def found(connection, server, names):
    """Each gang has a player of its own."""
    return [
        await gangs.insert_gang(connection, Owner(server, user), Gang(name=name, credits=0))
        for user, name in enumerate(names, 1)
    ]


async def play(connection, pair, at=0):
    """The first gang wins."""
    nothing = Account(0, (), 0)
    for saved, rival, result in zip(pair, pair[::-1], ("won", "lost"), strict=True):
        line = LedgerLine(cause="Pit fight", result=result, credits=nothing, reputation=nothing)
        await gangs.record(connection, saved.id, at, line, rival=rival.id)

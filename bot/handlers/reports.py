"""The battle report."""

import asyncio
from collections.abc import Sequence

from bot import requests
from bot.call import Call
from bot.display.message import Message, Reply
from bot.display.report import markdown
from bot.report import Report
from bot.sitting import Sitting, happenings
from bot.storage import battles
from bot.storage.battles import StoredBattle, StoredEntry
from rules.refusal import Refusal


async def send_report(call: Call, request: requests.SendReport) -> Reply:
    """For the battle that the button names, which may be an old one, or else the latest here."""
    async with call.database.read() as connection:
        stored = await battles.load_battle(
            connection, channel=call.channel, battle=call.battle or None
        )
        entries = await battles.load_entries(connection, stored.id) if stored else []
    if not stored or not entries or stored.server != call.owner.server:
        raise Refusal("There is no battle here to report on.")
    files = await asyncio.to_thread(_write, stored, entries)
    return Message("The battle report, and the log with every roll.", files=files)


def _write(stored: StoredBattle, entries: Sequence[StoredEntry]) -> list[tuple[str, bytes]]:
    sitting = Sitting.resume(stored, entries)
    view = sitting.view()
    lineups = [player.names for player in stored.players]
    report = Report.of(
        [each.entry for each in entries],
        sitting.dice,
        view.names,
        lineups,
        closed=view.battle.closed,
    )
    return [
        ("battle.md", markdown(view, happenings(entries), sitting.dice).encode()),
        ("battle.json", report.model_dump_json(indent=1).encode()),
    ]

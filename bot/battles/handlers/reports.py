"""Looking back on a battle: its rewards and its report."""

import asyncio
from collections.abc import Sequence

from bot.battles import requests
from bot.battles.display.report import markdown
from bot.battles.display.rewards import expected_rewards, final_rewards
from bot.battles.live_battle import Sitting, happenings
from bot.battles.report_file import Report
from bot.chat.context import Call
from bot.chat.message import Message, Reply
from bot.storage import battles
from bot.storage.battles import StoredBattle, StoredEntry
from rules.engine.actions import require_begun
from rules.refusal import Refusal


async def _load(call: Call) -> tuple[StoredBattle, list[StoredEntry]]:
    """The battle that a button names, which may be an old one, or else the last played here."""
    async with call.database.read() as connection:
        battle = call.battle or await battles.last_accepted(connection, call.channel)
        stored = await battles.load_battle(connection, battle=battle) if battle else None
        if not stored or stored.server != call.owner.server:
            raise Refusal("There is no battle here yet. Begin one with /looters or /riches start.")
        return stored, await battles.load_entries(connection, stored.id)


async def show_rewards(call: Call, request: requests.ShowRewards) -> Reply:
    latest = await call.referee.look(call.channel)
    if not isinstance(latest, Sitting):
        latest = Sitting.resume(*await _load(call))
    view = call.sit_at(latest).view()
    if view.battle.outcome:
        return final_rewards(view, view.battle.outcome)
    if view.battle.closed:
        raise Refusal("The last battle here was abandoned, so it paid nothing.")
    require_begun(view.battle)
    return expected_rewards(view)


async def send_report(call: Call, request: requests.SendReport) -> Reply:
    stored, entries = await _load(call)
    files = await asyncio.to_thread(_write, stored, entries)
    return Message("The battle report, and the log with every roll.", files=files)


def _write(stored: StoredBattle, entries: Sequence[StoredEntry]) -> list[tuple[str, bytes]]:
    sitting = Sitting.resume(stored, entries)
    view = sitting.view()
    salt = sitting.dice.salt
    log = [each.entry for each in entries]
    report = Report.of(log, view.battle, stored.seeds, salt, view.names)
    return [
        ("battle.md", markdown(view, happenings(entries), stored.seeds).encode()),
        ("battle.json", report.model_dump_json(indent=1).encode()),
    ]

"""Looking back on a battle: its rewards, what it changed, and its report."""

import asyncio
from collections.abc import Sequence

from bot.battles import requests
from bot.battles.amending.display import amendment_lines, as_amended
from bot.battles.context import BattleContext
from bot.battles.display.manager_list import manager_list
from bot.battles.display.report import markdown
from bot.battles.display.rewards import expected_rewards, final_rewards
from bot.battles.live_battle import LiveBattle, happenings
from bot.battles.report_file import Report
from bot.chat.message import Message, Reply
from bot.gangs import saved_gangs
from bot.gangs.books.handlers import names_in
from bot.gangs.handlers import owned_by
from bot.post_battle import agendas
from bot.records.amendments import Amendment
from bot.records.battles import StoredBattle, StoredEntry
from bot.storage import amendments, battles, sequences
from rules.engine.actions import require_begun
from rules.refusal import Refusal


async def _load(context: BattleContext) -> tuple[StoredBattle, list[StoredEntry]]:
    """The battle that a button names, which may be an old one, or else the last played here."""
    async with context.database.read() as connection:
        battle = context.battle or await battles.last_accepted(connection, context.channel)
        stored = await battles.load_battle(connection, battle=battle) if battle else None
        if not stored or stored.server != context.owner.server:
            raise Refusal("There is no battle here yet. Begin one with /battle start.")
        return stored, await battles.load_entries(connection, stored.id)


async def _amendments(context: BattleContext, stored: StoredBattle) -> list[Amendment]:
    async with context.database.read() as connection:
        return await amendments.of_battle(connection, stored.id)


async def show_rewards(context: BattleContext, request: requests.ShowRewards) -> Reply:
    latest = await context.referee.look(context.channel)
    if not isinstance(latest, LiveBattle):
        latest = LiveBattle.resume(*await _load(context))
    view = context.enter(latest).view()
    if outcome := view.battle.outcome:
        made = await _amendments(context, latest.stored)
        names = await names_in(context, [each.row for each in made])
        amended = as_amended(outcome, latest.stored, made)
        async with context.database.read() as connection:
            left_to_do = await agendas.after(connection, latest.stored)
        return final_rewards(view, outcome, left_to_do, amended, amendment_lines(made, names))
    if view.battle.closed:
        raise Refusal("The last battle here was abandoned, so it paid nothing.")
    require_begun(view.battle)
    return expected_rewards(view)


async def show_manager_list(context: BattleContext, request: requests.ShowManagerList) -> Reply:
    live = await asyncio.to_thread(LiveBattle.resume, *await _load(context))
    view, owned = live.view(), await owned_by(context)
    for seat in live.seats_of(context.user):
        saved = saved_gangs.numbered(owned, live.stored.players[seat].gang_id)
        if saved and view.battle.outcome:
            async with context.database.read() as connection:
                steps = await sequences.steps_after(connection, saved.id, live.stored.id)
            made = await _amendments(context, live.stored)
            outcome = as_amended(view.battle.outcome, live.stored, made)
            return manager_list(view, outcome.gangs[seat], saved.gang, steps)
    raise Refusal("No gang of yours was in this battle. The rewards above show what it paid.")


async def send_report(context: BattleContext, request: requests.SendReport) -> Reply:
    stored, entries = await _load(context)
    files = await asyncio.to_thread(_write, stored, entries)
    text = "The battle report, and the log with every roll."
    if await _amendments(context, stored):
        text += " They show it as played. An arbitrator has since amended it: see /gang history."
    return Message(text, files=files)


def _write(stored: StoredBattle, entries: Sequence[StoredEntry]) -> list[tuple[str, bytes]]:
    live = LiveBattle.resume(stored, entries)
    view = live.view()
    salt = live.dice.salt
    log = [each.entry for each in entries]
    report = Report.of(log, view.battle, stored.seeds, salt, view.names)
    return [
        ("battle.md", markdown(view, happenings(entries), stored.seeds).encode()),
        ("battle.json", report.model_dump_json(indent=1).encode()),
    ]

"""Carrying a battle's rewards into the saved gangs."""

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.battles.live_battle import LiveBattle
from bot.gangs import saved_gangs
from bot.gangs.ledger_lines import fighter_changes
from bot.post_battle import agendas
from bot.records.gangs import Cause, LedgerLine, Owner, Result
from bot.storage import gangs
from rules.campaign.carrying_over import after_battle, cards_of_the_injured
from rules.engine.state import SEATS, Battle, other


async def pay(connection: AsyncConnection, live: LiveBattle, battle: Battle, at: int) -> None:
    """Call it in the transaction that closes the battle, so that it happens exactly once."""
    stored, outcome = live.stored, battle.outcome
    for seat in SEATS:
        player, rival = stored.players[seat], stored.players[other(seat)]
        if outcome is None or player.gang_id is None or player.user is None:
            continue  # abandoned, a practice battle, a friendly, or a forgotten player
        earned = outcome.gangs[seat]
        saved = await saved_gangs.fetch(
            connection, Owner(stored.server, player.user), player.gang_id
        )
        if saved.gang.credits != earned.credits.before:
            stated = saved.gang.model_copy(update={"credits": earned.credits.before})
            cause = Cause(saved_gangs.STASH_STATED, None, at)
            await saved_gangs.log_changes(connection, saved, saved.gang, stated, cause)

        gang = after_battle(saved.gang, battle, earned, live.names.plain_fighters, rival.names.gang)
        result: Result = (
            "drawn" if outcome.winner is None else "won" if outcome.winner == seat else "lost"
        )
        paid = await gangs.update_gang(connection, saved, gang)
        await agendas.hand_over_captives(connection, paid, rival.gang_id, battle, earned)
        await agendas.open_sequence(connection, paid, stored.id, battle.edition.name, at)
        line = LedgerLine(
            cause=battle.scenario.name,
            result=result,
            credits=earned.credits,
            reputation=earned.reputation,
            fighters=tuple(fighter_changes(saved.gang, gang)),
            cards=cards_of_the_injured(saved.gang, earned),
        )
        await gangs.record(connection, saved.id, at, line, battle=stored.id, rival=rival.gang_id)

"""/battle amend."""

from typing import TypeAlias

from discord import app_commands

from bot.battles.amending.options import GameOption, WinnerOption
from bot.battles.amending.requests import Adjustment, Amend
from bot.chat.commands import dispatched
from bot.chat.context import Context
from bot.gangs.options import ReasonOption
from rules.engine.actions import Request
from rules.gangs import MAX_AMOUNT

Change: TypeAlias = app_commands.Range[int, -MAX_AMOUNT, MAX_AMOUNT]


@app_commands.command()
@dispatched
async def amend(
    context: Context,
    battle: GameOption,
    reason: ReasonOption,
    winner: WinnerOption = None,
    first_credits: Change = 0,
    first_reputation: Change = 0,
    second_credits: Change = 0,
    second_reputation: Change = 0,
) -> Request:
    """As an arbitrator, change a closed battle's winner or rewards, in public

    Args:
        battle: Which
        reason: Why
        winner: Who won. It changes no reward by itself
        first_credits: To add for the gang that `battle` names first. A minus takes away
        first_reputation: To add for the gang that `battle` names first. A minus takes away
        second_credits: To add for the gang that `battle` names second. A minus takes away
        second_reputation: To add for the gang that `battle` names second. A minus takes away
    """
    adjustments = (
        Adjustment(first_credits, first_reputation),
        Adjustment(second_credits, second_reputation),
    )
    return Amend(game=battle.number, reason=reason, winner=winner, adjustments=adjustments)

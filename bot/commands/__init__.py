"""Slash commands. Each reads its options and makes one call."""

from typing import Any

from discord import app_commands

from bot.commands import battle, caskets, fighters, gangs, general, scenarios, tactics


def top_level() -> list[app_commands.Command[Any, ..., Any] | app_commands.Group]:
    return [
        scenarios.looters,
        scenarios.riches,
        scenarios.horrors,
        caskets.claim,
        caskets.casket,
        fighters.fighter,
        tactics.tactics,
        battle.rewards,
        battle.battle,
        general.roll,
        gangs.gang,
        general.standings,
        general.help_,
        general.settings,
        general.forget_me,
    ]

"""Slash commands. Each reads its options and makes one call."""

from typing import Any

from discord import app_commands

from bot.battles.commands import battle, caskets, fighters, scenarios, tactics
from bot.gangs import commands as gangs
from bot.server import commands as server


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
        server.roll,
        gangs.gang,
        server.standings,
        server.help_,
        server.settings,
        server.forget_me,
    ]

"""/battles and /battle later."""

from discord import app_commands

from bot.battles.commands.battle import battle
from bot.battles.requests import AskWhen
from bot.chat.commands import dispatched
from bot.chat.context import Context
from bot.waiting.requests import ShowBattles
from rules.engine.actions import Request


@app_commands.command()
@dispatched
async def battles(context: Context) -> Request:
    """This server's open battles and challenges, and whom each is waiting for"""
    return ShowBattles()


@battle.command()
@dispatched
async def later(context: Context) -> Request:
    """Say when you will play on. No reminder comes before then"""
    return AskWhen()

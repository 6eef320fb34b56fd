"""The commands for the time between games, and what each of their requests does."""

from bot.battles.context import BattleContext
from bot.battles.requests import AskWhen
from bot.chat.commands import Command
from bot.chat.dispatch import Handlers
from bot.waiting import commands, handlers, requests

COMMANDS: list[Command] = [commands.battles]

HANDLERS: Handlers[BattleContext] = {
    requests.ShowBattles: handlers.show_battles,
    AskWhen: handlers.ask_when,
    requests.PlayOn: handlers.play_on,
}

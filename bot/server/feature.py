"""The commands that belong to no battle or gang, and what each of their requests does."""

from bot.battles.context import BattleContext
from bot.chat.commands import Command
from bot.chat.dispatch import Handlers
from bot.server import commands, forgetting, handlers, requests, rolling

COMMANDS: list[Command] = [
    commands.roll,
    commands.help_,
    commands.settings,
    commands.forget_me,
]

HANDLERS: Handlers[BattleContext] = {
    requests.Roll: rolling.roll,
    requests.ShowHelp: handlers.show_help,
    requests.ChangeSettings: handlers.settings,
    requests.ForgetMe: forgetting.forget_me,
}

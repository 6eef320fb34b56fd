"""The commands that belong to no battle or gang, and what each of their requests does."""

from bot.battles.context import BattleContext
from bot.chat.commands import Command
from bot.chat.dispatch import Handlers
from bot.server import commands, forgetting, helping, requests, rolling, settings

COMMANDS: list[Command] = [
    commands.roll,
    commands.help_,
    commands.settings,
    commands.forget_me,
]

HANDLERS: Handlers[BattleContext] = {
    requests.Roll: rolling.roll,
    requests.ShowHelp: helping.show_help,
    requests.ChangeSettings: settings.show_or_change,
    requests.ForgetMe: forgetting.forget_me,
}

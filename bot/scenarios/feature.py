"""The commands for a server's scenarios, and what each of their requests does."""

from bot.chat.commands import Command
from bot.chat.context import Context
from bot.chat.dispatch import Handlers
from bot.scenarios import browsing, commands, editing, requests

COMMANDS: list[Command] = [commands.group]

HANDLERS: Handlers[Context] = {
    requests.ListScenarios: browsing.list_scenarios,
    requests.ShowScenario: browsing.show,
    requests.ExportScenario: browsing.export,
    requests.ImportScenario: editing.preview,
    requests.ShowDraft: editing.show_draft,
    requests.SaveScenario: editing.save,
    requests.DeleteScenario: editing.delete,
}

"""The commands of saved gangs, and what each of their requests does."""

from bot.chat.commands import Command
from bot.chat.context import Context
from bot.chat.dispatch import Handlers
from bot.gangs import commands, fighter_handlers, handlers, requests
from bot.gangs.books import handlers as books
from bot.gangs.importing.commands import import_message

COMMANDS: list[Command] = [commands.gang, import_message]

HANDLERS: Handlers[Context] = {
    requests.CreateGang: handlers.create,
    requests.ListGangs: handlers.list_gangs,
    requests.ChooseGang: handlers.choose,
    requests.ShowGang: handlers.show,
    requests.ExportGang: handlers.export,
    requests.AskGang: handlers.ask,
    requests.EditGang: handlers.edit,
    requests.DeleteGang: handlers.delete,
    requests.ShowHistory: books.history,
    requests.ChangeCredits: books.change_credits,
    requests.LogRuling: books.log_ruling,
    requests.AddRosterFighter: fighter_handlers.add_fighter,
    requests.ShowRosterFighter: fighter_handlers.show_fighter,
    requests.AskRosterFighter: fighter_handlers.ask_fighter,
    requests.EditRosterFighter: fighter_handlers.edit_fighter,
    requests.RemoveRosterFighter: fighter_handlers.remove_fighter,
    requests.ShowInjuries: fighter_handlers.show_injuries,
    requests.AddInjury: fighter_handlers.add_injury,
    requests.RemoveInjury: fighter_handlers.remove_injury,
}

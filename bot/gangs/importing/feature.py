"""What each request of an import does. Its command belongs to the /gang group."""

from bot.chat.context import Context
from bot.chat.dispatch import Handlers
from bot.gangs.importing import handlers, requests
from bot.gangs.requests import AskFighters

HANDLERS: Handlers[Context] = {
    AskFighters: handlers.ask_fighters,
    requests.ImportFile: handlers.import_file,
    requests.AskPaste: handlers.ask_paste,
    requests.Paste: handlers.paste,
    requests.PasteFighters: handlers.paste_fighters,
    requests.ShowImport: handlers.show,
    requests.AskBattles: handlers.ask_battles,
    requests.SetBattles: handlers.set_battles,
    requests.AskImportName: handlers.ask_name,
    requests.SetImportName: handlers.set_name,
    requests.AskRoles: handlers.ask_roles,
    requests.SetRoles: handlers.set_roles,
    requests.SetRetiring: handlers.set_retiring,
    requests.SaveImport: handlers.save,
}

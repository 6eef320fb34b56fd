"""What each request of an import does. Its command belongs to the /gang group."""

from bot.chat.context import Context
from bot.chat.dispatch import Handlers
from bot.gangs.importing import handlers, paste_handlers, requests
from bot.gangs.requests import AskFighters

HANDLERS: Handlers[Context] = {
    AskFighters: paste_handlers.ask_fighters,
    requests.ImportFile: handlers.import_file,
    requests.AskPaste: paste_handlers.ask_paste,
    requests.Paste: paste_handlers.paste,
    requests.PasteFighters: paste_handlers.paste_fighters,
    requests.AskRest: paste_handlers.ask_rest,
    requests.PasteRest: paste_handlers.paste_rest,
    requests.ShowImport: handlers.show,
    requests.AskBattles: handlers.ask_battles,
    requests.SetBattles: handlers.set_battles,
    requests.AskImportName: handlers.ask_name,
    requests.SetImportName: handlers.set_name,
    requests.AskRoles: handlers.ask_roles,
    requests.SetRoles: handlers.set_roles,
    requests.SetRetiring: handlers.set_retiring,
    requests.SetDead: handlers.set_dead,
    requests.SaveImport: handlers.save,
}

"""Every feature's commands and handlers, collected."""

from bot.battles import feature as battles
from bot.battles.context import BattleContext
from bot.chat.dispatch import Handlers
from bot.gangs import feature as gangs
from bot.gangs.importing import feature as importing
from bot.post_battle import feature as post_battle
from bot.results import feature as results
from bot.scenarios import feature as scenarios
from bot.server import feature as server
from bot.waiting import feature as waiting

COMMANDS = [
    *battles.COMMANDS,
    *scenarios.COMMANDS,
    *gangs.COMMANDS,
    *waiting.COMMANDS,
    *results.COMMANDS,
    *server.COMMANDS,
]

HANDLERS: Handlers[BattleContext] = {
    **battles.HANDLERS,
    **post_battle.HANDLERS,
    **scenarios.HANDLERS,
    **gangs.HANDLERS,
    **importing.HANDLERS,
    **waiting.HANDLERS,
    **results.HANDLERS,
    **server.HANDLERS,
}

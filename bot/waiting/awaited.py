"""Whom a channel's battle or challenge is waiting for."""

from bot.battles.display.panel import waiting
from bot.battles.handlers.challenges import shown_gangs
from bot.battles.live_battle import LiveBattle
from bot.battles.referee import Latest
from bot.records.battles import StoredBattle
from bot.records.gangs import Owner
from bot.records.waits import Awaited
from bot.storage.database import Database
from rules.engine.state import SEATS


def still_open(latest: Latest, battle: int) -> StoredBattle | None:
    """The channel's latest, if it is open and is this battle. 0 stands for any."""
    if isinstance(latest, LiveBattle):
        latest = None if latest.log.battle.closed else latest.stored
    return latest if latest and battle in (0, latest.id) else None


async def awaited(database: Database, latest: Latest, battle: int) -> Awaited | None:
    """None if the battle has closed."""
    if (stored := still_open(latest, battle)) is None:
        return None
    if isinstance(latest, LiveBattle):
        return _in_battle(latest)
    return await _in_challenge(database, stored)


def _in_battle(live: LiveBattle) -> Awaited:
    view = live.view()
    seats = {move.seat for move in waiting(view)}
    everyone = None in seats or None in view.users  # a forgotten player's opponent acts for both
    users = dict.fromkeys(view.users[seat] for seat in SEATS if everyone or seat in seats)
    purpose = "to answer a proposal" if view.pending else "to play on"
    return Awaited(view.battle.scenario.name, view.users, tuple(filter(None, users)), purpose)


async def _in_challenge(database: Database, battle: StoredBattle) -> Awaited:
    challenger, invited = players = tuple(player.user for player in battle.players)
    async with database.read() as connection:
        gang = (await shown_gangs(connection, battle)).get(Owner(battle.server, challenger or 0))
    if gang is None:
        user, purpose = challenger, "to withdraw the challenge, whose gang is deleted"
    elif gang.offer and not battle.terms.friendly:
        user, purpose = challenger, "to state a Stash for the challenge"
    else:
        user, purpose = invited, "to answer the challenge"
    scenario, users = battle.terms.read_scenario().name, (user,) if user else ()
    return Awaited(scenario, players, users, purpose, to_all_comers=invited is None)

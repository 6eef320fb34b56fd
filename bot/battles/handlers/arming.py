"""Giving a fighter a weapon, or a profile for one, in the middle of a battle."""

from dataclasses import replace

from bot.battles.context import BattleContext
from bot.records.weapons import KnownWeapon
from bot.storage import weapons
from rules.engine.state import seat_of
from rules.gangs import MAX_FIGHTERS, MAX_LISTED
from rules.kit.kits import Kit
from rules.refusal import Refusal
from rules.weapons import Weapon

MOST_KNOWN = 500
"""Typed weapons on one server. Any more last for their battle only."""


async def known_weapon(context: BattleContext, which: int | str) -> Weapon | None:
    async with context.database.read() as connection:
        return await weapons.load_weapon(connection, context.owner.server, which)


async def offered_weapons(context: BattleContext, kit: Kit) -> list[KnownWeapon]:
    """The server's, for a fighter whose card lists none."""
    if kit.weapons:
        return []
    async with context.database.read() as connection:
        return await weapons.weapons_of(connection, context.owner.server)


async def equip(context: BattleContext, fighter: int, weapon: Weapon, *, teach: bool) -> int:
    """Returns the number of its first profile. With `teach`, the whole server learns it."""
    server, seat = context.owner.server, seat_of(fighter)
    async with context.referee.hold(context.channel) as latest:
        live = context.enter(latest)
        kit = live.names.kit(fighter).carrying(weapon)
        if len(kit.weapons) > MAX_LISTED:
            raise Refusal("A fighter can carry at most {most} weapons.", most=MAX_LISTED)
        players = list(live.stored.players)
        kits = players[seat].names.kits | {fighter % MAX_FIGHTERS: kit}
        lineup = players[seat].names.model_copy(update={"kits": kits})
        async with context.transaction() as connection:
            await weapons.save_lineup(connection, live.stored.id, seat, lineup)
            if teach and await weapons.count_others(connection, server, weapon) < MOST_KNOWN:
                await weapons.save_weapon(connection, server, weapon)
        players[seat] = replace(players[seat], names=lineup)
        live.stored.players = tuple(players)
        live.names = live.names.with_lineups(player.names for player in players)
    return kit.number_of(weapon.name) or 0

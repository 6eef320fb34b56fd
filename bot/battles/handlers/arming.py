"""Giving a fighter a weapon, or a profile for one, in the middle of a battle."""

from dataclasses import replace

from bot.battles.context import BattleContext
from bot.battles.display.attacks.choosing import EXAMPLE
from bot.storage import weapons
from rules.engine.state import seat_of
from rules.gangs import MAX_FIGHTERS, MAX_LISTED
from rules.names import name_key, one_line
from rules.refusal import Refusal
from rules.weapons import MAX_PROFILES, Profile, Weapon, read_profile

MOST_KNOWN = 500
"""Typed weapons on one server."""


def read_weapon(typed: str, name: str = "") -> Weapon:
    """A profile a line. Unless the weapon has a `name` already, the first line begins with it."""
    lines = list(filter(None, map(one_line, typed.splitlines())))
    if not 1 <= len(lines) <= MAX_PROFILES:
        raise Refusal("Give from 1 to {most} profiles, a line each.", most=MAX_PROFILES)
    first, *rest = map(_read_profile, lines)
    name = name or first.name or ""
    if not name:
        raise Refusal("Begin with the weapon's name, as in: autogun {example}", example=EXAMPLE)
    if name_key(first.name or name) == name_key(name):
        first = first.model_copy(update={"name": None})
    return Weapon(name=name, profiles=(first, *rest))


def _read_profile(line: str) -> Profile:
    try:
        profile = read_profile(line)
    except ValueError:
        raise Refusal("A part of that profile is too long. Type it as the card has it.") from None
    if profile is None:
        raise Refusal(
            "I cannot read “{line}” as a profile. Give its eight values, with a dash for none, "
            "and then any traits, as in: autogun {example}",
            line=line[:100],
            example=EXAMPLE,
        )
    return profile.model_copy(update={"name": (profile.name or "").strip("- ") or None})


async def known_weapon(context: BattleContext, which: int | str) -> Weapon | None:
    async with context.database.read() as connection:
        return await weapons.load_weapon(connection, context.owner.server, which)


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
            if teach:
                await weapons.save_weapon(connection, server, weapon)
                if await weapons.count_weapons(connection, server) > MOST_KNOWN:
                    raise Refusal("A server can keep {most} typed weapons.", most=MOST_KNOWN)
        players[seat] = replace(players[seat], names=lineup)
        live.stored.players = tuple(players)
        live.names = live.names.with_lineups(player.names for player in players)
    return kit.number_of(weapon.name) or 0

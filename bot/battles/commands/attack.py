"""/attack and /hit."""

from collections.abc import Iterable
from typing import Annotated, Literal

from discord import app_commands

from bot.battles.attack_requests import Aim, Fire, How, LoneHit, TakeWeapon, Way
from bot.battles.commands.fighter_options import can_be_hit, candidate, enemies, fighters
from bot.battles.context import BattleContext
from bot.battles.handlers.arming import offered_weapons
from bot.battles.plans import for_close_combat, spell_ways
from bot.chat.autocomplete import Autocomplete
from bot.chat.commands import dispatched
from bot.chat.matching import Candidate, Candidates
from bot.records.weapons import KnownWeapon
from rules.attacks.actions import LARGEST_MODIFIER, possible_targets
from rules.battle.casualties import MAX_INJURY_DICE
from rules.engine.actions import Request
from rules.engine.combat import THE_TARGET
from rules.engine.state import State, seat_of
from rules.gangs import MAX_CHARACTERISTIC
from rules.kit.kits import Kit
from rules.refusal import Refusal

_ATTACKERS = fighters(
    lambda view, fighter: fighter.state is State.STANDING and fighter.seat in view.reader.speaks_for
)
_VICTIMS = fighters(can_be_hit)


async def _targets(context: BattleContext) -> Candidates[int]:
    view, attacker = await context.view(), await _ATTACKERS.peek(context, "attacker")
    own_side = view.reader.seat if attacker is None else seat_of(attacker)
    found = []
    if attacker is not None and THE_TARGET in possible_targets(view.battle, attacker):
        found.append(Candidate(THE_TARGET, view.names.plain_fighter(THE_TARGET)))
    for fighter in view.battle.fighters.values():
        is_enemy = fighter.on_field and fighter.seat != own_side
        found.append(candidate(view, fighter, offered=is_enemy, likely=is_enemy))
    return Candidates("target", found)


async def _kit(context: BattleContext) -> Kit:
    attacker = await _ATTACKERS.peek(context, "attacker")
    return Kit() if attacker is None else (await context.view()).names.kit(attacker)


class _Weapons(Candidates[int | str]):
    """The server's are suggested, but mean nothing short of a whole name: an axe is no chainaxe."""

    def __init__(self, kit: Kit, known: Iterable[KnownWeapon]) -> None:
        super().__init__("weapon", (Candidate(o.number, o.name) for o in kit.options()), str)
        self._known = Candidates("weapon", (Candidate(each.id, each.name) for each in known))

    def suggestions(self, typed: str) -> list[str]:
        return list(dict.fromkeys(super().suggestions(typed) + self._known.suggestions(typed)))


async def _weapons(context: BattleContext) -> Candidates[int | str]:
    """The number of one of the attacker's profiles, or else a name or a profile as text."""
    kit = await _kit(context)
    return _Weapons(kit, await offered_weapons(context, kit))


async def _second_weapons(context: BattleContext) -> Candidates[int]:
    kit = await _kit(context)
    fit = for_close_combat(kit)
    found = (Candidate(o.number, o.name, offered=o in fit) for o in kit.options() if o.number >= 0)
    return Candidates("weapon", found)


@app_commands.command()
@app_commands.rename(reach="range")
@dispatched
async def attack(
    context: BattleContext,
    attacker: Annotated[int, _ATTACKERS],
    target: Annotated[int, Autocomplete(_targets)],
    weapon: Annotated[int | str | None, Autocomplete(_weapons)] = None,
    reach: Literal["short", "long", "close"] | None = None,
    cover: Literal["none", "partial", "full"] = "none",
    modifier: app_commands.Range[int, -LARGEST_MODIFIER, LARGEST_MODIFIER] = 0,
    charging: bool = False,
    second: Annotated[int | None, Autocomplete(_second_weapons)] = None,
    engaged: bool = False,
    prone: bool | None = None,
    firepower: app_commands.Range[int, 1, 9] | None = None,
    others: app_commands.Range[str, 1, 500] = "",
) -> Request:
    """Roll a shot or a fight, from the hit to the Lasting Injury

    Args:
        attacker: Who attacks
        target: Whom
        weapon: One of theirs, or a new one: autogun 8 24 +1 - 3 - 1 4+ Rapid Fire (1)
        reach: Short unless you say. Close is for a Sidearm in close combat
        cover: The target's cover
        modifier: To hit, such as +1 for aiming or an assist, and -1 for interference
        charging: It adds an Attack die
        second: A second weapon in close combat
        engaged: The target of a shot is in close combat
        prone: Whether the target is, if the referee has it wrong
        firepower: Fewer Firepower dice than Rapid Fire allows
        others: Anyone else under a Template or a Blast, with commas between
    """
    at: tuple[int, ...] = (target,)
    if others:
        targets = await _targets(context)
        at += tuple(targets.meant_by(name) for name in others.split(",") if name.strip())
    flags = {Way.CHARGING: charging, Way.ENGAGED: engaged}
    if prone is not None:
        flags[Way.PRONE if prone else Way.STANDING] = True
    ways = spell_ways(reach, "open" if cover == "none" else cover, flags)
    weapons = tuple(each for each in (weapon, second) if isinstance(each, int))
    how = How(weapons, ways, modifier, firepower or 0)
    if weapon is None:
        if how != How() or others:
            raise Refusal("Name the weapon too, or give only the attacker and the target.")
        return Aim(by=attacker, at=at)
    if isinstance(weapon, str):
        return TakeWeapon(by=attacker, at=at, how=how, typed=weapon, roll=True)
    return Fire(by=attacker, at=at, how=how)


@app_commands.command()
@dispatched
async def hit(
    context: BattleContext,
    fighter: Annotated[int, _VICTIMS],
    strength: app_commands.Range[int, 1, MAX_CHARACTERISTIC],
    ap: app_commands.Range[int, -10, 10] = 0,
    damage: app_commands.Range[int, 1, MAX_INJURY_DICE] = 1,
    by: Annotated[int | None, enemies(_VICTIMS)] = None,
) -> Request:
    """Roll a hit that stands alone: a fall, a trap or a stray shot

    Args:
        fighter: Who is hit
        strength: Its Strength
        ap: Its AP, such as -1
        damage: Its Damage
        by: An enemy who is behind it, and earns any XP
    """
    return LoneHit(fighter=fighter, strength=strength, ap=ap, damage=damage, by=by)

"""Options that name a fighter in the battle."""

from collections.abc import Callable

from bot.battles.context import BattleContext
from bot.battles.display.view import View
from bot.chat.autocomplete import Autocomplete
from bot.chat.matching import Candidate, Candidates
from rules.engine.actions import FightersAction
from rules.engine.state import BattleFighter, seat_of
from rules.gangs import Role

Eligible = Callable[[View, BattleFighter], bool]


def can_suffer(kind: type[FightersAction]) -> Eligible:
    return lambda view, fighter: fighter.on_field and view.allows(kind(fighters=(fighter.id,)))


def can_be_hit(view: View, fighter: BattleFighter) -> bool:
    return fighter.on_field and fighter.role is not Role.VEHICLE


def fighters(eligible: Eligible) -> Autocomplete[int]:
    async def candidates(context: BattleContext) -> Candidates[int]:
        view = await context.view()
        found = (
            candidate(view, fighter, offered=eligible(view, fighter), likely=fighter.took_part)
            for fighter in view.battle.fighters.values()
        )
        return Candidates("fighter", found)

    return Autocomplete(candidates)


def enemies(victims: Autocomplete[int]) -> Autocomplete[int]:
    """Those who face whoever the command's `fighter` option names."""

    async def candidates(context: BattleContext) -> Candidates[int]:
        view = await context.view()
        victim = await victims.peek(context, "fighter")
        own_side = None if victim is None else seat_of(victim)
        found = []
        for fighter in view.battle.fighters.values():
            is_enemy = fighter.took_part and fighter.seat != own_side
            found.append(candidate(view, fighter, offered=is_enemy, likely=is_enemy))
        return Candidates("fighter", found)

    return Autocomplete(candidates)


def candidate(view: View, fighter: BattleFighter, *, offered: bool, likely: bool) -> Candidate[int]:
    name, gang = view.names.plain_fighter(fighter.id), view.names.plain_gangs[fighter.seat]
    return Candidate(fighter.id, name, gang, offered, likely)

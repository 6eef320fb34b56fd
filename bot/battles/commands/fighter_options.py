"""Options that name a fighter in the battle."""

from collections.abc import Callable

from bot.battles.display.view import View
from bot.chat.context import Call
from bot.chat.matching import Candidate, Candidates
from bot.chat.picker import Picker
from rules.engine.actions import FightersAction
from rules.engine.state import Model, seat_of

Eligible = Callable[[View, Model], bool]


def can_suffer(kind: type[FightersAction]) -> Eligible:
    return lambda view, model: model.on_field and view.allows(kind(fighters=(model.id,)))


def fighters(eligible: Eligible) -> Picker[int]:
    async def candidates(call: Call) -> Candidates[int]:
        view = await call.view()
        found = (
            _candidate(view, model, offered=eligible(view, model), likely=model.took_part)
            for model in view.battle.models.values()
        )
        return Candidates("fighter", found)

    return Picker(candidates)


def enemies(victims: Picker[int]) -> Picker[int]:
    """Those who face whoever the command's `fighter` option names."""

    async def candidates(call: Call) -> Candidates[int]:
        view = await call.view()
        victim = await victims.peek(call, "fighter")
        own_side = None if victim is None else seat_of(victim)
        found = []
        for model in view.battle.models.values():
            is_enemy = model.took_part and model.seat != own_side
            found.append(_candidate(view, model, offered=is_enemy, likely=is_enemy))
        return Candidates("fighter", found)

    return Picker(candidates)


def _candidate(view: View, model: Model, *, offered: bool, likely: bool) -> Candidate[int]:
    name, gang = view.names.plain_fighter(model.id), view.names.plain_gangs[model.seat]
    return Candidate(model.id, name, gang, offered, likely)

"""Options that name a fighter in the battle: suggested while typing, and read when sent."""

from collections.abc import Callable, Iterable, Iterator

from bot.call import Call
from bot.commands.command import Suggest
from bot.display.text import tagged
from bot.display.view import View
from bot.matching import containing, meant, only
from bot.requests import token
from rules.actions import FightersAction
from rules.battle import Model, seat_of
from rules.gangs import name_key

Eligible = Callable[[View, Model], bool]


def can_suffer(kind: type[FightersAction]) -> Eligible:
    return lambda view, model: model.on_field and view.allows(kind(fighters=(model.id,)))


def _label(view: View, fighter: int) -> str:
    return tagged(view.names.plain_fighter(fighter), view.names.plain_gangs[seat_of(fighter)])


def fighter_suggestions(view: View, typed: str, eligible: Eligible) -> Iterator[tuple[str, str]]:
    named = ((view.names.plain_fighter(model.id), model) for model in view.battle.models.values())
    for _, model in containing(typed, named):
        if eligible(view, model):
            yield _label(view, model.id), token("fighter", model.id)


def fighters(eligible: Eligible) -> Suggest:
    async def suggest(call: Call, typed: str) -> Iterable[tuple[str, str]]:
        return fighter_suggestions(await call.view(), typed, eligible)

    return suggest


def find_fighter(view: View, typed: str, eligible: Eligible, *, seat: int | None = None) -> int:
    """The fighter picked from the suggestions, or meant by a typed name.

    An exact name wins even if the action is illegal for that fighter: then the rules say why,
    where a guess at somebody else could record a casualty that never was.
    """
    models = list(view.battle.models.values())
    for model in models:
        if typed == token("fighter", model.id):
            return model.id
    named = [(view.names.plain_fighter(model.id), model) for model in models]
    found = meant(typed, (pair for pair in named if seat in (None, pair[1].seat))) or meant(
        typed, named
    )
    # Discord sends a suggestion's label if the player touches the option after picking it.
    found = found or [(typed, model) for model in models if typed == _label(view, model.id)]
    exact = bool(found) and found[0][0].casefold() == name_key(typed)
    likely = [m for _, m in found if (m.took_part if exact else eligible(view, m))] or [
        m for _, m in found
    ]
    return only(typed, [(_label(view, model.id), model.id) for model in likely], "fighter")

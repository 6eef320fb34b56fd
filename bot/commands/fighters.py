"""/fighter: what happened to a fighter on the table."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from discord import app_commands

from bot.call import Call
from bot.commands.command import served, suggesting
from bot.commands.picking import can_suffer, fighter_suggestions, fighters, find_fighter
from bot.display.message import Reply
from bot.display.view import View
from bot.handlers.play import play
from rules.actions import FightersAction
from rules.battle import Model, State, other, seat_of
from rules.casualties import (
    MAX_INJURY_DICE,
    Credit,
    FleshWound,
    SeriouslyInjure,
    TakeOut,
    awaits_credit,
)
from rules.fleeing import Flee
from rules.nerve import MAX_FRIENDS, Break, NerveTest, Rally
from rules.recovery import Recover
from rules.refusal import Refusal
from rules.scenarios.looters import Escape

fighter = app_commands.Group(name="fighter", description="Record what happened to a fighter")


def fighter_command(
    name: str, description: str, kind: type[FightersAction]
) -> app_commands.Command[Any, ..., None]:
    """A command that does one thing to one fighter."""

    @app_commands.command(name=name, description=description)
    @app_commands.describe(fighter="Who")
    @app_commands.autocomplete(fighter=suggesting(fighters(can_suffer(kind))))
    @served
    async def command(call: Call, fighter: str) -> Reply | None:
        found = find_fighter(await call.view(), fighter, can_suffer(kind))
        return await play(call, kind(fighters=(found,)))

    return command


def _can_go_out(view: View, model: Model) -> bool:
    return can_suffer(TakeOut)(view, model) or awaits_credit(model)


async def _enemies(call: Call, typed: str) -> Iterable[tuple[str, str]]:
    view, own_side = await call.view(), None
    if victim := call.interaction.namespace.fighter:
        with suppress(Refusal):
            own_side = seat_of(find_fighter(view, victim, _can_go_out))
    return fighter_suggestions(view, typed, lambda _, m: m.took_part and m.seat != own_side)


@fighter.command()
@app_commands.autocomplete(fighter=suggesting(fighters(_can_go_out)), by=suggesting(_enemies))
@served
async def out(
    call: Call,
    fighter: str,
    by: str | None = None,
    injuries: app_commands.Range[int, 1, MAX_INJURY_DICE] = 1,
    d66: int | None = None,
) -> Reply | None:
    """Take a fighter Out of Action and roll the Lasting Injury

    Args:
        fighter: Who. Name one who is already out to credit the enemy afterwards
        by: The enemy who did it, and earns the XP
        injuries: How many Injury dice showed Out of Action. Each rolls a Lasting Injury
        d66: The Lasting Injury roll, if you made it on the table
    """
    view = await call.view()
    victim = find_fighter(view, fighter, _can_go_out)
    enemy = None
    if by:
        enemy = find_fighter(view, by, lambda _, m: m.took_part, seat=other(seat_of(victim)))
    if by and view.battle.models[victim].state is State.OUT and (injuries, d66) == (1, None):
        return await play(call, Credit(fighter=victim, by=enemy))
    return await play(call, TakeOut(fighters=(victim,), by=enemy, injuries=injuries, d66=d66))


def _can_test_nerve(view: View, model: Model) -> bool:
    return model.on_field and view.allows(NerveTest(fighter=model.id))


@fighter.command()
@app_commands.autocomplete(fighter=suggesting(fighters(_can_test_nerve)))
@served
async def nerve(
    call: Call, fighter: str, friends: app_commands.Range[int, 0, MAX_FRIENDS] = 0
) -> Reply | None:
    """Roll a Nerve test

    Args:
        fighter: Who
        friends: Friends within 3" who are neither Broken nor Seriously Injured
    """
    found = find_fighter(await call.view(), fighter, _can_test_nerve)
    return await play(call, NerveTest(fighter=found, friends=friends))


for _command in (
    fighter_command("injured", "A fighter is Seriously Injured", SeriouslyInjure),
    fighter_command("wounded", "A fighter takes a Flesh Wound", FleshWound),
    fighter_command("recovered", "A fighter stands up with a Flesh Wound", Recover),
    fighter_command("broken", "A fighter failed a Nerve test on the table", Break),
    fighter_command("rallied", "A fighter passed a Rally test on the table", Rally),
    fighter_command("fled", "A fighter fled the battlefield", Flee),
    fighter_command("escape", "Looters: an attacker leaves by the escape route", Escape),
):
    fighter.add_command(_command)

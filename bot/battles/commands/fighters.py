"""/fighter: what happened to a fighter on the table."""

from typing import Annotated, Any

from discord import app_commands

from bot.battles.attack_requests import InjuryDice
from bot.battles.commands.fighter_options import can_be_hit, can_suffer, enemies, fighters
from bot.battles.context import BattleContext
from bot.battles.display.view import View
from bot.chat.commands import dispatched
from rules.battle.casualties import (
    MAX_INJURY_DICE,
    Credit,
    FleshWound,
    SeriouslyInjure,
    TakeOut,
    awaits_credit,
)
from rules.battle.fleeing import Flee
from rules.battle.nerve import MAX_FRIENDS, Break, NerveTest, Rally
from rules.battle.recovery import Recover
from rules.engine.actions import FightersAction, Request
from rules.engine.state import BattleFighter, State
from rules.parts.activation import Activate
from rules.parts.leaving import Escape

fighter = app_commands.Group(name="fighter", description="Record what happened to a fighter")


def fighter_command(
    name: str, description: str, kind: type[FightersAction]
) -> app_commands.Command[Any, ..., None]:
    """A command that does one thing to one fighter."""

    @app_commands.command(name=name, description=description)
    @app_commands.describe(fighter="Who")
    @dispatched
    async def command(
        context: BattleContext, fighter: Annotated[int, fighters(can_suffer(kind))]
    ) -> Request:
        return kind(fighters=(fighter,))

    return command


def _can_go_out(view: View, fighter: BattleFighter) -> bool:
    return can_suffer(TakeOut)(view, fighter) or awaits_credit(fighter)


_VICTIMS = fighters(_can_go_out)


@fighter.command()
@dispatched
async def out(
    context: BattleContext,
    fighter: Annotated[int, _VICTIMS],
    by: Annotated[int | None, enemies(_VICTIMS)] = None,
    injuries: app_commands.Range[int, 1, MAX_INJURY_DICE] = 1,
    d66: int | None = None,
) -> Request:
    """Take a fighter Out of Action and roll the Lasting Injury

    Args:
        fighter: Who. Name one who is already out to credit the enemy afterwards
        by: The enemy who did it, and earns the XP
        injuries: How many Injury dice showed Out of Action. Each rolls a Lasting Injury
        d66: The Lasting Injury roll, if you made it on the table
    """
    already_out = (await context.view()).battle.fighters[fighter].state is State.OUT
    if by is not None and already_out and (injuries, d66) == (1, None):
        return Credit(fighter=fighter, by=by)
    return TakeOut(fighters=(fighter,), by=by, injuries=injuries, d66=d66)


def _can_test_nerve(view: View, fighter: BattleFighter) -> bool:
    return fighter.on_field and view.allows(NerveTest(fighter=fighter.id))


@fighter.command()
@dispatched
async def nerve(
    context: BattleContext,
    fighter: Annotated[int, fighters(_can_test_nerve)],
    friends: app_commands.Range[int, 0, MAX_FRIENDS] = 0,
) -> Request:
    """Roll a Nerve test

    Args:
        fighter: Who
        friends: Friends within 3" who are neither Broken nor Seriously Injured
    """
    return NerveTest(fighter=fighter, friends=friends)


_HURT = fighters(can_be_hit)


@fighter.command()
@dispatched
async def injury(
    context: BattleContext,
    fighter: Annotated[int, _HURT],
    dice: app_commands.Range[int, 1, MAX_INJURY_DICE] = 1,
    by: Annotated[int | None, enemies(_HURT)] = None,
) -> Request:
    """Roll Injury dice, and apply them

    Args:
        fighter: Who
        dice: How many
        by: The enemy who did it, and earns any XP
    """
    return InjuryDice(fighter=fighter, dice=dice, by=by)


for _command in (
    fighter_command("injured", "A fighter is Seriously Injured", SeriouslyInjure),
    fighter_command("wounded", "A fighter takes a Flesh Wound", FleshWound),
    fighter_command("recovered", "A fighter stands up with a Flesh Wound", Recover),
    fighter_command("broken", "A fighter failed a Nerve test on the table", Break),
    fighter_command("rallied", "A fighter passed a Rally test on the table", Rally),
    fighter_command("fled", "A fighter fled the battlefield", Flee),
    fighter_command("escape", "A fighter escapes, where the scenario allows it", Escape),
):
    fighter.add_command(_command)


@app_commands.command()
@dispatched
async def horrors(
    context: BattleContext,
    fighter: Annotated[int, fighters(can_suffer(Activate))],
    die: app_commands.Range[int, 1, 6] | None = None,
) -> Request:
    """Forgotten Riches: roll Horrors in the Dark

    Args:
        fighter: Who
        die: The roll, if you made it on the table
    """
    return Activate(fighters=(fighter,), die=die)

"""/battle and /rewards."""

from typing import Annotated

from discord import app_commands

from bot.battles import requests
from bot.battles.amending.commands import amend
from bot.battles.commands.correction_options import RollOption, SubjectOption, ValueOption
from bot.battles.context import BattleContext
from bot.battles.correction_requests import Correct, EnterDice
from bot.battles.display import corrections
from bot.battles.handlers import abandoning
from bot.chat.autocomplete import Autocomplete
from bot.chat.commands import dispatched
from rules.engine.actions import Request
from rules.engine.decide import Undo
from rules.game.ending import EndEarly

battle = app_commands.Group(name="battle", description="The battle in this channel")


@battle.command()
@dispatched
async def status(context: BattleContext) -> Request:
    """Post the panel again"""
    return requests.RepostPanel()


@battle.command()
@dispatched
async def undo(context: BattleContext) -> Request:
    """Take back the last action. Repeating it gives the same dice"""
    return Undo()


@battle.command()
@app_commands.choices(
    what=[app_commands.Choice(name=name, value=name) for name in corrections.KINDS]
)
@dispatched
async def correct(
    context: BattleContext,
    what: str | None = None,
    subject: SubjectOption = None,
    value: ValueOption = None,
    reason: app_commands.Range[str, 1, 200] | None = None,
    lasting: bool = False,
) -> Request:
    """Overrule the referee. Whatever you leave out is asked for

    Args:
        what: The kind of correction
        subject: The fighter, gang or casket
        value: What it should be
        reason: Why. Everyone sees it
        lasting: For a characteristic: keep it on the roster, and not just for this battle
    """
    return Correct(subject=subject, what=what, value=value, reason=reason, lasting=lasting)


@battle.command()
@dispatched
async def overrule(
    context: BattleContext,
    roll: RollOption = None,
    dice: app_commands.Range[str, 1, 40] | None = None,
    reason: app_commands.Range[str, 1, 200] | None = None,
) -> Request:
    """Put your own dice in place of a recent roll. What followed from it changes too

    Args:
        roll: Which roll
        dice: Each die that counts, such as 3 4
        reason: Why. Everyone sees it
    """
    return EnterDice(roll=roll, dice=dice, reason=reason)


@battle.command()
@dispatched
async def end(context: BattleContext) -> Request:
    """Stop here by agreement, and count victory and rewards as usual"""
    return EndEarly()


@battle.command()
@dispatched
async def abandon(
    context: BattleContext,
    gang: Annotated[int | None, Autocomplete(abandoning.channels_by_gang)] = None,
) -> Request:
    """Stop with no rewards. Works from another channel too

    Args:
        gang: Which of your gangs, for a battle in another channel. An arbitrator can name anyone's
    """
    return requests.AbandonBattle(channel=gang)


@battle.command()
@dispatched
async def report(context: BattleContext) -> Request:
    """The battle report as Markdown, and every roll as JSON"""
    return requests.SendReport()


@app_commands.command()
@dispatched
async def rewards(context: BattleContext) -> Request:
    """What each side would get if the battle ended now, or what the last one paid"""
    return requests.ShowRewards()


battle.add_command(amend)

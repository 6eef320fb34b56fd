"""/battle and /rewards."""

from typing import Annotated

from discord import app_commands

from bot.battles import requests
from bot.battles.commands.correction_options import RollOption, SubjectOption, ValueOption
from bot.battles.correction_requests import Correct, EnterDice
from bot.battles.display import corrections
from bot.battles.handlers import abandoning, play
from bot.chat.commands import served
from bot.chat.context import Context
from bot.chat.dispatch import handle
from bot.chat.message import Reply
from bot.chat.picker import Picker
from rules.engine.decide import Undo
from rules.game.ending import EndEarly

battle = app_commands.Group(name="battle", description="The battle in this channel")


@battle.command()
@served
async def status(context: Context) -> None:
    """Post the panel again"""
    await play.repost(context)


@battle.command()
@served
async def undo(context: Context) -> Reply | None:
    """Take back the last action. Repeating it gives the same dice"""
    return await handle(context, Undo())


@battle.command()
@app_commands.choices(
    what=[app_commands.Choice(name=name, value=name) for name in corrections.KINDS]
)
@served
async def correct(
    context: Context,
    what: str | None = None,
    subject: SubjectOption = None,
    value: ValueOption = None,
    reason: app_commands.Range[str, 1, 200] | None = None,
    lasting: bool = False,
) -> Reply | None:
    """Overrule the referee. Whatever you leave out is asked for

    Args:
        what: The kind of correction
        subject: The fighter, gang or casket
        value: What it should be
        reason: Why. Everyone sees it
        lasting: For a characteristic: keep it on the roster, and not just for this battle
    """
    return await handle(
        context, Correct(subject=subject, what=what, value=value, reason=reason, lasting=lasting)
    )


@battle.command()
@served
async def overrule(
    context: Context,
    roll: RollOption = None,
    dice: app_commands.Range[str, 1, 40] | None = None,
    reason: app_commands.Range[str, 1, 200] | None = None,
) -> Reply | None:
    """Put your own dice in place of a recent roll. What followed from it changes too

    Args:
        roll: Which roll
        dice: Each die that counts, such as 3 4
        reason: Why. Everyone sees it
    """
    return await handle(context, EnterDice(roll=roll, dice=dice, reason=reason))


@battle.command()
@served
async def end(context: Context) -> Reply | None:
    """Stop here by agreement, and count victory and rewards as usual"""
    return await handle(context, EndEarly())


@battle.command()
@served
async def abandon(
    context: Context, gang: Annotated[int | None, Picker(abandoning.channels_by_gang)] = None
) -> Reply | None:
    """Stop with no rewards. Works from another channel too

    Args:
        gang: Which of your gangs, for a battle in another channel
    """
    return await abandoning.abandon(context, gang)


@battle.command()
@served
async def report(context: Context) -> Reply | None:
    """The battle report as Markdown, and every roll as JSON"""
    return await handle(context, requests.SendReport())


@app_commands.command()
@served
async def rewards(context: Context) -> Reply | None:
    """What each side would get if the battle ended now, or what the last one paid"""
    return await handle(context, requests.ShowRewards())

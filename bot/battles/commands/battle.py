"""/battle and /rewards."""

from typing import Annotated

from discord import app_commands

from bot.battles import requests
from bot.battles.commands.correction_options import RollOption, SubjectOption, ValueOption
from bot.battles.correction_requests import Correct, EnterDice
from bot.battles.display import corrections
from bot.battles.handlers import abandoning, play
from bot.chat.commands import served
from bot.chat.context import Call
from bot.chat.dispatch import handle
from bot.chat.message import Reply
from bot.chat.picker import Picker
from rules.battle.ending import EndEarly
from rules.engine.decide import Undo

battle = app_commands.Group(name="battle", description="The battle in this channel")


@battle.command()
@served
async def status(call: Call) -> None:
    """Post the panel again"""
    await play.repost(call)


@battle.command()
@served
async def undo(call: Call) -> Reply | None:
    """Take back the last action. Repeating it gives the same dice"""
    return await handle(call, Undo())


@battle.command()
@app_commands.choices(
    what=[app_commands.Choice(name=name, value=name) for name in corrections.KINDS]
)
@served
async def correct(
    call: Call,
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
        call, Correct(subject=subject, what=what, value=value, reason=reason, lasting=lasting)
    )


@battle.command()
@served
async def overrule(
    call: Call,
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
    return await handle(call, EnterDice(roll=roll, dice=dice, reason=reason))


@battle.command()
@served
async def end(call: Call) -> Reply | None:
    """Stop here by agreement, and count victory and rewards as usual"""
    return await handle(call, EndEarly())


@battle.command()
@served
async def abandon(
    call: Call, gang: Annotated[int | None, Picker(abandoning.channels_by_gang)] = None
) -> Reply | None:
    """Stop with no rewards. Works from another channel too

    Args:
        gang: Which of your gangs, for a battle in another channel
    """
    return await abandoning.abandon(call, gang)


@battle.command()
@served
async def report(call: Call) -> Reply | None:
    """The battle report as Markdown, and every roll as JSON"""
    return await handle(call, requests.SendReport())


@app_commands.command()
@served
async def rewards(call: Call) -> Reply | None:
    """What each side would get if the battle ended now, or what the last one paid"""
    return await handle(call, requests.ShowRewards())

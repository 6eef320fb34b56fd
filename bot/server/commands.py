"""Commands that belong to no battle or gang."""

import discord
from discord import app_commands

from bot.chat.commands import dispatched, given
from bot.chat.context import Context
from bot.chat.validation import checked
from bot.records.servers import LATEST_REMINDER
from bot.server import requests
from bot.server.help import topics
from rules.editions import EditionName
from rules.engine.actions import Request
from rules.refusal import Refusal
from rules.scenarios import rulebook

_HOUSE_RULES = {
    "none": (),
    "Looters only": (rulebook.LOOTERS,),
    "Forgotten Riches only": (rulebook.FORGOTTEN_RICHES,),
    "all": rulebook.KEYS,
}


@app_commands.command()
@dispatched
async def roll(
    context: Context, dice: str, reason: app_commands.Range[str, 1, 200] | None = None
) -> Request:
    """Roll dice in public

    Args:
        dice: 2d6 · 6d6 4+ · 2d6+1 7+ nerve test · d6+firepower · injury x2 · (d3+1)x10 · d66
        reason: What for. You can also type it after the dice
    """
    return checked(requests.Roll, dice=dice, reason=reason)


@app_commands.command(name="help")
@app_commands.choices(
    topic=[app_commands.Choice(name=title, value=key) for key, title in topics().items()]
)
@dispatched
async def help_(context: Context, topic: str = "playing") -> Request:
    """How to play, the commands, the scenarios and the rulings

    Args:
        topic: Which page
    """
    return requests.ShowHelp(topic=topic, previews_hint=True)


@app_commands.command()
@app_commands.choices(
    house_rules=[app_commands.Choice(name=name, value=name) for name in _HOUSE_RULES]
)
@dispatched
async def settings(
    context: Context,
    arbitrator_role: discord.Role | None = None,
    no_arbitrator_role: bool = False,
    edition: EditionName | None = None,
    house_rules: str | None = None,
    one_lasting_injury: bool | None = None,
    reminder_days: app_commands.Range[int, 0, LATEST_REMINDER] | None = None,
    history_channel: discord.TextChannel | None = None,
    no_history_channel: bool = False,
) -> Request:
    """See this server's defaults, or change them with Manage Server

    Args:
        arbitrator_role: A role that may act for either side, and for any gang
        no_arbitrator_role: Leave arbitration to those with Manage Server
        edition: The core rules that a challenge uses unless it says otherwise
        house_rules: The scenarios whose house rule is on unless a challenge says otherwise
        one_lasting_injury: House rule: one Lasting Injury, however many dice show Out of Action
        reminder_days: Days that a battle waits before its one reminder. 0 turns reminders off
        history_channel: Where to post results, and changes to gangs
        no_history_channel: Stop posting them
    """
    if arbitrator_role and arbitrator_role.is_default():
        raise Refusal("That role is everyone. Pick one that only arbitrators have.")
    changes = given(
        edition=edition, one_lasting_injury=one_lasting_injury, reminder_days=reminder_days
    )
    if arbitrator_role or no_arbitrator_role:
        changes["arbitrator_role"] = arbitrator_role and arbitrator_role.id
    if history_channel or no_history_channel:
        changes["history_channel"] = history_channel and history_channel.id
    if house_rules:
        changes["house_rules"] = _HOUSE_RULES[house_rules]
    return checked(requests.ChangeSettings, **changes)


@app_commands.command(name="forget-me")
@dispatched
async def forget_me(context: Context) -> Request:
    """Erase your gangs and all else that the referee holds about you"""
    return requests.ForgetMe()

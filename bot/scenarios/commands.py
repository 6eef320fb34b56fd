"""/scenario."""

import discord
from discord import app_commands

from bot.chat.attachments import download
from bot.chat.commands import dispatched
from bot.chat.context import Context
from bot.scenarios import requests
from bot.scenarios.editing import require_arbitrator
from bot.scenarios.options import OwnScenarioOption, ScenarioOption
from rules.engine.actions import Request
from rules.scenarios.reading import LARGEST_FILE, too_large

group = app_commands.Group(name="scenario", description="The scenarios that can be played here")


@group.command(name="list")
@dispatched
async def list_(context: Context) -> Request:
    """The rulebook's scenarios, and this server's own"""
    return requests.ListScenarios()


@group.command()
@dispatched
async def show(context: Context, scenario: ScenarioOption) -> Request:
    """A scenario's crews, set-up, victory and rewards

    Args:
        scenario: Which scenario
    """
    return requests.ShowScenario(scenario=scenario.id)


@group.command()
@dispatched
async def export(context: Context, scenario: ScenarioOption) -> Request:
    """A scenario as a file, to change and import as your own

    Args:
        scenario: Which scenario
    """
    return requests.ExportScenario(scenario=scenario.id)


@group.command(name="import")
@dispatched
async def import_(context: Context, file: discord.Attachment) -> Request:
    """For an arbitrator: add a scenario to this server, or update one

    Args:
        file: A .toml file, such as one from /scenario export that you have changed
    """
    await require_arbitrator(context)
    if file.size > LARGEST_FILE:
        raise too_large()
    return requests.ImportScenario(file=await download(file))


@group.command()
@dispatched
async def delete(context: Context, scenario: OwnScenarioOption) -> Request:
    """For an arbitrator: delete one of this server's own scenarios

    Args:
        scenario: Which scenario
    """
    return requests.DeleteScenario(scenario=scenario.id)

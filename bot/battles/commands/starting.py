"""The three start commands."""

from typing import Literal

import discord
from discord import app_commands

from bot.battles.commands.battle import battle
from bot.battles.context import BattleContext
from bot.battles.start_requests import (
    AskOther,
    Attacker,
    Challenge,
    ChallengeAtRandom,
    Invitation,
)
from bot.chat.commands import dispatched
from bot.gangs.options import GangOption
from bot.records.gangs import SavedGang
from bot.scenarios.naming import OTHER, RANDOM
from bot.scenarios.options import PlayableOption
from rules.editions import EditionName
from rules.engine.actions import Request
from rules.parts.starting_crews import CREW_ROLL
from rules.refusal import Refusal
from rules.scenarios import rulebook

BATTLEFIELD = "battlefield"
_BATTLEFIELDS = rulebook.scenario(rulebook.LOOTERS).named_steps[BATTLEFIELD].choose or ()

looters = app_commands.Group(name="looters", description="The Looters scenario")
riches = app_commands.Group(name="riches", description="The Forgotten Riches scenario")

challenge_options = app_commands.describe(
    opponent="Whom to challenge. Leave it out for anyone, or name yourself to practise",
    gang="Which of your gangs, if you have several. An arbitrator can name anyone's",
    house_rule="Play the scenario's house rule",
    edition="Which core rules",
    met_before="These gangs have fought before, so neither gains the first-battle Reputation",
)


def _ids(opponent: discord.User | None, gang: SavedGang | None) -> tuple[int | None, int | None]:
    if opponent and opponent.bot:
        raise Refusal("A bot cannot play. Name a player, or name yourself to practise.")
    return opponent.id if opponent else None, gang.id if gang else None


@battle.command(name="start")
@challenge_options
@app_commands.describe(
    scenario="The rulebook's, this server's own, Random, or Other for one that is not listed",
    attacker="Who attacks. By default you do, or with Random a roll-off decides",
    friendly="The battle changes neither gang, and counts in no standings",
)
@dispatched
async def start(
    context: BattleContext,
    scenario: PlayableOption,
    opponent: discord.User | None = None,
    gang: GangOption = None,
    attacker: Attacker | None = None,
    house_rule: bool | None = None,
    edition: EditionName | None = None,
    met_before: bool = False,
    friendly: bool = False,
) -> Request:
    """Challenge someone to any scenario"""
    asked = Invitation(*_ids(opponent, gang), house_rule, edition, met_before, attacker, friendly)
    if scenario.id == RANDOM:
        return ChallengeAtRandom(invitation=asked)
    if scenario.id == OTHER:
        return AskOther(invitation=asked)
    return Challenge(scenario=scenario.id, invitation=asked)


@looters.command(name="start")
@challenge_options
@app_commands.describe(
    attacker="Who attacks. By default you do", battlefield="Asked later if left out"
)
@app_commands.choices(
    battlefield=[app_commands.Choice(name=each, value=each) for each in _BATTLEFIELDS]
)
@dispatched
async def start_looters(
    context: BattleContext,
    opponent: discord.User | None = None,
    gang: GangOption = None,
    attacker: Attacker = "me",
    battlefield: str | None = None,
    house_rule: bool | None = None,
    edition: EditionName | None = None,
    met_before: bool = False,
) -> Request:
    """Challenge someone to Looters: a raid on a rival's stash"""
    asked = Invitation(*_ids(opponent, gang), house_rule, edition, met_before, attacker)
    decisions: dict[str, int | str] = {BATTLEFIELD: battlefield} if battlefield else {}
    return Challenge(scenario=rulebook.LOOTERS, invitation=asked, decisions=decisions)


@riches.command(name="start")
@challenge_options
@app_commands.describe(crew_roll="One 2D6 for both crew sizes (the default), or one each")
@dispatched
async def start_riches(
    context: BattleContext,
    opponent: discord.User | None = None,
    gang: GangOption = None,
    crew_roll: Literal["shared", "one each"] = "shared",
    house_rule: bool | None = None,
    edition: EditionName | None = None,
    met_before: bool = False,
) -> Request:
    """Challenge someone to Forgotten Riches: a race for loot in the dark"""
    asked = Invitation(*_ids(opponent, gang), house_rule, edition, met_before)
    decisions: dict[str, int | str] = {CREW_ROLL: crew_roll}
    return Challenge(scenario=rulebook.FORGOTTEN_RICHES, invitation=asked, decisions=decisions)

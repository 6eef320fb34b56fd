"""Each scenario's own commands."""

from typing import Annotated, Literal

import discord
from discord import app_commands

from bot.battles.commands.battle import battle
from bot.battles.commands.fighter_options import can_suffer, fighters
from bot.battles.context import BattleContext
from bot.battles.requests import Challenge
from bot.chat.autocomplete import Autocomplete
from bot.chat.commands import dispatched
from bot.chat.matching import Candidate, Candidates
from bot.gangs.options import GangOption
from rules.editions import EditionName
from rules.engine.actions import Request
from rules.engine.state import ATTACKER
from rules.parts.activation import Activate
from rules.parts.starting_crews import CREW_ROLL
from rules.refusal import Refusal
from rules.scenarios import rulebook

BATTLEFIELD = "battlefield"
_BATTLEFIELDS = rulebook.scenario(rulebook.LOOTERS).named_steps[BATTLEFIELD].choose or ()

looters = app_commands.Group(name="looters", description="The Looters scenario")
riches = app_commands.Group(name="riches", description="The Forgotten Riches scenario")

challenge_options = app_commands.describe(
    opponent="Whom to challenge. Leave it out for anyone, or name yourself to practise",
    gang="Which of your gangs, if you have several",
    house_rule="Play the scenario's house rule",
    edition="Which core rules",
    met_before="These gangs have fought before, so neither gains the first-battle Reputation",
)


def opponent_id(opponent: discord.User | None) -> int | None:
    if opponent and opponent.bot:
        raise Refusal("A bot cannot play. Name a player, or name yourself to practise.")
    return opponent.id if opponent else None


async def _scenarios(context: BattleContext) -> Candidates[str]:
    found = (Candidate(key, rulebook.scenario(key).name) for key in rulebook.KEYS)
    return Candidates("scenario", found)


@battle.command(name="start")
@challenge_options
@app_commands.describe(scenario="Which scenario")
@dispatched
async def start(
    context: BattleContext,
    scenario: Annotated[str, Autocomplete(_scenarios)],
    opponent: discord.User | None = None,
    gang: GangOption = None,
    house_rule: bool | None = None,
    edition: EditionName | None = None,
    met_before: bool = False,
) -> Request:
    """Challenge someone to any scenario"""
    return Challenge(
        scenario=scenario,
        document=rulebook.document(scenario),
        opponent=opponent_id(opponent),
        gang=gang.id if gang else None,
        house_rule=house_rule,
        edition=edition,
        met_before=met_before,
        decisions={ATTACKER: 0},
    )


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
    attacker: Literal["me", "opponent", "roll-off"] = "me",
    battlefield: str | None = None,
    house_rule: bool | None = None,
    edition: EditionName | None = None,
    met_before: bool = False,
) -> Request:
    """Challenge someone to Looters: a raid on a rival's stash"""
    given = {ATTACKER: {"me": 0, "opponent": 1}.get(attacker), BATTLEFIELD: battlefield}
    decisions: dict[str, int | str] = {
        topic: value for topic, value in given.items() if value is not None
    }
    return Challenge(
        scenario=rulebook.LOOTERS,
        document=rulebook.document(rulebook.LOOTERS),
        opponent=opponent_id(opponent),
        gang=gang.id if gang else None,
        house_rule=house_rule,
        edition=edition,
        met_before=met_before,
        decisions=decisions,
    )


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
    decisions: dict[str, int | str] = {CREW_ROLL: crew_roll}
    return Challenge(
        scenario=rulebook.FORGOTTEN_RICHES,
        document=rulebook.document(rulebook.FORGOTTEN_RICHES),
        opponent=opponent_id(opponent),
        gang=gang.id if gang else None,
        house_rule=house_rule,
        edition=edition,
        met_before=met_before,
        decisions=decisions,
    )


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

"""A scenario added as the manual says, with no change to shared code."""

from typing import ClassVar

from discord import app_commands

from bot.battles.display.view import Ask, Presenter
from bot.battles.requests import Challenge
from bot.battles.scenarios import PRESENTERS
from bot.chat.commands import dispatched
from bot.chat.context import Context
from rules.battle.crews import CustomCrew, reveal_crews
from rules.engine.outcome import Award
from rules.engine.scenario import Scenario, Spoils
from rules.engine.state import SEATS
from rules.engine.steps import Routine
from rules.game.rounds import Deployment
from rules.scenarios import SCENARIOS


class Brawl(Scenario):
    key, title, caskets = "brawl", "Brawl", 0

    def set_up(self, battle):
        yield tuple(CustomCrew(seat, size=2) for seat in SEATS)
        yield Routine(title="reveal", run=reveal_crews)
        yield Deployment()

    def victory(self, battle):
        return max(SEATS, key=lambda seat: len(battle.on_field(seat))), "more left standing"

    def spoils(self, turn):
        return {seat: Spoils(0, reputation=[Award("brawled", 3)]) for seat in SEATS}


class BrawlPresenter(Presenter):
    summary = "Two a side."
    house_rule = "no guns"
    asks: ClassVar = {
        Deployment: lambda view, step: Ask("deploy", ["Anywhere."], [view.usual(step, "Fight")])
    }


@app_commands.command()
@dispatched
async def brawl(context: Context) -> Challenge:
    """Challenge someone to a brawl"""
    return Challenge(scenario=Brawl.key)


async def test_a_third_scenario_is_played_to_its_rewards(club, monkeypatch):
    monkeypatch.setitem(SCENARIOS, Brawl.key, Brawl())
    monkeypatch.setitem(PRESENTERS, Brawl.key, BrawlPresenter())
    club.env.bot.tree.add_command(brawl)
    await club.env.bot.tree.sync()

    await club.kim.slash("brawl")
    await club.until("Round 2 · Action phase")
    assert "asket" not in club.panel + (await club.kim.tap("More")).text.partition("A fighter")[0]
    await club.kim.record("Out", "Murk", "Newt")
    await club.until("Battle report")

    assert "Rust Rats win\nMore left standing" in club.panel
    assert (await club.lou.gang())["reputation"] == 1 + 3 + 1
    assert "Two a side" in await (await club.kim.slash("help")).tap("Brawl")

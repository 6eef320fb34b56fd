"""Whole battles, from the start command to the rewards."""

import pytest

from tests.bot import evenings

RAIDERS = ["Vex", "Orr", "Big Sal", "Tam", "Pike", "Moss", "Nix", "Ren", "Ash", "Cob"]
LOCALS = ["Mara", "Jinx", "Lu", "Kit", "Dax", "Fen", "Gol", "Hob", "Ivy", "Jo"]


def roster(names):
    """In falling cost, so that the suggested crew is the first of them."""
    roles = ["Leader", "Champion", "Champion", *["Ganger"] * 7]
    rows = enumerate(zip(names, roles, strict=True))
    return "\n".join(f"{name}, {role}, {200 - 15 * at}, 7+, 3" for at, (name, role) in rows)


@pytest.fixture(params=["stock", "imported"])
async def crews(request, club):
    if request.param == "stock":
        return evenings.stock_crew("Rust Rats"), evenings.stock_crew("Sump Dogs")
    await club.kim.paste("Iron Rats", roster(RAIDERS), credits=40)
    await club.lou.paste("Sump Queens", roster(LOCALS), credits=200)
    club.taps = club.typed = 0
    return RAIDERS, LOCALS


async def test_six_rounds_of_looters_cost_one_command_and_at_most_68_taps(
    club, crews, record_property
):
    await evenings.looters(club, *crews)

    record_property("taps", club.taps)
    assert (club.typed, club.taps <= 68) == (1, True), club.taps
    assert "Round 6" in club.story
    assert "win\n3 claimed against 1 left" in club.panel
    raiders, locals_ = await club.kim.gang(), await club.lou.gang()
    assert (raiders["reputation"], locals_["reputation"]) == (1 + 3 + 1, 1 + 1 + 1)
    # Took part, took out a Champion, and led a raid that got two caskets or more.
    assert raiders["fighters"][0]["xp"] == 1 + 2 + 1
    assert locals_["fighters"][4]["status"] == "dead"


async def test_six_rounds_of_riches_cost_one_command_and_at_most_56_taps(
    club, crews, record_property
):
    await evenings.riches(club, *crews)

    record_property("taps", club.taps)
    assert (club.typed, club.taps <= 56) == (1, True), club.taps
    assert "Round 6" in club.story
    assert "forfeit" in club.story
    assert "+150 loot" in club.panel
    first, second = await club.kim.gang(), await club.lou.gang()
    assert (first["reputation"], second["reputation"]) == (1 + 2 + 1, 1 + 1 - 1)


async def test_slash_commands_play_a_battle_with_a_restart_between_all_steps(club):
    kim, lou = club.kim, club.lou
    club.restarts = True
    await kim.paste("Iron Rats", roster(RAIDERS), credits=10)
    await lou.paste("Sump Queens", roster(LOCALS), credits=30)
    await kim.slash("looters start", opponent=lou, battlefield="Sector Mechanicus")
    await lou.tap("Accept")
    await (await kim.tap("Pick crew")).submit(picks=RAIDERS[:6])
    await club.until("Round 1 · Action phase")

    club.script("Contents", 5)
    club.script("Nerve test", 1, 2)
    await (await kim.slash("casket open", casket=4, fighter="Tam", method="smash")).tap("Yes")
    await lou.slash("casket exhaust", casket=4)
    await kim.slash("fighter out", fighter="Jinx", by="Orr")
    await lou.slash("fighter injured", fighter="Pike")
    await lou.slash("fighter recovered", fighter="Pike")
    await lou.slash("fighter wounded", fighter="Moss")
    await kim.slash("fighter nerve", fighter="Kit", friends=1)
    await lou.slash("fighter rallied", fighter="Kit")
    await lou.slash("fighter broken", fighter="Dax")
    await lou.slash("fighter fled", fighter="Dax")
    await kim.slash("fighter escape", fighter="Vex")
    for _ in range(3):
        await kim.slash("claim casket")
    await kim.slash("casket move", casket=3)
    await kim.tap("End Action phase")
    await kim.slash("claim casket", casket=3)
    await lou.slash("battle status")
    await club.until("Round 2")
    club.script("Loot", 3, 3, 2)
    await kim.slash("battle end")
    await lou.slash("battle end")
    await club.until("Battle report")

    raiders, locals_ = await kim.gang(), await lou.gang()
    assert (raiders["credits"], locals_["credits"]) == (10 + 30, 0)
    assert [each["xp"] for each in raiders["fighters"][:7]] == [2, 3, 1, 1, 1, 1, 0]
    assert locals_["fighters"][3]["xp"] == 2
    assert "80 rolled but the Stash held less" in await lou.slash("rewards")
    assert [bool(each.embeds) for each in club.channel.history() if not each.flags.ephemeral].count(
        True
    ) == 2


@pytest.mark.parametrize("scenario", ["looters", "riches"])
async def test_a_round_costs_two_taps_with_no_casualty_and_four_with_nobody_bottled(club, scenario):
    await club.begin(scenario)
    club.taps = 0
    await club.until("Round 2 · Action phase")
    assert club.taps <= 2

    await club.kim.record("Down", "Bolt", "Newt")
    await club.kim.record("Out", "Dent", "Pox")
    club.taps = 0
    await club.until("Round 3 · Action phase")
    assert club.taps <= 4


async def test_only_the_newest_message_is_a_panel_and_every_roll_stays(club):
    await club.begin()
    await club.kim.record("Out", "Murk")
    await club.until("Round 2")

    *older, newest = club.channel.history()
    assert newest.embeds
    assert not any(each.embeds or each.components for each in older)
    assert not any("your End phase" in each.content for each in older)
    assert "Lasting Injury, Murk: [2] [2] = 22" in club.story


async def test_a_practice_battle_is_played_alone_and_changes_no_gang(club):
    kim = club.kim
    club.lou = kim
    await kim.slash("riches start", opponent=kim)
    before = await kim.gang()
    await club.until("Round 1")
    assert "Say whose" in await kim.slash("claim casket")
    await kim.slash("claim casket", gang="Shadow")
    await kim.slash("fighter out", fighter="Axle")

    assert "Shadow Boxers win" in await club.finish()
    assert await kim.gang() == before

"""An arbitrator's changes to a closed battle."""

import pytest

from bot.app.cli import main


@pytest.fixture
async def amend(club, manager):
    """Amends a battle that kim's Rust Rats have just lost to lou's Sump Dogs."""
    await club.begin()
    assert "🏆 Sump Dogs" in await club.finish()
    (battle,) = await manager.suggestions("battle amend", "battle")

    async def amend(by=manager, **options):
        return await by.slash("battle amend", battle=battle, reason="Recount", **options)

    return amend


async def test_an_amendment_changes_the_gangs_standings_and_rewards_but_not_the_report(
    club, amend, tmp_path
):
    kim, lou = club.kim, club.lou
    rats, dogs = await kim.gang(), await lou.gang()
    report = await (await kim.slash("battle report")).file("battle.json")

    entry = await amend(winner="Rust Rats", first_credits=30, second_reputation=-1)

    assert not entry.private
    assert "Looters was a loss, and is now a win" in entry
    assert (await kim.gang())["credits"] == rats["credits"] + 30
    assert (await lou.gang())["reputation"] == dogs["reputation"] - 1
    assert "Looters, won against Sump Dogs" in await kim.slash("gang history")
    assert "Looters, lost against Rust Rats" in await lou.slash("gang history")
    standings = (await kim.slash("standings")).text
    assert "1. Rust Rats" in standings
    assert "2. Sump Dogs" in standings
    rewards = await kim.slash("rewards")
    assert "🏆 Rust Rats" in rewards
    assert "Recount" in rewards
    for_manager = await rewards.tap("List for my gang manager")
    assert f"→ **{rats['credits'] + 30}**\n" in for_manager
    after = await kim.slash("battle report")
    assert "since amended" in after
    assert await after.file("battle.json") == report
    (tmp_path / "battle.json").write_bytes(report)
    assert not main(["verify", str(tmp_path / "battle.json")])


async def test_a_refused_amendment_changes_neither_gang(club, amend):
    history = (await club.kim.slash("gang history")).text

    assert "Only an arbitrator" in await amend(by=club.kim, winner="Rust Rats")
    assert "change nothing" in await amend(winner="Sump Dogs")
    assert "Nothing was amended" in await amend(
        winner="draw", first_credits=5, second_credits=-9999
    )
    to_nothing = -(await club.lou.gang())["reputation"]
    assert "Nothing was amended" in await amend(second_reputation=to_nothing)
    assert (await club.kim.slash("gang history")).text == history


async def test_a_result_can_change_after_one_gang_is_deleted(club, amend, manager):
    await (await club.kim.slash("gang delete")).tap("Delete")

    entry = await manager.slash("battle amend", battle="Sump", reason="Recount", winner="draw")

    assert "is now a draw. Its rewards are unchanged." in entry
    assert "🏆 Sump Dogs" not in await club.lou.slash("rewards")

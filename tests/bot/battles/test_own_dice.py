"""The table's dice in place of the referee's, and dice that were seen."""

import pytest


async def test_ones_own_d66_takes_three_taps_and_reaches_the_gang(club):
    await club.begin()
    club.script("Lasting Injury", 6, 6)
    await club.lou.record("Out", "Axle")
    club.taps = 0

    proposal = await (await club.kim.tap("Change roll")).submit(dice="54")
    assert "↩️ 🩺 Axle: Memorable Death" in proposal
    assert "Axle (own dice): [5] [4] = 54 → **Hobbled" in await club.lou.tap("Agree")

    assert club.taps == 3
    await club.finish()
    leader = (await club.kim.gang())["fighters"][0]
    assert (leader["status"], leader["injuries"]) == ("recovery", ["Hobbled"])


async def test_a_roll_is_overruled_by_command_with_its_suggestion_or_its_label(club, manager):
    await club.begin("riches")
    club.script("Horrors in the Dark", 1)
    await club.kim.slash("horrors", fighter="Axle")
    offered = await club.kim.suggestions("battle overrule", "roll", "horrors")
    ((label, key),) = offered.items()

    assert "acts normally" in await club.kim.slash("battle overrule", roll=key, dice="6")
    done = await manager.slash("battle overrule", roll=label, dice="4", reason="Lucky")

    assert "**A roll is overruled**: Lucky" in done
    assert "Axle (one action)" in await club.kim.tap("More")


@pytest.mark.parametrize(("dice", "cause"), [("7", "2D6"), ("12", "a total"), ("six", "a number")])
async def test_dice_that_are_unclear_are_refused(club, dice, cause):
    await club.begin()
    await club.kim.slash("fighter nerve", fighter="Axle")

    assert cause in await (await club.kim.tap("Change roll")).submit(dice=dice)


async def test_the_tables_dice_are_entered_with_the_command(club):
    await club.begin("riches")

    assert "[3] → **no actions" in await club.kim.slash("horrors", fighter="Axle", die=3)
    out = await club.kim.slash("fighter out", fighter="Murk", d66=52, injuries=2)
    assert "Eye Injury" in out
    assert out.text.count("🎲 Lasting Injury") == 2


async def test_a_second_out_of_action_die_is_recorded_by_taps(club):
    await club.begin()
    await club.kim.record("Out", "Murk")
    card = await (await club.kim.tap("More")).pick("A fighter", "Murk")

    assert "Lasting Injury, Murk" in await card.tap("Another Out of Action die")


async def test_a_step_changed_after_its_dice_were_seen_shows_them(club):
    await club.begin("riches")
    await club.kim.record("Down", "Axle")
    await club.until("your End phase")
    club.script("Recovery", 6)
    await club.kim.tap("Roll")
    await club.kim.tap("Undo")
    await club.lou.tap("Agree")

    answer = await club.kim.tap("We rolled it")

    assert "changed after its dice were seen" in answer
    assert "Recovery, Axle: [6] → **Out of Action**" in answer

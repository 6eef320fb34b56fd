"""A warning says what the rules will then do."""

WIPING_OUT = "Wiping out the defender claims no caskets"
FOUR = "Mara, Leader\nJinx\nLu\nKit"


async def bottle_by_choice(club, casualty):
    await club.kim.record("Out", casualty)
    await club.until("your End phase")
    await (await club.lou.tap("Bottle out")).tap("Bottle out")
    await club.until("Round 2")


async def test_the_attacker_is_warned_before_wiping_the_defender_out(club):
    await club.lou.paste("Queens", FOUR, credits=50)
    await club.begin()
    assert WIPING_OUT not in club.panel
    await club.kim.record("Out", "Kit")
    assert WIPING_OUT in club.panel

    await club.kim.record("Out", "Mara", "Jinx", "Lu")
    await club.until("Battle report")
    assert "Queens win" in club.panel


async def test_there_is_no_warning_while_reinforcements_would_arrive(club):
    await club.begin()
    await club.kim.record("Out", "Murk", "Newt", "Ooze")

    assert WIPING_OUT not in club.panel


async def test_there_is_no_warning_when_a_wipe_out_would_be_a_forfeit(club):
    await club.lou.paste("Queens", FOUR, credits=50)
    await club.begin()
    await bottle_by_choice(club, "Kit")
    await club.lou.slash("fighter fled", fighter="Lu")

    assert WIPING_OUT not in club.panel
    assert "Queens forfeit" in await club.kim.record("Out", "Mara", "Jinx")


async def test_a_defender_told_that_fleeing_forfeits_does_forfeit(club):
    await club.lou.paste("Queens", FOUR, credits=50)
    await club.begin()
    await bottle_by_choice(club, "Kit")
    await club.kim.record("Out", "Mara", "Jinx", "Lu")

    assert "must bottle out before" in await club.kim.tap("Flee")
    warning = await club.lou.tap("Flee")
    assert warning.private
    assert "Queens forfeit**: the attacker wins" in warning
    assert "Out of Action" not in warning
    assert "Queens forfeit" in await warning.tap("Flee")


async def test_a_bottled_attackers_claim_at_the_tally_stands_out(club, manager):
    await club.begin()
    await manager.slash(
        "battle correct", what="Bottling", subject="Rust Rats", value="rolled", reason="x"
    )
    await manager.slash("battle end")

    answer = await club.kim.pick("Put a casket right", "Casket 1: Rust Rats")

    assert "claim casket 1, though they have bottled out" in answer

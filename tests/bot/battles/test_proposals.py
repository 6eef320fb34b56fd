"""What is asked stays in the channel, and silence is answered by one rule."""

import pytest

from tests.bot.club import labels

DAYS = 24 * 60 * 60
BOUNTY = {"what": "Add XP", "subject": "Axle", "value": "5", "reason": "Bounty"}


async def confirmed_by_kim(club):
    await club.begin()
    await club.kim.slash("battle end")
    await club.lou.tap("Agree")
    await club.kim.tap("Confirm the tally")


async def test_a_correction_that_lapses_is_named_and_can_be_asked_again(club):
    await club.begin()
    await club.kim.slash("battle correct", **BOUNTY)
    lapse = await club.lou.slash("fighter injured", fighter="Axle")

    assert "ask to make a correction: Bounty\n> ⭐ Axle: +5 XP" in club.story
    assert "Lapsed, not done**: Rust Rats ask to make a correction\n↩️ ⭐ Axle: +5" in lapse
    await club.restart()
    await club.kim.tap("Ask again")
    assert "**Correction**: Bounty" in await club.lou.tap("Agree")
    await club.finish()
    assert (await club.kim.gang())["fighters"][0]["xp"] == 1 + 5


async def test_the_panel_posted_again_still_shows_what_is_proposed(club):
    await club.begin()
    await club.kim.slash("battle correct", **BOUNTY)

    assert "Axle: +5 XP" in await club.lou.slash("battle status")


async def test_a_proposal_says_what_changes_and_what_stands(club):
    await club.begin()
    club.script("Lasting Injury", 6, 6)
    await club.kim.slash("fighter out", fighter="Murk", by="Axle")

    proposal = await club.lou.slash(
        "battle correct", what="State", subject="Murk", value="Not in the crew", reason="x"
    )

    assert "Nobody is credited with Murk\n> 🩺 Murk: no Lasting Injury" in proposal
    assert "Bottle threshold stays as it is. All else stands." in proposal


async def test_a_loser_cannot_erase_the_battle_by_waiting(club):
    await confirmed_by_kim(club)
    await club.env.advance_time(30 * DAYS)

    assert f"<@{club.kim.id}>, do you agree to abandon" in await club.lou.slash("battle abandon")
    assert "unanswered for 7 days" in await club.lou.slash("battle abandon")
    assert "Abandoned" not in club.story


@pytest.mark.parametrize(("command", "done"), [("abandon", "Abandoned"), ("end", "is over")])
async def test_a_proposal_to_stop_is_carried_out_alone_seven_days_after_its_ping(
    club, command, done
):
    await club.begin()
    await club.env.advance_time(30 * DAYS)
    await club.kim.slash(f"battle {command}")
    await club.env.advance_time(7 * DAYS - 60)
    assert "You proposed that" in await club.kim.slash(f"battle {command}")
    await club.kim.slash("battle status")
    await club.env.advance_time(60)
    await club.restart()

    answer = await club.kim.tap("Agree")

    assert done in answer
    assert "after 7 days with no answer" in answer


async def test_a_tally_unanswered_for_seven_days_is_confirmed_alone(club):
    await confirmed_by_kim(club)
    await club.env.advance_time(7 * DAYS)

    assert "Rewards" in await club.kim.tap("Agree")


async def test_an_answer_starts_the_seven_days_again(club):
    await confirmed_by_kim(club)
    await club.env.advance_time(7 * DAYS)
    await club.lou.tap("Cancel")
    await club.kim.tap("Confirm the tally")

    assert "You proposed that" in await club.kim.tap("Agree")


async def test_days_do_not_count_until_the_ping_has_been_posted(club):
    elsewhere = club.server.create_text_channel("elsewhere")
    await club.begin()
    club.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)
    await club.kim.at(elsewhere).slash("battle abandon")
    await club.env.advance_time(8 * DAYS)

    for _ in range(2):
        assert "You proposed that" in await club.kim.slash("battle abandon")
    assert "Agree" in labels(club.kim.panel)

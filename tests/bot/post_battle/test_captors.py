"""A captive is held by a gang, and not by its name."""

import pytest

from tests.bot.post_battle.aftermaths import (
    CAPTURED,
    agenda,
    ask_ransom,
    captive_card,
    fight,
    fighter,
    stash,
    waive_rescue,
)

ROSTER = "Axle, leader, 200\nCog, ganger, 60"
CAPTOR = "Sump Dogs"


@pytest.fixture(autouse=True)
async def _bolt_is_held_by_lou(club):
    await fight(club, CAPTURED)


async def delete_captor(club):
    await (await club.lou.slash("gang delete", gang=CAPTOR)).tap("Delete")


async def test_a_deleted_captors_offer_takes_nothing_and_the_captive_can_come_home(club):
    kim = club.kim
    await ask_ransom(club.lou, 10)
    offer, before = kim.panel, await stash(kim)
    await delete_captor(club)

    assert "no longer held" in await kim.tap("Pay 10", on=offer)
    assert "no longer held" in await kim.tap("Rescue Mission", on=offer)
    assert CAPTOR not in await kim.slash("gang show")
    await (await agenda(kim)).pick("Bring a captive home", "Bolt")
    assert (await stash(kim), (await fighter(kim))["status"]) == (before, "ready")


async def test_a_new_gang_with_a_deleted_captors_name_holds_nobody(club):
    kim, lou = club.kim, club.lou
    card = await captive_card(lou)
    await delete_captor(club)
    await lou.paste(CAPTOR, ROSTER, credits=50)

    assert "Bolt" not in await lou.slash("gang show")
    assert "no longer held" in await card.tap("Release")
    assert (await fighter(kim))["status"] == "captured"


async def test_a_ransom_goes_to_the_captor_and_not_to_a_namesake(club):
    kim, lou, sam = club.kim, club.lou, club.sam
    await sam.paste(CAPTOR, ROSTER, credits=50)
    before = await stash(lou)
    assert "Bolt" not in await sam.slash("gang show")

    await waive_rescue(kim)
    assert "for the player of" in await sam.tap("Release")
    await ask_ransom(lou, 10)
    await kim.tap("Pay 10")

    assert (await stash(lou), await stash(sam)) == (before + 10, 50)


async def test_renaming_or_deleting_a_namesake_leaves_the_captive_held(club):
    await club.sam.paste(CAPTOR, ROSTER, credits=50)
    await club.sam.slash("gang edit", name="Others")
    await (await club.sam.slash("gang delete", gang="Others")).tap("Delete")

    assert f"captured by {CAPTOR}" in await club.kim.slash("gang show")
    await (await captive_card(club.lou)).tap("Release")
    assert (await fighter(club.kim))["status"] == "ready"


async def test_a_rescue_mission_against_a_namesake_does_not_find_the_captive(club):
    lou = club.lou
    await club.sam.paste(CAPTOR, ROSTER, credits=50)
    club.lou = club.sam

    await club.begin("Rescue Mission", attacker="me")
    await club.finish()

    assert (await fighter(club.kim))["status"] == "captured"
    assert "Sell…" not in await captive_card(lou)
    assert "Bolt" not in await club.sam.slash("gang show")


@pytest.mark.parametrize("restarts", [False, True])
async def test_a_rescue_challenges_the_captor_though_its_player_has_another_gang(club, restarts):
    await club.lou.paste("Second", ROSTER, credits=50)

    challenge = await (await captive_card(club.kim)).tap("Rescue Mission")
    if restarts:
        await club.restart()
    await club.until("Action phase")

    assert "Second" not in challenge
    assert club.gang_names == ["Irons", CAPTOR]
    assert "still held by" in await club.finish()

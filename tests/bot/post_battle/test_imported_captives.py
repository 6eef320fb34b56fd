"""A file names a captor, which is linked to the one gang on the server that has the name."""

import json
from unittest.mock import AsyncMock

import pytest

from tests.bot.importing import bring_in, preview_of
from tests.bot.post_battle.aftermaths import (
    CAPTURED,
    agenda,
    ask_ransom,
    captive_card,
    fight,
    fighter,
    waive_rescue,
)

ROSTER = "Axle, leader, 200"


def irons(captor):
    vex = {"name": "Vex", "role": "leader", "cost": 200}
    bolt = {"name": "Bolt", "role": "ganger", "cost": 85, "status": "captured", "captor": captor}
    return "Irons.json", json.dumps(
        {"name": "Irons", "credits": 100, "fighters": [vex, bolt]}
    ).encode()


async def held_by_lou(club):
    await club.lou.paste("Sirens", ROSTER, credits=50)
    await bring_in(club.kim, irons("Sirens"))


@pytest.mark.parametrize("captor_first", [True, False])
async def test_a_captive_is_linked_in_either_order_and_is_not_for_sale(club, captor_first):
    if captor_first:
        await held_by_lou(club)
    else:
        await bring_in(club.kim, irons("SIRENS"))
        await club.lou.paste("Sirens", ROSTER, credits=50)

    assert "Bring a captive home" not in await agenda(club.kim)
    assert "Bring them home" not in await captive_card(club.kim)
    card = await captive_card(club.lou)
    assert "Sell…" not in card
    assert "comes home ready" in await card.tap("Release")


async def test_namesakes_are_not_linked_and_the_import_says_so(club):
    for player in (club.lou, club.sam):
        await player.paste("Sirens", ROSTER, credits=50)

    preview = await preview_of(club.kim, irons("Sirens"))

    assert "No captive is linked to Sirens" in await preview.tap("Save")
    for player in (club.lou, club.sam):
        assert "Bolt" not in await player.slash("gang show")
    assert "comes home ready" in await (await agenda(club.kim)).pick("Bring a captive", "Bolt")


async def test_an_old_file_does_not_hand_back_a_captive_who_was_released(club):
    await held_by_lou(club)
    await (await captive_card(club.lou)).tap("Release")

    await bring_in(club.kim, irons("Sirens"))

    assert (await fighter(club.kim))["status"] == "ready"
    assert "Bolt" not in await club.lou.slash("gang show")


async def test_a_file_from_before_a_ransom_does_not_hand_back_the_captive(club):
    await fight(club, CAPTURED)
    await ask_ransom(club.lou, 10)
    await club.kim.tap("Pay 10")

    await bring_in(club.kim, irons("Sump Dogs"))

    assert "Bolt" not in await club.lou.slash("gang show")


async def test_a_file_moves_no_captive_who_is_held_and_changes_no_terms(club):
    await held_by_lou(club)
    await waive_rescue(club.kim)
    await club.sam.paste("Others", ROSTER, credits=50)

    await bring_in(club.kim, irons("Others"))

    assert "Bolt" not in await club.sam.slash("gang show")
    assert "Sell…" in await captive_card(club.lou)


async def test_a_captive_can_come_home_only_while_the_captors_player_is_gone(club, monkeypatch):
    await held_by_lou(club)
    club.server.remove_member(club.lou.member)
    first, second = await captive_card(club.kim), await captive_card(club.kim)

    with monkeypatch.context() as silent:
        silent.setattr("discord.Guild.query_members", AsyncMock(side_effect=TimeoutError))
        assert "so deal with them" in await first.tap("Bring them home")

    assert "has left the server" in await second.tap("Bring them home")
    assert (await fighter(club.kim))["status"] == "ready"

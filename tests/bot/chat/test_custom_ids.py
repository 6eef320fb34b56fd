"""A custom id always fits, and one from an older release leads back to the battle."""

import pytest

from bot.battles.correction_requests import EnterDice
from bot.battles.requests import ShowMore
from bot.chat.custom_ids import LONGEST, CustomId, Unreadable
from bot.gangs.importing.requests import SetRetiring
from bot.gangs.requests import ShowGang, ShowRosterFighter
from tests.bot.club import controls

UNREADABLE = [
    "",
    "Gone|1||||{}",
    "Undo|x||||{}",
    "Undo|1||||{",
    "Undo|1||||[]",
    'Undo|1||||{"steps":2}',
    'Undo|1||||{"entry":"last"}',
    "ShowFighter|1||||{}",
]


def issued_as(monkeypatch, kind, old_id):
    encode = CustomId.encode
    monkeypatch.setattr(CustomId, "encode", lambda it: old_id if it.kind is kind else encode(it))


def test_an_id_that_discord_would_reject_cannot_be_made():
    def encoded(length):
        return CustomId(EnterDice, {"roll": "x" * length}).encode()

    room = LONGEST - len(encoded(0))

    assert len(encoded(room)) == LONGEST == 100
    with pytest.raises(ValueError, match="101 characters"):
        encoded(room + 1)


@pytest.mark.parametrize("custom_id", UNREADABLE)
def test_a_button_whose_request_has_gone_or_changed_is_unreadable(custom_id):
    with pytest.raises(Unreadable):
        CustomId.decode(custom_id).request({})


def test_so_is_a_menu_for_a_field_that_has_gone():
    with pytest.raises(Unreadable):
        CustomId.decode("Undo|1||1steps||{}").request({"values": ["2"]})


def test_a_saved_fighter_is_still_read_under_the_name_member():
    card = CustomId.decode('ShowRosterFighter|0||1member||{"gang":1}')
    retiring = CustomId.decode('SetRetiring|0||*members||{"draft":1}')

    assert card.request({"values": ["7"]}) == ShowRosterFighter(gang=1, fighter=7)
    assert retiring.request({"values": ["7"]}) == SetRetiring(draft=1, fighters=(7,))


@pytest.mark.parametrize("old_id", ["Gone|1||||{}", 'ShowMore|1||||{"page":2}'])
async def test_an_unreadable_button_brings_back_the_live_panel(club, monkeypatch, old_id):
    await club.begin()
    with monkeypatch.context() as patch:
        issued_as(patch, ShowMore, old_id)
        await club.kim.slash("battle status")
    old = club.kim.panel

    answer = await club.kim.tap("More")

    assert "too old to use" in answer
    assert club.kim.panel.id != old.id
    assert sum(bool(controls(each)) for each in club.channel.history()) == 1
    assert "Caskets" in await club.kim.tap("More")


async def test_with_no_battle_an_unreadable_button_is_refused(club, monkeypatch):
    await club.kim.slash("gang create", name="Rats")
    issued_as(monkeypatch, ShowGang, "Gone|0||||{}")
    edited = await club.kim.slash("gang edit", credits=5)

    answer = await edited.tap("Show gang")

    assert "too old to use" in answer
    assert answer.private

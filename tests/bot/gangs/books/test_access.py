"""An arbitrator reaches every gang, in public. Nobody else reaches another's."""

import sqlite3
from contextlib import closing
from unittest.mock import AsyncMock

import pytest

from bot.app.features import HANDLERS
from bot.gangs import requests
from bot.gangs.fighter_keys import text_key
from bot.gangs.importing.requests import ImportFile
from rules.gangs import Fighter

SAMPLES = {
    "gang": 1,
    "fighter": text_key("Vex"),
    "part": "details",
    "sure": True,
    "credits": 5,
    "xp": 5,
    "amount": "+5",
    "words": "Mine",
    "lines": "Nix, Ganger, 50",
    "name": None,
    "body": b"Nix, Ganger, 50",
    "file_name": "gang",
    "injury": 1,
}
UNUSUAL = {
    requests.AddRosterFighter: {"fighter": Fighter(name="Nix")},
    requests.AddInjury: {"injury": "Hobbled"},
}
ABOUT_A_GANG = [
    kind
    for kind in HANDLERS
    if kind.__module__ in (requests.__name__, ImportFile.__module__)
    and "gang" in kind.model_fields
    and kind is not requests.CreateGang
]


def forged(kind):
    fields = {
        name: value
        for name, value in SAMPLES.items()
        if name in kind.model_fields and (value or kind.model_fields[name].is_required())
    }
    return kind(**fields | UNUSUAL.get(kind, {}))


def stored(club):
    with closing(sqlite3.connect(club.database)) as connection:
        return list(connection.iterdump())


@pytest.mark.parametrize("who", ["a player", "another server's arbitrator"])
async def test_no_request_reaches_anothers_gang(club, kim, who, monkeypatch):
    if who == "a player":
        intruder = club.lou
    else:
        intruder = type(club)(club.env, club.database, club.dice).kim
        monkeypatch.setattr("bot.chat.context.Context.manages_server", True)
    before = stored(club)
    dispatcher = club.env.bot.dispatcher
    dispatch = dispatcher.dispatch

    for kind in ABOUT_A_GANG:
        read = AsyncMock(return_value=forged(kind))
        monkeypatch.setattr(dispatcher, "dispatch", lambda sent, _, read=read: dispatch(sent, read))

        answer = await intruder.slash("help")

        assert "is not yours" in answer or "Only an arbitrator" in answer, kind
        assert stored(club) == before, kind


async def test_a_player_can_only_read_anothers_roster(club, kim):
    assert await club.lou.suggestions("gang edit", "gang") == {}
    assert "no gang yet" in await club.lou.slash("gang credits", amount="-5", gang="Vipers")
    assert "no gang yet" in await club.lou.slash("looters start", gang="Vipers")
    sheet = await club.lou.slash("gang show", player=kim)
    assert "Vex" in sheet
    assert "Edit gang" not in sheet


async def test_every_change_of_an_arbitrators_is_public(club, kim, manager):
    sheet = await manager.slash("gang show", player=kim)
    await (await sheet.tap("Edit gang")).submit(credits="+5")
    assert (
        f"max, as arbitrator, edited **Vipers** (<@{kim.id}>).\n- Stash 100 → **105**" in club.story
    )

    await manager.slash("gang fighter edit", fighter="Vex", cost=210, reason="New axe")
    assert "“New axe”\n- Vex: Cost 200 → **210**" in club.story
    assert "by max\n- “New axe”\n- Changed: Cost" in await kim.slash("gang history")

    form = await manager.slash("gang import", gang="Vipers")
    await (await form.submit(lines="Nix, Ganger, 50")).tap("Save")
    assert "imported **Vipers**" in club.story
    assert len((await kim.gang())["fighters"]) == 3
    assert "None yet" in await manager.slash("gang list")

    await (await manager.slash("gang delete", gang="Vipers")).tap("Delete")
    assert "deleted **Vipers**" in club.story


async def test_an_arbitrator_challenges_and_abandons_on_a_players_behalf(club, kim, manager):
    await manager.slash("looters start", gang="Vipers", opponent=club.lou)
    await club.lou.tap("Accept")

    assert "issued this challenge for **Vipers**" in club.story
    assert "in a battle" in await kim.slash("gang list")

    elsewhere = club.server.create_text_channel("office")
    assert "no battle" in await club.sam.at(elsewhere).slash("battle abandon", gang="Vipers")
    assert "no battle" in await manager.at(elsewhere).slash("battle abandon")
    assert not (await manager.at(elsewhere).slash("battle abandon", gang="Vipers")).private
    assert "in a battle" not in await kim.slash("gang list")


async def test_a_former_arbitrators_controls_do_nothing(club, kim, manager):
    role = club.server.create_role("Judge")
    judge = club.join("jo", role)
    await manager.slash("settings", arbitrator_role=role)
    form = await judge.slash("gang edit", gang="Vipers")
    paste = await judge.slash("gang import", gang="Vipers")
    preview = await paste.submit(lines="Nix, Ganger, 50")
    await manager.slash("settings", no_arbitrator_role=True)
    before = stored(club)

    assert "is not yours" in await form.submit(credits="0")
    assert "is not yours" in await preview.tap("Save")
    assert stored(club) == before


async def test_an_arbitrators_own_gang_wins_a_shared_name(club, kim, manager):
    await manager.slash("gang create", name="Vipers")

    assert list(await manager.suggestions("gang edit", "gang")) == ["Vipers", "Vipers · gang 1"]
    assert (await manager.slash("gang edit", gang="Vipers", credits=1)).private
    assert (await kim.gang())["credits"] == 100

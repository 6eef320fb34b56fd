"""/scenario import, export, list and delete."""

import sqlite3
import threading
from contextlib import closing

import discord
import pytest

from bot.scenarios import editing
from rules.scenarios import rulebook
from rules.scenarios.reading import LARGEST_FILE
from tests.bot.club import Player
from tests.bot.importing import blue
from tests.bot.own_scenarios import PUMP_HOUSE, import_scenario, named, preview_scenario

DAYS = 24 * 60 * 60
RICHER = PUMP_HOUSE.replace("35", "70")


def stored(club):
    with closing(sqlite3.connect(club.database)) as database:
        return "\n".join(database.iterdump())


async def exported(player, name="Pump House", file="pump_house.toml"):
    return (await (await player.slash("scenario export", scenario=name)).file(file)).decode()


async def test_an_import_is_previewed_and_saved_on_the_blue_button(club, manager):
    preview = await preview_scenario(manager, PUMP_HOUSE)
    assert preview.private
    assert "Turn a valve" in preview
    assert "Pump House" not in await club.kim.slash("scenario list")

    await club.restart()
    assert "Saved **Pump House**." in await preview.tap(blue(preview))

    listing = await club.kim.slash("scenario list")
    assert "35 credits" in await listing.pick("Read about", "Pump House")
    assert await exported(club.kim) == PUMP_HOUSE


async def test_one_of_the_rulebooks_is_imported_once_it_has_a_name_of_its_own(club, manager):
    document = await exported(club.kim, "Smash", "smash_grab.toml")
    assert document == rulebook.document("smash_and_grab")

    for name in ("Smash & Grab", "smash_and_grab", "LOOTERS", "random", "Other"):
        assert "change the name at its top" in await preview_scenario(manager, named(name))
    await import_scenario(manager, document.replace('"Smash & Grab"', '"Our Smash & Grab"', 1))


async def test_a_namesake_is_replaced_only_after_saying_so(club, manager):
    await import_scenario(manager)

    preview = await preview_scenario(manager, named("PUMP house", RICHER))

    assert "Saving replaces this server's" in preview
    assert await exported(club.kim) == PUMP_HOUSE
    assert "in place of the old one" in await preview.tap("Save and replace")
    assert "70" in await exported(club.kim)
    assert len(await club.kim.suggestions("scenario show", "scenario", "pump")) == 1


async def test_a_namesake_that_came_after_the_preview_is_asked_about(club, manager):
    role = club.server.create_role("Arbitrators")
    await manager.slash("settings", arbitrator_role=role)
    preview = await preview_scenario(club.join("ada", role), RICHER)
    await import_scenario(manager)

    asked = await preview.tap("Save")

    assert "Nothing was saved" in asked
    assert await exported(club.kim) == PUMP_HOUSE
    await asked.tap("Save and replace")
    assert await exported(club.kim) == RICHER


async def test_an_earlier_preview_cannot_save_a_later_file(club, manager):
    earlier = await preview_scenario(manager, PUMP_HOUSE)
    await preview_scenario(manager, RICHER)

    assert "a later one has taken its place" in await earlier.tap("Save")


async def test_only_an_arbitrator_imports_or_deletes(club, manager):
    await import_scenario(manager)

    assert "Only an arbitrator" in await preview_scenario(club.kim, RICHER)
    assert "Only an arbitrator" in await club.kim.slash("scenario delete", scenario="Pump House")


async def test_one_who_is_no_longer_an_arbitrator_cannot_save(club, manager):
    role = club.server.create_role("Arbitrators")
    await manager.slash("settings", arbitrator_role=role)
    preview = await preview_scenario(club.join("ada", role), PUMP_HOUSE)
    await manager.slash("settings", no_arbitrator_role=True)

    assert "Only an arbitrator" in await preview.tap("Save")


async def test_deleting_asks_first_and_spares_the_rulebook(club, manager):
    await import_scenario(manager)
    assert list(await manager.suggestions("scenario delete", "scenario")) == ["Pump House"]
    assert "is the rulebook's" in await manager.slash("scenario delete", scenario="Ambush")

    asked = await manager.slash("scenario delete", scenario="Pump House")
    listing = await club.kim.slash("scenario list")
    assert "Deleted" in await asked.tap("Delete")

    assert "has been deleted" in await listing.pick("Read about", "Pump House")
    assert "Pump House" not in stored(club)


async def test_a_wrong_document_is_refused_with_its_line(club, manager):
    refused = await preview_scenario(manager, PUMP_HOUSE.replace("crew =", "crow ="))

    assert "Line 6" in refused
    assert "Did you mean crew?" in refused


async def test_a_file_as_notepad_saves_it_is_imported(club, manager):
    await import_scenario(manager, "\ufeff" + PUMP_HOUSE.replace("\n", "\r\n"))


async def test_a_file_that_is_too_large_is_not_downloaded(club, manager, monkeypatch):
    largest = PUMP_HOUSE.ljust(LARGEST_FILE, "\n")
    await import_scenario(manager, largest)
    monkeypatch.delattr(discord.Attachment, "read")

    assert "at most 64 KiB" in await preview_scenario(manager, largest + "\n")


async def test_a_file_is_checked_off_the_event_loop(club, manager, monkeypatch):
    threads, check = [], editing.check

    def watched(text):
        threads.append(threading.current_thread())
        return check(text)

    monkeypatch.setattr(editing, "check", watched)
    await preview_scenario(manager, PUMP_HOUSE)

    assert len(threads) == 1
    assert threads != [threading.current_thread()]


async def test_a_full_server_lists_all_fifty_and_can_only_replace_one(club, manager):
    names = [f"{number:02} " + "*" * 37 for number in range(49)]
    with closing(sqlite3.connect(club.database)) as database, database:
        rows = [(club.server.id, name, name, named(name)) for name in names]
        database.executemany("INSERT INTO scenarios VALUES (NULL, ?, ?, ?, ?)", rows)
    await import_scenario(manager)

    assert "has 50 scenarios" in await preview_scenario(manager, named("One More"))
    await import_scenario(manager, RICHER)
    listing = await club.kim.slash("scenario list")
    assert listing.text.count("\\*" * 37) == 49
    assert "70 credits" in await (await listing.tap("Read about")).submit(scenario=["Pump House"])


async def test_a_servers_scenarios_are_its_own_and_are_erased_with_it(club, manager):
    await import_scenario(manager)
    await preview_scenario(manager, RICHER)
    other = club.env.create_guild("Other")
    visitor = Player(club, other.add_member(club.kim.member.user), other.create_text_channel("x"))
    await club.env.settle()
    assert "No scenario matches" in await visitor.slash("scenario show", scenario="Pump House")

    await club.env.bot.get_guild(club.server.id).leave()
    await club.env.settle()
    await club.env.advance_time(31 * DAYS)

    assert "Pump House" not in stored(club)


async def test_forgetting_an_arbitrator_erases_their_preview_and_keeps_the_scenario(club, manager):
    await import_scenario(manager)
    assert str(manager.id) not in stored(club)
    await preview_scenario(manager, named("Unsaved"))

    await (await manager.slash("forget-me")).tap("Erase")

    assert str(manager.id) not in stored(club)
    assert "Unsaved" not in stored(club)
    assert await exported(club.kim) == PUMP_HOUSE


@pytest.mark.parametrize(("name", "file"), [("../Café: 1", "cafe_1"), ("下水道", "scenario")])
async def test_an_exports_file_name_is_plain(club, manager, name, file):
    await import_scenario(manager, named(name))

    assert await exported(club.kim, name, f"{file}.toml") == named(name)

"""Which gang an import is of, and how it comes by a Stash."""

import json
import sqlite3
from contextlib import closing

import pytest

from bot.chat.custom_ids import CustomId
from bot.gangs.files.formats import read_pasted
from bot.gangs.importing.requests import SaveImport
from tests.bot.importing import bring_in, by_name

RATS = "Vex, Leader, 245\nOrr, Ganger, 60"
QUEENS = "Mara, Leader, 200\nJinx, Ganger, 55"


def boxes(answer):
    return [row["component"]["custom_id"][1:] for row in answer.form["components"]]


async def pasted(player, **fields):
    return await (await player.slash("gang import")).submit(**fields)


async def test_the_paste_form_takes_the_stash(club):
    preview = await pasted(club.kim, name="Rats", lines=RATS, stash="120")

    assert "Saved." in await preview.tap("Save")
    assert (await club.kim.gang())["credits"] == 120


async def test_a_file_without_a_stash_is_saved_only_once_it_has_one(club):
    export = {"name": "Rats", "credits": None, "reputation": 1, "fighters": [{"name": "Vex"}]}
    file = "gang.json", json.dumps(export).encode()

    form = await (await club.kim.slash("gang import", file=file)).tap("Save")
    assert "None yet" in await club.kim.slash("gang list")
    assert "Saved." in await form.submit(stash="0")

    assert (await club.kim.gang())["credits"] == 0


async def test_a_gang_that_has_a_stash_is_not_asked_for_it(club):
    await club.kim.paste("Rats", RATS, credits=70)

    form = await club.kim.slash("gang import")
    assert boxes(form) == ["name", "lines", "more", "file"]
    assert "Saved." in await (await form.submit(lines=f"{RATS}\nTam")).tap("Save")

    assert (await club.kim.gang())["credits"] == 70


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
async def test_a_second_gang_pasted_under_its_own_name_stays_apart(club, gap):
    await club.kim.paste("Rats", RATS)

    preview = await pasted(club.kim, lines=f"Sump Queens{gap}{QUEENS}")
    await (await preview.tap("Save")).submit(stash="10")

    assert list(by_name(await club.kim.gang("Rats"), "name")) == ["Vex", "Orr"]
    assert list(by_name(await club.kim.gang("Sump Queens"), "name")) == ["Mara", "Jinx"]


@pytest.mark.parametrize(
    ("lines", "fighters"),
    [
        (f"Tam\n{RATS}", ["Tam", "Vex", "Orr"]),
        ("Tam\nPip, Juve, 30", ["Tam", "Pip", "Vex", "Orr"]),
        (f"Rats\n{RATS}", ["Vex", "Orr"]),
    ],
)
async def test_a_lone_first_line_in_an_update_is_a_fighter_or_the_same_gang(club, lines, fighters):
    await club.kim.paste("Rats", RATS)

    await (await pasted(club.kim, lines=lines)).tap("Save")

    assert list(by_name(await club.kim.gang(), "name")) == fighters


async def test_a_typed_name_outranks_the_one_in_the_paste(club):
    await club.kim.paste("Rats", RATS)

    assert "### Spares" in await pasted(club.kim, name="Spares", lines=f"Sump Queens\n\n{QUEENS}")


async def test_a_paste_aimed_at_the_wrong_gang_is_renamed_in_the_preview(club):
    await club.kim.paste("Rats", RATS)
    preview = await pasted(club.kim, lines="Sump Queens\nMara\nJinx")
    assert "This updates your saved gang" in preview

    preview = await (await preview.tap("Gang name")).submit(name="Sump Queens")
    await (await preview.tap("Save")).submit(stash="10")

    assert list(by_name(await club.kim.gang("Rats"), "name")) == ["Vex", "Orr"]
    assert list(by_name(await club.kim.gang("Sump Queens"), "name")) == ["Mara", "Jinx"]


async def test_a_gang_founded_since_the_preview_is_not_overwritten_unseen(club):
    preview = await pasted(club.kim, name="Rats", lines=RATS, stash="5")
    await club.kim.slash("gang create", name="Rats", credits=80)

    assert "Stash 80 → **5**" in await preview.tap("Save")
    assert (await club.kim.gang())["credits"] == 80


async def test_a_deck_leaves_with_the_file_that_brought_it(club):
    table = "Name,Gang,Stash,Tactics\nVex,Rats,0,"
    await bring_in(club.kim, ("gang.csv", f"{table}Ambush".encode()))

    preview = await bring_in(club.kim, ("gang.csv", table.encode()))

    assert "Tactics lose **Ambush**" in preview
    assert (await club.kim.gang())["tactics"] == []


async def test_an_import_remembers_no_other_players_gang(club):
    table = b"Name,Status,Captor,Stash\nVex,captured,Sump Queens,0"
    await bring_in(club.kim, ("Rats.csv", table))

    with closing(sqlite3.connect(club.database)) as database:
        (remembered,) = database.execute("SELECT last_import FROM gangs").fetchone()

    assert "Vex" in remembered
    assert "Sump Queens" not in remembered


async def test_a_draft_of_the_first_release_is_shown_again(club, monkeypatch):
    encode = CustomId.encode
    with monkeypatch.context() as patch:  # its Save button named the draft and nothing else
        bare = CustomId(SaveImport, {"draft": 1})
        patch.setattr(CustomId, "encode", lambda it: encode(bare if it.kind is SaveImport else it))
        preview = await pasted(club.kim, name="Rats", lines="Zed")
    with closing(sqlite3.connect(club.database)) as database, database:
        database.execute("UPDATE drafts SET reading = ?", (read_pasted(RATS).model_dump_json(),))

    again = await preview.tap("Save")
    await (await again.tap("Save")).submit(stash="5")

    assert by_name(await club.kim.gang(), "cost") == {"Vex": 245, "Orr": 60}

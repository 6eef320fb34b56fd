"""What a gang manager's view does not say."""

import pytest

from bot.gangs import files
from bot.gangs.files.reading import FighterLine, Reading
from rules.gangs import Fighter, Status
from tests.bot.club import labels
from tests.bot.importing import by_name

QUESTION = "Dead or in Recovery?"


@pytest.fixture
def view(club, monkeypatch):
    """Preview a view in which Vex is fit and the fighters named have no stats."""

    async def preview(*absent, omits=()):
        entries = tuple(
            FighterLine(fighter=Fighter(name=name), stated={"name"}, absent=name in absent)
            for name in ("Vex", *absent)
        )

        async def read(_):
            return Reading(name="Rats", credits=0, entries=entries, omits=omits)

        monkeypatch.setattr(files, "read_apart", read)
        return await club.kim.slash("gang import", file=("copy.txt", b"a copy"))

    return preview


async def test_the_absent_are_in_recovery_unless_marked_dead_and_are_asked_about_once(club, view):
    preview = await view("Orr", "Tam")
    assert QUESTION in preview
    marked = await preview.tap("Tam is dead")
    assert "Orr as **in Recovery**, and Tam as **dead**" in marked
    await marked.tap("Save")

    again = await view("Orr", "Tam")
    assert QUESTION not in again
    await again.tap("Save")

    statuses = by_name(await club.kim.gang(), "status")
    assert statuses == {"Vex": "ready", "Orr": "recovery", "Tam": "dead"}


async def test_many_absent_fighters_get_a_menu(club, view):
    preview = await view(*"ABCDEF")
    await (await preview.pick("Who is dead", "B", "F")).tap("Save")

    statuses = by_name(await club.kim.gang(), "status")
    assert [name for name in statuses if statuses[name] == "dead"] == ["B", "F"]


async def test_a_fighter_whom_the_view_leaves_out_cannot_be_retired(view):
    await (await view("Orr")).tap("Save")

    preview = await view(omits=(Status.DEAD, Status.RECOVERY))

    assert "can leave out fighters who are dead or in Recovery. Kept: Orr." in preview
    assert not any("Retire" in each for each in labels(preview.messages[-1]))

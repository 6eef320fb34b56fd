"""What a gang's history says, and /gang credits."""

import sqlite3
from contextlib import closing

import pytest

from bot.gangs.books.credits import changed_stash
from rules.refusal import Refusal


@pytest.fixture
def fours(monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda sides: 3)


@pytest.mark.parametrize(
    ("typed", "stash", "roll"),
    [
        ("+40", 70, ""),
        ("− 30", 0, ""),
        ("+1,200¢", 1230, ""),
        ("+D6x10", 70, "Rolled D6×10 to add: [4] × 10 → 40"),
        ("+(D6+1)x10", 80, "Rolled (D6+1)×10 to add: ( [4] + 1 ) × 10 → 50"),
        ("-d6+1", 25, "Rolled D6+1 to take: [4] + 1 → 5"),
        ("-D6x10", 0, "Rolled D6×10 to take: [4] × 10 → 40, but the Stash stops at 0"),
        ("+D6-5", 30, "Rolled D6-5 to add: [4] - 5 → -1, so nothing changed"),
    ],
)
def test_an_amount_is_a_sign_and_then_a_number_or_dice(fours, typed, stash, roll):
    assert changed_stash(30, typed) == (stash, roll)


@pytest.mark.parametrize(
    "typed",
    [
        *("40", "D6", "+", "+0", "-31", "+1000000", "+injury", "+lots"),
        *("+6D6 4+", "+D6, D3", "+D6x10 loot"),
    ],
)
def test_an_amount_that_is_unclear_or_does_not_fit_is_refused(typed):
    with pytest.raises(Refusal):
        changed_stash(30, typed)


async def test_credits_are_public_and_kept_with_who_and_why(kim, fours):
    answer = await kim.slash("gang credits", amount="+D6x10", reason="Sold a lasgun")

    assert not answer.private
    for shown in (answer, await kim.slash("gang history")):
        assert "**Credits** · by kim\n- “Sold a lasgun”\n- Rolled D6×10 to add" in shown
        assert "100 → **140**" in shown
    assert (await kim.slash("gang credits", amount="-141")).private
    assert (await kim.gang())["credits"] == 140


async def test_edits_and_imports_leave_what_they_did_to_each_fighter(kim):
    await kim.slash("gang fighter edit", fighter="Mara", name="Mira", xp=4, reason="Missed XP")
    await kim.slash("gang injury add", fighter="Vex", injury="Hobbled")
    await kim.slash("gang fighter edit", fighter="Vex", status="dead")
    await (await kim.slash("gang fighter remove", fighter="Mira")).tap("Remove")
    file = ("gang.csv", b"name,role,cost,xp\nNix,ganger,50,2")
    await (await kim.slash("gang import", file=file, gang="Vipers")).tap("Save")

    history = await kim.slash("gang history")

    assert "“Missed XP”\n- Mira: renamed from Mara, XP 0 → **4**" in history
    assert "gained **Hobbled**" in history
    assert "→ **dead**" in history
    assert "Mira: **removed**, 4 XP" in history
    assert "**Imported** · by kim\n- Nix: **added**, 2 XP" in history


async def test_a_ruling_is_an_arbitrators_and_is_forgotten_with_them(club, kim, manager):
    assert "Only an arbitrator" in await kim.slash("gang ruling", gang="Vipers", words="I win")
    assert not (await manager.slash("gang ruling", gang="Vipers", words="No plasma")).private
    assert "**Ruling** · by max\n- “No plasma”" in await kim.slash("gang history")

    await (await manager.slash("forget-me")).tap("Erase")

    assert (await kim.slash("gang history")).text.endswith("**Ruling**")
    with closing(sqlite3.connect(club.database)) as stored:
        everything = "\n".join(stored.iterdump())
    assert str(manager.id) not in everything
    assert "plasma" not in everything


async def test_the_newest_entry_is_last_where_a_phone_opens_the_page(kim):
    for reason in ("Monday", "Tuesday"):
        await kim.slash("gang credits", amount="+1", reason=reason)

    history = (await kim.slash("gang history")).text

    assert history.index("Imported") < history.index("Monday") < history.index("Tuesday")

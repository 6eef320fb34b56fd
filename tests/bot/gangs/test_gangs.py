"""Bringing a gang in, editing it, and keeping it across a campaign."""

import pytest

from tests.bot.club import labels
from tests.bot.importing import by_name

ROSTER = "Vex, Leader, 245, 5+, 3\nOrr, Champion, 150\nTam, Ganger, 60\nPip, Juve, 30"


async def test_an_import_is_previewed_and_its_roles_put_right_before_saving(club):
    kim = club.kim
    file = "iron_rats.csv", b"Fighter;Type;Credits\nVex;Gang Queen;245\nZog;Sump Wizard;80\n"

    preview = await kim.slash("gang import", file=file)
    assert preview.private
    assert "**Zog** · Ganger ⚠️ *assumed*" in preview
    assert "no gang yet" in await kim.slash("gang show")
    await club.restart()
    fixed = await (await preview.tap("Put roles right")).submit(places=["Zog"], role=["Champion"])
    await (await fixed.tap("Save")).submit(stash="35")

    gang = await kim.gang()
    assert (gang["name"], gang["credits"]) == ("iron rats", 35)
    assert by_name(gang, "role") == {"Vex": "leader", "Zog": "champion"}


@pytest.mark.parametrize("name", ["gang.json", "gang.csv"])
async def test_an_export_imports_back_unchanged(club, name):
    await club.kim.paste("=Rats", ROSTER, credits=70, reputation=4, tactics="Ambush; Hold, Fast")
    body = await (await club.kim.slash("gang export")).file(name)

    await (await club.lou.slash("gang import", file=(name, body))).tap("Save")

    assert await club.lou.gang() == await club.kim.gang()


@pytest.mark.parametrize(
    ("body", "reason"),
    [(b"Name,Cost\nVex,245\nOrr,lots\n", "Row 3"), (b"x" * (2**20 + 1), "over 1 MiB")],
    ids=["bad row", "too big"],
)
async def test_a_file_that_cannot_be_read_leaves_the_gang_untouched(club, body, reason):
    await club.kim.paste("Rats", ROSTER)
    before = await club.kim.gang()

    assert reason in await club.kim.slash("gang import", file=("Rats.csv", body))
    assert await club.kim.gang() == before


async def test_importing_again_updates_the_gang_and_keeps_its_history(club):
    await club.kim.paste("Rats", ROSTER, credits=70)
    await club.begin()
    await club.finish()

    await club.kim.paste("rats", "Vex, Leader, 300\nNew Kid, Juve, 25")

    gang = await club.kim.gang()
    assert by_name(gang, "xp") == {"Vex": 1, "New Kid": 0, "Orr": 1, "Tam": 1, "Pip": 1}
    vex = gang["fighters"][0]
    assert (vex["cost"], vex["cool"], gang["credits"]) == (300, 5, 70)
    assert "Looters, lost against" in await club.kim.slash("gang history")


async def test_a_stock_gang_that_has_fought_gives_way_to_an_import_but_is_kept(club):
    await club.begin()
    await club.finish()
    await club.kim.paste("Rats", ROSTER)

    assert (await club.kim.gang())["name"] == "Rats"
    assert by_name(await club.kim.gang("Rust"), "xp")["Axle"] == 1


async def test_a_gang_is_built_and_edited_by_command(club):
    kim = club.kim
    await kim.slash("gang create", name="Rats", credits=10)
    await kim.slash("gang fighter add", name="Vex", role="leader", cost=200, cool=5)
    await kim.slash("gang fighter add", name="Fang", role="exotic beast", owner="vex")
    await kim.slash("gang fighter add", name="Tam")
    assert "two fighters are named" in await kim.slash("gang fighter add", name="tam")
    assert "already have a gang" in await kim.slash("gang create", name="RATS")
    await kim.slash("gang fighter edit", fighter="Vex", name="Vex the Red", xp=6)
    await (await kim.slash("gang fighter remove", fighter="Tam")).tap("Remove")

    assert by_name(await kim.gang(), "owner") == {"Vex the Red": None, "Fang": "Vex the Red"}
    assert list(await kim.suggestions("gang fighter edit", "fighter", "red")) == [
        "Vex the Red · Rats"
    ]
    await (await kim.slash("gang delete")).tap("Delete")
    assert "None yet" in await kim.slash("gang list")


async def test_a_gang_is_edited_from_its_sheet(club):
    kim = club.kim
    await kim.paste("Rats", ROSTER)
    sheet = await kim.slash("gang show")
    form = await sheet.tap("Edit gang")
    saved = await form.submit(name="Big Rats", credits="120¢", tactics="Ambush\nHold, Fast")
    sheet = await saved.tap("Show gang")
    card = await sheet.pick("Edit a fighter", "Pip")
    card = await card.pick("Change role", "Specialist")
    assert "Cool cannot be used" in await (await card.tap("Cl T S")).submit(cool="99")
    card = await (await card.tap("Cl T S")).submit(cool="6+")
    await (await card.tap("Name, cost")).submit(name="Old Pip", cost="85")

    gang = await kim.gang()
    assert (gang["name"], gang["credits"]) == ("Big Rats", 120)
    assert gang["tactics"] == ["Ambush", "Hold, Fast"]
    pip = gang["fighters"][-1]
    assert (pip["name"], pip["role"], pip["cost"], pip["cool"]) == ("Old Pip", "specialist", 85, 6)


async def test_others_see_a_roster_but_not_its_buttons_or_its_deck(club):
    await club.kim.paste("Rats", ROSTER, tactics="Ambush")

    sheet = await club.lou.slash("gang show", player=club.kim)

    assert "Vex" in sheet
    assert "Ambush" not in sheet
    assert labels(sheet.messages[-1]) == []


async def test_a_player_has_at_most_25_gangs(club):
    for number in range(25):
        await club.kim.slash("gang create", name=f"Gang {number}")

    assert "the most allowed" in await club.kim.slash("gang create", name="One more")
    assert len(await club.kim.suggestions("gang show", "gang")) == 25


async def test_injuries_deaths_and_captives_carry_into_the_next_battle(club, manager):
    kim, lou = club.kim, club.lou
    await kim.paste("Rats", ROSTER, credits=0)
    await club.begin()
    club.script("Lasting Injury", 6, 6, 6, 1, 2, 1, 5, 6)
    club.script("Capture", 6, 6)
    await lou.record("Out", "Vex", "Orr", "Tam", "Pip")
    await club.until("Battle report")
    assert "Tam: **+1 XP** (took part) · Out Cold · **captured by Sump Dogs**" in club.panel
    assert "the Doc for Orr" in club.panel
    gang = await kim.gang()
    assert by_name(gang, "status") == {
        "Vex": "dead",
        "Orr": "critical",
        "Tam": "captured",
        "Pip": "recovery",
    }
    assert "Rating 240" in await kim.slash("gang show")

    await manager.slash("gang fighter edit", gang="Rats", fighter="Tam", status="ready")
    await (await (await kim.slash("gang show")).tap("After the battle")).tap("We have no income")
    await kim.tap("No escort, so they die")
    await club.begin()
    assert "Crew of Rats: Tam\n" in club.story
    rewards = await club.finish()

    assert "first battle" not in rewards
    assert by_name(await kim.gang(), "status") == {
        "Vex": "dead",
        "Orr": "dead",
        "Tam": "ready",
        "Pip": "ready",
    }


async def test_gangs_that_met_before_get_no_first_battle_bonus(club):
    await club.begin(met_before=True)

    assert "first battle" not in await club.finish()


async def test_history_gives_every_change_its_reason_and_standings_rank_the_gangs(club):
    kim = club.kim
    await kim.paste("Rats", ROSTER, credits=5)
    await kim.slash("gang edit", credits=8)
    await club.begin("riches")
    await kim.slash("claim casket")
    await club.finish()

    history = await kim.slash("gang history")
    assert "Forgotten Riches, won against Sump Dogs" in history
    assert "8 → **18** (+10 loot, D6×10 each [1])" in history
    assert "1 → **4** (+2 won; +1 first battle together)" in history
    assert "5 → **8** (+3 edited)" in history
    table = (await club.sam.slash("standings")).text
    assert (
        table.index("1. Rats")
        < table.index("1 won")
        < table.index("2. Sump Dogs")
        < table.index("1 lost")
    )


async def test_a_long_history_is_paged(club):
    await club.kim.slash("gang create", name="Rats", credits=0)
    for credits_ in range(1, 17):
        await club.kim.slash("gang edit", credits=credits_)

    newest = await club.kim.slash("gang history")

    assert "Founded" not in newest
    assert "Founded" in await newest.tap("Older")


async def test_an_edit_says_what_changed_with_the_sheet_a_tap_away(club):
    await club.kim.paste("Rats", ROSTER, credits=5)

    answer = await club.kim.slash("gang edit", credits=8, reputation=1, tactics="*Feint*")

    assert "- Stash 5 → **8**\n- Tactics gain **\\*Feint\\***" in answer
    assert "Reputation" not in answer
    assert "Vex" not in answer
    assert "Vex" in await answer.tap("Show gang")
    assert "Nothing changed" in await club.kim.slash("gang edit", credits=8)


async def test_a_stock_gang_asks_to_be_renamed_only_until_it_is(club):
    await club.begin()
    await club.finish()
    assert "Rename" in await club.kim.slash("gang show")

    await club.kim.slash("gang edit", name="My Rats")

    assert "Rename" not in await club.kim.slash("gang show")


async def test_the_result_of_an_import_is_below_the_roster_and_so_beside_the_buttons(club):
    form = await club.kim.slash("gang import")
    preview = await form.submit(name="Rats", lines=ROSTER, stash="5")
    sheet = await preview.tap("Save")
    update = await (await club.kim.slash("gang import")).submit(lines="Pip, Juve, 35")

    for answer, result in (preview, "Stash 5"), (sheet, "Saved."), (update, "This updates"):
        assert answer.text.index("Pip") < answer.text.index("### Rats") < answer.text.index(result)

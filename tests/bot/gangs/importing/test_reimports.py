"""Importing a gang again, after it has fought or been edited here."""

import sqlite3
from contextlib import closing

import pytest

from tests.bot.club import labels
from tests.bot.importing import (
    QUESTION,
    Manager,
    blue,
    bring_in,
    by_name,
    exported,
    preview_of,
    win,
)
from tests.bot.post_battle.aftermaths import agenda

MEMORABLE_DEATH, ENFEEBLED, OUT_COLD = (6, 6), (5, 6), (2, 1)


@pytest.fixture(params=["remembered", "first release"])
async def rats(request, club):
    """Kim's gang, just imported. The first release remembered nothing of an import."""
    manager = Manager("Rats", ["Vex", "Orr", "Tam", "Pip"], credits_=30)
    await bring_in(club.kim, manager.file)
    if request.param == "first release":
        with closing(sqlite3.connect(club.database)) as database, database:
            database.execute("UPDATE gangs SET last_import = NULL")
    return manager


only_remembered = pytest.mark.parametrize("rats", ["remembered"], indirect=True)


async def hard_win(club):
    await win(club, Tam=MEMORABLE_DEATH, Pip=ENFEEBLED)


def enter_hard_win(manager):
    manager.credits += 60
    manager.reputation += 3
    manager.enter("Vex", xp="1")
    manager.enter("Orr", xp="1")
    manager.enter("Tam", xp="1", status="Dead", injuries=["Memorable Death"])
    manager.enter("Pip", xp="1", status="Recovery", injuries=["Enfeebled"], t=2)


def assert_hard_win_stands(gang, credits_):
    assert (gang["credits"], gang["reputation"]) == (credits_, 4)
    assert by_name(gang, "xp").items() >= {"Vex": 1, "Orr": 1, "Tam": 1, "Pip": 1}.items()
    assert by_name(gang, "status").items() >= {"Tam": "dead", "Pip": "recovery"}.items()
    assert by_name(gang, "injuries")["Pip"] == ["Enfeebled"]
    assert by_name(gang, "toughness")["Pip"] == 2


async def test_the_same_file_again_takes_nothing_back(club, rats):
    await hard_win(club)

    preview = await bring_in(club.kim, rats.file)

    assert "Your saved gang stays as it is" in preview
    assert_hard_win_stands(await club.kim.gang(), 90)
    assert QUESTION not in await club.kim.slash("gang import", file=rats.file)


async def test_a_file_with_the_battle_entered_is_not_paid_twice(club, rats):
    await hard_win(club)
    enter_hard_win(rats)
    rats.recruit("Zed", 60)  # which leaves the 30 credits that it had before

    question = await club.kim.slash("gang import", file=rats.file)
    assert "Forgotten Riches, won against Sump Dogs" in question
    assert blue(question) == "Yes, it includes them"
    await (await question.tap("Yes")).tap("Save")

    assert_hard_win_stands(await club.kim.gang(), 30)


async def test_a_file_without_the_battle_brings_its_news_and_keeps_the_results(club, rats):
    await hard_win(club)
    rats.recruit("Zed", 25)
    rats.enter("Orr", cost="90")

    question = await club.kim.slash("gang import", file=rats.file)
    assert blue(question) == "No, keep the results"
    preview = await question.tap("No")
    await preview.tap("Save")

    assert "Stash 90 → **65**" in preview
    assert "Orr: Cost 60 → **90**" in preview
    assert "**Zed** · Ganger · 25¢" in preview
    assert_hard_win_stands(await club.kim.gang(), 65)


async def test_a_file_that_would_undo_an_entry_in_the_books_says_so(club, rats):
    await club.kim.slash("gang credits", amount="+40", reason="Territory")
    rats.recruit("Zed", 25)

    preview = await bring_in(club.kim, rats.file)
    assert "undone unless the file includes them: credits +40." in preview
    rats.recruit("Yan", 5)
    assert "undone" not in await bring_in(club.kim, rats.file)


async def test_a_stash_that_matches_the_books_is_not_paid_the_battle_again(club, rats):
    await win(club)
    await club.kim.slash("gang credits", amount="-50", reason="A bribe")
    file = "gang.json", b'{"name": "Rats", "credits": 40, "fighters": [{"name": "Vex"}]}'

    await bring_in(club.kim, file)

    assert (await club.kim.gang())["credits"] == 40


async def test_a_battle_is_entered_in_the_file_one_import_late(club, rats):
    await hard_win(club)
    rats.recruit("Zed", 25)
    await bring_in(club.kim, rats.file)
    enter_hard_win(rats)

    await bring_in(club.kim, rats.file)

    assert_hard_win_stands(await club.kim.gang(), 65)


async def test_a_file_may_include_the_first_of_two_battles(club, rats):
    await hard_win(club)
    await win(club)
    enter_hard_win(rats)
    rats.recruit("Zed", 25)

    question = await club.kim.slash("gang import", file=rats.file)
    assert blue(question) == "Only the first"
    await (await question.pick("Only as far as", "1.")).tap("Save")

    gang = await club.kim.gang()
    assert (gang["credits"], gang["reputation"]) == (30 + 60 - 25 + 60, 1 + 3 + 2)
    assert by_name(gang, "xp") == {"Vex": 3, "Orr": 2, "Tam": 1, "Pip": 1, "Zed": 0}
    assert by_name(gang, "status")["Pip"] == "ready"  # having sat the second one out


async def test_the_player_can_overrule_the_evidence_and_sees_all_that_would_go(club, rats):
    await hard_win(club)
    rats.recruit("Zed", 25)

    preview = await (await club.kim.slash("gang import", file=rats.file)).tap("Yes")

    assert "Stash 90 → **5**, Reputation 4 → **1**" in preview
    assert (
        "Pip: XP 1 → **0**, Status recovery → **ready**, Toughness 2 → **3**, "
        "Injuries lose **Enfeebled**" in preview
    )
    assert "Kept as they are here, though the file differs: Tam's Status." in preview
    await (await (await preview.tap("Which battles")).tap("No")).tap("Save")
    assert_hard_win_stands(await club.kim.gang(), 65)


async def test_an_injury_entered_early_is_not_suffered_twice(club, rats):
    await hard_win(club)
    rats.enter("Pip", injuries=["Enfeebled"], t=2)

    await bring_in(club.kim, rats.file)

    assert_hard_win_stands(await club.kim.gang(), 90)


async def test_an_injury_tells_on_a_characteristic_that_the_file_has_raised(club, rats):
    await hard_win(club)
    rats.enter("Pip", t=5)

    await bring_in(club.kim, rats.file)

    assert by_name(await club.kim.gang(), "toughness")["Pip"] == 4


@pytest.mark.parametrize("name", ["gang.json", "gang.csv"])
async def test_an_old_export_keeps_the_later_battle_and_the_later_deck(club, rats, name):
    old = await exported(club.kim, name)
    await hard_win(club)
    await club.kim.slash("gang edit", tactics="Ambush; Feint")

    await bring_in(club.kim, old)

    gang = await club.kim.gang()
    assert_hard_win_stands(gang, 90)
    assert gang["tactics"] == ["Ambush", "Feint"]


async def test_a_file_older_than_the_last_import_still_keeps_the_battle(club, rats):
    old = rats.file
    await hard_win(club)
    enter_hard_win(rats)
    await bring_in(club.kim, rats.file)

    await bring_in(club.kim, old)

    assert_hard_win_stands(await club.kim.gang(), 90)


async def test_a_captive_stays_with_their_captor(club, rats):
    old = await exported(club.kim, "gang.json")
    await club.begin(edition="2018")
    club.script("Lasting Injury", *OUT_COLD * 4)
    club.script("Capture", 6, 6)
    await club.lou.record("Out", "Vex", "Orr", "Tam", "Pip")
    await club.until("Battle report")
    before = await club.kim.gang()
    assert "Sump Dogs" in by_name(before, "captor").values()

    await bring_in(club.kim, old)

    assert await club.kim.gang() == before


async def test_a_fighter_added_during_a_battle_keeps_what_they_earned(club, rats):
    await club.begin("riches")
    await club.kim.slash(
        "battle correct", what="Add a fighter", subject="Rats", value="Zed, Juve, 30", reason="late"
    )
    await club.lou.tap("Agree")
    await club.finish()
    rats.recruit("Zed", 30)

    await bring_in(club.kim, rats.file)

    assert by_name(await club.kim.gang(), "xp")["Zed"] == 1


async def test_a_number_set_during_a_battle_outlives_an_export_that_lacks_it(club):
    kim = club.kim
    await kim.paste("Rats", "Vex, Leader\nOrr")
    old = await exported(kim, "gang.csv")
    await club.begin("riches")
    card = await (await kim.tap("More")).pick("A fighter", "Orr")
    await (await card.tap("Set numbers")).submit(cool="4")
    await club.finish()

    await bring_in(kim, old)

    assert by_name(await kim.gang(), "cool")["Orr"] == 4


async def test_the_docs_result_outlives_a_file_without_the_battle(club, rats):
    await win(club, Tam=(6, 1))
    due = await (await agenda(club.kim)).tap("We have no income")
    await (await due.tap("Settled elsewhere")).submit(result=["Recovery"])
    rats.recruit("Zed", 25)

    await bring_in(club.kim, rats.file)

    assert by_name(await club.kim.gang(), "status")["Tam"] == "recovery"


@only_remembered
async def test_edits_outlive_an_unchanged_file(club, rats):
    kim = club.kim
    await kim.slash("gang edit", credits=50)
    await kim.slash("gang fighter edit", fighter="Orr", role="champion", xp=4)
    await kim.slash("gang fighter edit", fighter="Pip", name="Old Pip")
    await (await kim.slash("gang fighter remove", fighter="Tam")).tap("Remove")
    before = await kim.gang()

    preview = await bring_in(kim, rats.file)

    assert await kim.gang() == before
    assert "though the file differs: Stash, Orr's Role, Orr's XP." in preview
    assert "brings one back): Tam, Pip." in preview


@only_remembered
async def test_an_edit_gives_way_only_where_the_file_has_changed_too(club, rats):
    await club.kim.slash("gang fighter edit", fighter="Orr", cost=70, xp=4)
    rats.enter("Orr", cost="95")

    await bring_in(club.kim, rats.file)

    gang = await club.kim.gang()
    assert (by_name(gang, "cost")["Orr"], by_name(gang, "xp")["Orr"]) == (95, 4)


@only_remembered
async def test_a_wrong_file_is_put_right_by_the_right_one(club, rats):
    await hard_win(club)
    enter_hard_win(rats)
    right = rats.file
    rats.credits = 900
    await bring_in(club.kim, rats.file)

    await bring_in(club.kim, right)

    assert_hard_win_stands(await club.kim.gang(), 90)


@only_remembered
async def test_a_role_put_right_outlives_the_file_that_had_it_wrong(club, rats):
    preview = await preview_of(club.kim, rats.file)
    fixed = await (await preview.tap("Put roles right")).submit(places=["Orr"], role=["Champion"])
    await fixed.tap("Save")

    await bring_in(club.kim, rats.file)

    assert by_name(await club.kim.gang(), "role")["Orr"] == "champion"


@only_remembered
async def test_fighters_gone_from_the_file_can_be_retired_and_lose_nothing(club, rats):
    await hard_win(club)
    for name in ("Orr", "Tam", "Pip"):
        del rats.gangers[name]

    preview = await preview_of(club.kim, rats.file)
    assert "unless you retire them: Orr, Pip." in preview  # Tam is dead already
    preview = await preview.pick("Retire", "Pip")
    assert "Pip: Status recovery → **dead** (retired" in preview
    await preview.tap("Save")

    gang = await club.kim.gang()
    assert by_name(gang, "status") == {"Vex": "ready", "Orr": "ready", "Tam": "dead", "Pip": "dead"}
    assert (by_name(gang, "xp")["Pip"], by_name(gang, "injuries")["Pip"]) == (1, ["Enfeebled"])


async def test_more_fighters_than_a_menu_holds_can_be_retired(club):
    many = Manager("Rats", [f"Rat {number}" for number in range(40)], credits_=0)
    await bring_in(club.kim, many.file)

    preview = await preview_of(club.kim, Manager("Rats", ["Rat 0"], credits_=0).file)
    await (await (await preview.tap("Retire")).submit(fighters=["Rat 39"])).tap("Save")

    statuses = by_name(await club.kim.gang(), "status")
    assert [name for name, status in statuses.items() if status == "dead"] == ["Rat 39"]


@only_remembered
async def test_adding_fighters_asks_nothing_and_retires_nobody(club, rats):
    await hard_win(club)
    form = await (await club.kim.slash("gang show")).tap("Add fighters")

    preview = await form.submit(lines="Zed, Juve, 25\nStash: 65")
    assert labels(preview.messages[-1]) == ["Save", "Put roles right…"]
    await preview.tap("Save")
    await bring_in(club.kim, rats.file)

    gang = await club.kim.gang()
    assert_hard_win_stands(gang, 65)
    assert by_name(gang, "status")["Zed"] == "ready"


async def test_a_preview_from_before_a_battle_does_not_bring_the_dead_back(club, rats):
    rats.recruit("Zed", 25)
    preview = await preview_of(club.kim, rats.file)
    await hard_win(club)

    again = await preview.tap("Save")

    assert "Not saved" in again
    assert_hard_win_stands(await club.kim.gang(), 90)
    await (await again.tap(blue(again))).tap("Save")
    assert_hard_win_stands(await club.kim.gang(), 65)


@only_remembered
async def test_an_answer_from_before_another_battle_is_asked_for_again(club, rats):
    await hard_win(club)
    enter_hard_win(rats)
    question = await club.kim.slash("gang import", file=rats.file)
    await win(club)

    assert "these 2 battles?" in await question.tap("Yes")


@only_remembered
@pytest.mark.parametrize("change", [{"name": "Big Rats"}, {"credits": 80}])
async def test_an_edit_since_the_preview_shows_it_again_for_the_same_gang(club, rats, change):
    rats.recruit("Zed", 25)
    preview = await preview_of(club.kim, rats.file)
    await club.kim.slash("gang edit", **change)

    again = await preview.tap("Save")
    assert "Not saved" in again
    assert f"Stash {change.get('credits', 30)} → **5**" in again
    await again.tap("Save")

    assert list(await club.kim.suggestions("gang show", "gang")) == [change.get("name", "Rats")]
    assert "Zed" in by_name(await club.kim.gang(), "name")


@only_remembered
async def test_a_gang_deleted_since_the_preview_is_offered_as_a_new_one(club, rats):
    preview = await preview_of(club.kim, rats.file)
    await (await club.kim.slash("gang delete")).tap("Delete")

    again = await preview.tap("Save")

    assert "This is a new gang" in again
    assert "None yet" in await club.kim.slash("gang list")


async def test_a_gang_stored_without_a_stash_is_asked_for_it_and_shown_its_winnings(club):
    await club.kim.paste("Rats", "Vex, Leader")
    await win(club)
    with closing(sqlite3.connect(club.database)) as database, database:
        database.execute("UPDATE gangs SET sheet = json_remove(sheet, '$.credits')")

    form = await (await club.kim.slash("gang show")).tap("Add fighters")
    preview = await form.submit(lines="Zed, Juve")
    await (await preview.tap("Save")).submit(stash="1,200")

    assert "60 credits won in battles" in preview
    assert (await club.kim.gang())["credits"] == 1200


@only_remembered
@pytest.mark.parametrize("between", ["a paste", "an export"])
async def test_an_unchanged_file_takes_nothing_back_after_an_import_from_elsewhere(
    club, rats, between
):
    await hard_win(club)
    await club.kim.slash("gang edit", credits=500)
    await club.kim.slash("gang fighter edit", fighter="Vex", xp=9)
    recruit = "Rats.txt", b"Zed, Ganger, 50"
    await bring_in(
        club.kim, recruit if between == "a paste" else await exported(club.kim, "gang.csv")
    )

    await bring_in(club.kim, rats.file)

    gang = await club.kim.gang()
    assert (gang["credits"], by_name(gang, "xp")["Vex"]) == (500, 9)

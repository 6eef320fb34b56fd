import json

from tests.bot.club import labels
from tests.bot.importing import bring_in, exported
from tests.bot.post_battle.aftermaths import CAPTURED, CRITICAL, agenda, fight, fighter, stash


async def bring_critical(player, statuses, credits_=60):
    """A gang that has never had a sequence, like one that the first release stored."""
    roles = {"Vex": "leader", "Ash": "champion", "Ink": "champion"}
    fighters = [
        {"name": name, "role": roles.get(name, "ganger"), "cost": 50, "status": status}
        for name, status in ({"Vex": "ready", "Cog": "ready"} | statuses).items()
    ]
    gang = {"name": "Irons", "credits": credits_, "fighters": fighters}
    await bring_in(player, ("gang.json", json.dumps(gang).encode()))


async def test_a_whole_sequence_with_the_doc_takes_5_taps_and_no_old_file_undoes_it(club, faces):
    kim = club.kim
    before_the_battle = await fight(club, CRITICAL)
    rewards, start = kim.panel, await stash(kim)
    after_the_battle = await exported(kim, "gang.json")
    faces += [4, 4, 3, 3, 5, 1, 1, 3]
    club.taps = club.typed = 0

    answers = [await (await kim.tap("Irons: Income")).submit(line="D6x10 Settlement")]
    answers += [await kim.tap(label) for label in ("See the Doc", "Pay 70", "Roll for trade")]

    assert (club.taps, club.typed, faces) == (5, 0, [])
    assert not any(each.private for each in answers)
    assert "Rarity 6" in answers[-1]
    listed = await kim.tap("List for my gang manager", on=rewards)
    assert "add **Spinal Injury** · ready → **in Recovery**" in listed
    assert "Critical" not in listed
    assert "(now" not in listed
    for old_file in (before_the_battle, after_the_battle):
        preview = await kim.slash("gang import", file=old_file)
        if any("Save" in each for each in labels(preview.messages[-1])):
            await preview.tap("Save")
        bolt = await fighter(kim)
        assert (bolt["status"], bolt["injuries"]) == ("recovery", ["Spinal Injury"])
        assert await stash(kim) == start + 40 - 70

    await club.begin()
    await club.finish()
    faces.append(2)
    assert "[2] × 10 = 20" in await kim.tap("Irons: Roll income")


async def test_stock_gangs_are_asked_nothing(club):
    await club.begin()
    assert "▶" not in await club.finish()
    assert labels(club.kim.panel) == ["Battle report", "List for my gang manager"]


async def test_a_price_of_70_kills_with_a_stash_of_60_and_takes_nothing(club, faces):
    await bring_critical(club.kim, {"Bolt": "critical"})
    faces += [4, 3]
    await (await agenda(club.kim)).tap("See the Doc")
    assert ((await fighter(club.kim))["status"], await stash(club.kim)) == ("dead", 60)


async def test_with_one_escort_the_player_picks_a_patient_and_the_other_dies(club, faces):
    hurt = {"Ash": "recovery", "Ink": "recovery", "Bolt": "critical", "Dent": "critical"}
    await bring_critical(club.kim, hurt)
    faces += [1, 1, 6]
    await (await (await agenda(club.kim)).pick("Who sees the Doc", "Dent")).tap("Pay 20")
    fates = [(await fighter(club.kim, name))["status"] for name in ("Bolt", "Dent")]
    assert fates == ["dead", "recovery"]


async def test_the_docs_price_is_rolled_once_and_paid_once_across_a_restart(club, faces):
    kim = club.kim
    await bring_critical(kim, {"Bolt": "critical"})
    faces += [1, 2, 6]
    visit, twin = await agenda(kim), await agenda(kim)
    elsewhere = await twin.tap("Settled elsewhere")
    await visit.tap("See the Doc")
    bill = kim.panel
    await club.restart()

    assert "Pay 30" in await twin.tap("See the Doc")
    assert "did nothing" in await elsewhere.submit(result=["Recovery"])
    assert "not yours" in await club.lou.tap("Pay 30", on=bill)
    again = await agenda(kim)
    await kim.tap("Pay 30", on=bill)
    assert "did nothing" in await again.tap("Pay 30")
    assert await stash(kim) == 30


async def test_an_open_critical_injury_is_settled_in_public_before_the_next_battle(club):
    kim = club.kim
    await bring_critical(kim, {"Bolt": "critical"})
    assert "in public" in await kim.slash("gang fighter edit", fighter="Bolt", status="ready")
    await kim.slash("looters start", opponent=club.lou)
    challenge = kim.panel
    assert "Critical Injury to settle first" in await club.lou.tap("Accept")

    form = await (await kim.tap("Irons: the Doc")).tap("Settled elsewhere")
    entered = await form.submit(result=["Recovery and Hobbled"], paid="40")

    assert not entered.private
    assert ((await fighter(kim))["injuries"], await stash(kim)) == (["Hobbled"], 20)
    assert not (await club.lou.tap("Accept", on=challenge)).private


async def test_no_death_removal_new_name_or_recorded_game_gets_round_the_doc(club):
    kim = club.kim
    await bring_critical(kim, {"Bolt": "critical"})
    await club.lou.paste("Dogs", "Axle, leader, 200", credits=50)

    for edit in ({"status": "dead"}, {"status": "ready", "name": "Nut"}):
        assert "in public" in await kim.slash("gang fighter edit", fighter="Bolt", **edit)
    asked = await kim.slash("gang fighter remove", fighter="Bolt")
    assert "in public" in await asked.tap("Remove")
    await bring_critical(kim, {"Bolt": "dead"}, credits_=70)
    game = {"opponent": club.lou, "scenario": "Pit fight", "winner": "me"}
    assert "Critical Injury to settle" in await kim.slash("battle record", **game)

    assert (await fighter(kim))["status"] == "critical"


async def test_a_new_name_keeps_a_patients_price_and_an_escorts_spent_action(club, faces):
    kim = club.kim
    await bring_critical(kim, {"Ash": "ready", "Bolt": "critical", "Dent": "critical"})
    faces += [1, 1, 6]
    await (await agenda(kim)).pick("Who sees the Doc", "Dent")
    await kim.slash("gang fighter edit", fighter="Dent", name="Nut")
    await kim.slash("gang fighter edit", fighter="Ash", name="Oak")

    assert "Nut goes into Recovery" in await kim.tap("Pay 20")
    faces += [1, 1]
    assert "Vex takes Bolt" in await kim.tap("See the Doc")


async def test_a_recorded_game_gives_back_the_actions_spent_before_it(club, faces):
    kim = club.kim
    await bring_critical(kim, {"Bolt": "critical"})
    await club.lou.paste("Dogs", "Axle, leader, 200", credits=50)
    faces += [1, 1, 6]
    await (await (await agenda(kim)).tap("See the Doc")).tap("Pay 20")

    await kim.slash("battle record", opponent=club.lou, scenario="Pit fight", winner="me")
    await club.lou.tap("Agree")
    await kim.slash("gang fighter edit", fighter="Cog", status="critical")

    assert "See the Doc" in await agenda(kim)


async def test_a_challenge_warns_of_income_that_its_battle_would_lose(club, faces):
    kim, lou = club.kim, club.lou
    await fight(club, (2, 2))
    await (await kim.tap("Income")).submit(line="20 Stipend")
    await club.begin("riches")
    await club.finish()
    before = await stash(kim)

    await kim.slash("battle start", scenario="Ambush", opponent=lou, friendly=True)
    assert "income" not in club.panel
    await kim.tap("withdraw")
    await kim.slash("battle start", scenario="Ambush", opponent=lou)

    assert "Irons: income not rolled" in club.panel
    await (await kim.tap("Irons: income")).tap("Roll income")
    assert await stash(kim) == before + 20


async def test_captives_wait_in_the_channel_until_the_steps_are_done(club):
    kim = club.kim
    await fight(club, CAPTURED)

    assert "Bolt" not in await (await kim.tap("Income")).submit(line="20")
    assert "Deal with a captive" in await agenda(kim)
    assert "Deal with a captive" in await kim.tap("Skip trade")

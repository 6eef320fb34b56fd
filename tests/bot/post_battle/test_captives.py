from tests.bot.importing import bring_in
from tests.bot.post_battle.aftermaths import (
    CAPTURED,
    agenda,
    ask_ransom,
    captive_card,
    fight,
    fighter,
    stash,
    waive_rescue,
)


async def test_a_leader_is_sold_after_a_waiver_stays_sold_and_is_replaced(club):
    kim, lou = club.kim, club.lou
    old_file = await fight(club, CAPTURED, "Vex")
    before = await stash(lou)
    assert "Sell…" not in await captive_card(lou, "Vex")

    await waive_rescue(kim, "Vex")
    await (await lou.tap("Sell")).tap("Sell")
    await kim.pick("Name the new Leader", "Ash")
    await bring_in(kim, old_file)

    assert await stash(lou) == before + 125
    assert (await fighter(kim, "Vex"))["status"] == "sold"
    assert (await fighter(kim, "Ash"))["role"] == "leader"


async def test_the_rewards_name_a_capture_once(club):
    await fight(club, CAPTURED)

    assert "(took part) · **captured by Sump Dogs**" in club.panel
    assert "1 captured" in club.panel


async def test_a_sold_captive_is_never_shown_as_dead(club, manager):
    kim, lou = club.kim, club.lou
    await fight(club, CAPTURED)
    await waive_rescue(kim)
    await (await lou.tap("Sell")).tap("Sell")

    shown = {
        "**sold**": await kim.slash("gang show"),
        "captured → **sold**": await kim.slash("gang history"),
        "ready → **sold**": await (await kim.slash("rewards")).tap("List for my gang manager"),
        "Status sold → **ready**": await manager.slash(
            "gang fighter edit", fighter="Bolt", status="ready"
        ),
    }

    for words, answer in shown.items():
        assert words in answer
        assert "dead" not in answer
    assert "Captor" not in shown["captured → **sold**"]
    assert "(now" not in shown["ready → **sold**"]
    assert (await fighter(kim))["injuries"] == []


async def test_a_file_that_calls_a_sold_captive_dead_leaves_them_sold(club):
    kim, lou = club.kim, club.lou
    await fight(club, CAPTURED)
    await waive_rescue(kim)
    await (await lou.tap("Sell")).tap("Sell")

    await bring_in(kim, ("Irons.csv", b"Name,Status,Injuries\nBolt,dead,Hobbled"))

    assert (await fighter(kim))["injuries"] == ["Hobbled", "Sold to the Guilders"]
    assert "**sold**" in await kim.slash("gang show")


async def test_a_renamed_captor_keeps_the_captive_and_may_sell_after_a_failed_rescue(club):
    kim, lou = club.kim, club.lou
    await fight(club, CAPTURED)
    await lou.slash("gang edit", name="Jailers")
    assert "captured by Jailers" in await kim.slash("gang show")
    assert "Holds **Bolt** of Irons" in await lou.slash("gang show")

    await (await captive_card(kim)).tap("Rescue Mission")
    await club.until("Action phase")
    assert "in a battle" in await (await captive_card(lou)).tap("Release")
    assert "still held by" in await club.finish()
    assert "1 captured" not in club.panel

    assert "for 45 credits" in await (await captive_card(lou)).tap("Sell")
    await (await captive_card(lou)).tap("Release")
    assert (await fighter(kim))["status"] == "ready"


async def test_a_forgotten_captor_leaves_no_name_and_the_captive_can_come_home(club):
    await fight(club, CAPTURED)
    await club.lou.slash("gang edit", name="Jailers")
    await (await club.lou.slash("forget-me")).tap("")

    assert "Jailers" not in await club.kim.slash("gang show")
    await (await agenda(club.kim)).pick("Bring a captive home", "Bolt")
    assert (await fighter(club.kim))["status"] == "ready"


async def test_only_an_arbitrators_edit_frees_a_captive_and_the_captor_is_told(club, manager):
    kim, lou = club.kim, club.lou
    await fight(club, CAPTURED)
    await ask_ransom(lou, 10)
    offer, before = kim.panel, await stash(kim)
    await kim.slash("gang fighter edit", fighter="Bolt", name="Nut")
    assert "no longer held" not in await lou.slash("gang history")

    assert "is held by" in await kim.slash("gang fighter edit", fighter="Nut", status="ready")
    question = await kim.slash("gang fighter remove", fighter="Nut")
    assert "is held by" in await question.tap("Remove")
    assert (await fighter(kim, "Nut"))["status"] == "captured"

    await manager.slash("gang fighter edit", gang="Irons", fighter="Nut", status="ready")

    assert "no longer held" in await lou.slash("gang history")
    assert "no longer held" in await kim.tap("Pay 10", on=offer)
    assert await stash(kim) == before


async def test_a_stranger_is_refused_and_an_arbitrator_is_named(club, manager):
    await fight(club, CAPTURED)
    rewards = club.kim.panel
    assert "arbitrator" not in await ask_ransom(club.lou, 10)
    assert "for the player of Irons" in await club.sam.tap("Pay 10")
    assert "max, as arbitrator, acted for **Irons**" in await manager.tap("Pay 10")

    assert "it is for **Irons**" in await club.sam.tap("Irons: Income", on=rewards)
    form = await manager.tap("Irons: Income", on=rewards)
    assert "max, as arbitrator, acted for **Irons**" in await form.submit(line="D6")


async def test_a_sale_is_asked_again_if_the_price_has_changed(club):
    kim, lou = club.kim, club.lou
    await fight(club, CAPTURED)
    await waive_rescue(kim)
    question, before = await lou.tap("Sell"), await stash(lou)
    await kim.slash("gang fighter edit", fighter="Bolt", cost=20)

    again = await question.tap("Sell")

    assert "for 10 credits?" in again
    assert "would sell for 10, not 45" in await lou.slash("gang history")
    assert (await fighter(kim))["status"] == "captured"
    await again.tap("Sell")
    assert await stash(lou) == before + 10


async def test_a_tap_on_the_opponents_sheet_names_it_and_shows_the_gang_that_fought(club):
    await fight(club, CAPTURED)
    rewards = club.kim.panel
    await club.lou.paste("Second", "Axle, leader, 200", credits=50)

    answer = await club.lou.tap("Irons: Income", on=rewards)

    assert answer.private
    assert "it is for **Irons**. Here is your own.\n### Sump Dogs" in answer
    assert "Release" in await answer.pick("Deal with a captive", "Bolt")


async def test_an_old_offer_gives_the_new_price_and_spent_offers_lose_their_buttons(club):
    kim = club.kim
    await fight(club, CAPTURED)
    await ask_ransom(club.lou, 50)
    old = kim.panel
    await ask_ransom(club.lou, 10)
    new = kim.panel

    assert "is now **10 credits**, so nothing was paid" in await kim.tap("Pay 50", on=old)
    assert "**Bolt** comes home ready to fight" in await kim.tap("Pay 10", on=new)

    offers = [each for each in club.channel.history() if each.id in (old.id, new.id)]
    assert [each.components for each in offers] == [[], []]


async def test_a_captive_with_no_cost_is_sold_only_once_it_is_given(club):
    kim, lou = club.kim, club.lou
    await fight(club, CAPTURED)
    await kim.slash("gang fighter edit", fighter="Bolt", cost=0)
    await waive_rescue(kim)
    card, before = await captive_card(lou), await stash(lou)

    assert "0 credits" not in card
    assert "no price. Ask the player of Irons" in await card.tap("Sell")
    assert (await fighter(kim))["status"] == "captured"

    await kim.slash("gang fighter edit", fighter="Bolt", cost=85)
    await (await card.tap("Sell")).tap("Sell")
    assert await stash(lou) == before + 45

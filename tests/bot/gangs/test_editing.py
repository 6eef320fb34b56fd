"""Forms save what the player typed, and nothing else."""

import pytest


@pytest.fixture
async def kim(club):
    await club.kim.slash("gang create", name="Rats", credits=100, reputation=5)
    await club.kim.slash("gang fighter add", name="Vex", role="leader", cost=245, xp=4, cool=5)
    await club.kim.slash("gang fighter add", name="Tam", cost=60)
    return club.kim


async def fighter_form(player, button):
    return await (await player.slash("gang fighter edit", fighter="Vex")).tap(button)


async def vex(player):
    return (await player.gang())["fighters"][0]


async def win_a_casket(club):
    """A Loot roll of 3 pays 30 credits. A first win pays 2 + 1 Reputation, and some XP."""
    club.script("Loot", 3)
    await club.begin("riches")
    await club.kim.slash("claim casket")
    await club.finish()


@pytest.mark.parametrize(
    ("typed", "stash"),
    [("+40", 140), ("-25", 75), ("− 25", 75), ("-500", 0), ("1,200", 1200), ("+1,200¢", 1300)],
)
async def test_a_stash_is_typed_as_a_number_or_a_change(kim, typed, stash):
    await (await kim.slash("gang edit")).submit(credits=typed)

    assert (await kim.gang())["credits"] == stash


async def test_reputation_xp_and_cost_take_a_change_too(kim):
    await (await kim.slash("gang edit")).submit(reputation="-2")
    await (await fighter_form(kim, "Name, cost")).submit(cost="+15", xp="-3")

    assert (await kim.gang())["reputation"] == 5 - 2
    assert ((await vex(kim))["cost"], (await vex(kim))["xp"]) == (245 + 15, 4 - 3)


async def test_the_stash_on_a_challenge_takes_a_change(club, kim):
    await kim.slash("looters start")

    await (await kim.tap("Stash and absences")).submit(stash="+40")

    assert "Stash 140" in club.panel


async def test_an_emptied_characteristic_becomes_unknown(kim):
    await (await fighter_form(kim, "Cl T S")).submit(cool="", intelligence="7+")

    assert ((await vex(kim)).get("cool"), (await vex(kim))["intelligence"]) == (None, 7)


@pytest.mark.parametrize(
    ("typed", "refusal"),
    [
        ({"credits": ""}, "The Stash cannot be used: it cannot be left empty"),
        ({"reputation": " "}, "Reputation cannot be used: it cannot be left empty"),
        ({"credits": "lots"}, "type a whole number, such as 120, or a change"),
        ({"credits": "+-5"}, "type a whole number, such as 120, or a change"),
        ({"credits": "+1,000,000"}, "it can be at most 1,000,000"),
        ({"tactics": "Card\n" * 101}, "The tactics deck cannot be used: it can hold at most 100"),
    ],
)
async def test_a_gang_form_is_refused_whole_and_in_players_words(kim, typed, refusal):
    before = await kim.gang()

    assert refusal in await (await kim.slash("gang edit")).submit(name="Mice", **typed)
    assert await kim.gang() == before


@pytest.mark.parametrize(
    ("button", "typed", "refusal"),
    [
        ("Name, cost", {"xp": ""}, "XP cannot be used: it cannot be left empty"),
        ("Cl T S", {"cool": "99"}, "Cool cannot be used: it can be at most 20"),
        ("Cl T S", {"wounds": "0"}, "Wounds cannot be used: it must be at least 1"),
        ("Cl T S", {"wounds": "+1"}, "it must be a whole number, with no sign"),
        ("Cl T S", {"cool": "five"}, "it must be a whole number"),
    ],
)
async def test_a_fighter_form_is_refused_in_players_words(kim, button, typed, refusal):
    assert refusal in await (await fighter_form(kim, button)).submit(**typed)


async def test_a_card_with_a_comma_stays_whole(kim):
    await (await kim.slash("gang edit")).submit(tactics="Stand, and Deliver")
    await (await kim.slash("gang edit")).submit(credits="5")
    assert (await kim.gang())["tactics"] == ["Stand, and Deliver"]

    await (await kim.slash("gang edit")).submit(tactics="")
    assert (await kim.gang())["tactics"] == []


async def test_forms_opened_before_a_battle_do_not_undo_it(club, kim):
    gang_form = await kim.slash("gang edit")
    details = await fighter_form(kim, "Name, cost")
    await win_a_casket(club)
    fought = await kim.gang()

    await gang_form.submit(name="Mice")
    await details.submit(cost="250")

    gang = await kim.gang()
    assert (gang["name"], gang["credits"], gang["reputation"]) == ("Mice", 100 + 30, 5 + 2 + 1)
    assert gang["fighters"][0] == fought["fighters"][0] | {"cost": 250}
    assert gang["fighters"][0]["xp"] > 4


async def test_a_change_typed_into_an_old_form_applies_to_the_stash_as_it_now_is(club, kim):
    form = await kim.slash("gang edit")
    await win_a_casket(club)

    await form.submit(credits="+40")

    assert (await kim.gang())["credits"] == 100 + 30 + 40


async def test_an_old_form_does_not_bring_back_a_fighter_who_has_since_dropped_out(club, kim):
    await kim.slash("looters start")
    absences, stash = [await kim.tap("Stash and absences") for _ in range(2)]
    await kim.slash("gang fighter edit", fighter="Tam", status="recovery")

    assert "have changed since you opened" in await absences.submit(absent=["Vex"])
    await stash.submit(stash="70")

    assert "Stash 70\nUnavailable: Tam (in Recovery)" in club.panel

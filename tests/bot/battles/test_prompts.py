"""What the panel asks and shows along the way."""

import pytest

from tests.bot.club import PRIMARY, controls, labels


def pictures(club):
    return [each for each in club.channel.history() if each.attachments]


async def test_looters_deployment_gives_the_scenarios_distances_and_a_picture(club):
    await club.begin(until="deploy the defence")
    assert 'whole crew within 3"' in club.panel
    await club.until("pick the escape route")
    await club.kim.tap("West")

    assert 'within 6" of the west edge' in club.panel
    assert pictures(club) == [club.kim.panel]


async def test_the_looters_house_rule_deploys_on_opposite_edges(club):
    await club.begin(house_rule=True, until="Both: deploy")

    assert "the defender opposite" in club.panel
    assert 'within 2" of the middle line, 6" or more apart' in club.panel


async def test_reinforcements_say_where_and_by_whom_they_are_placed(club):
    club.script("Reinforcement", 2)
    await club.begin(until="Round 2")

    assert 'Reinforcements, 1 due: place each on an edge, over 6" from any enemy' in club.story
    assert "[2] → **placed by Rust Rats**" in club.story
    await club.until("Round 5")
    assert "4 due, 1 left" in club.story
    assert "in deck" not in club.panel


async def test_a_bottle_test_shows_its_odds_and_then_every_die(club):
    await club.begin()
    await club.kim.record("Out", "Pox")
    await club.until("Sump Dogs: your End phase")
    assert "lower of 2D6, + 1, needs 5 or less (**11%** to fail)" in club.panel

    club.script("Bottle test", 6, 4)
    assert "~~[6]~~ [4] + 1 down or out = 5, needs 5 or less → **holds**" in await club.lou.tap(
        "Roll"
    )


async def test_assists_and_friends_change_the_end_phase_rolls(club):
    await club.begin("riches")
    await club.kim.record("Down", "Dent")
    await club.kim.slash("fighter broken", fighter="Ember")
    await club.until("Rust Rats: your End phase")
    await club.kim.pick("Assisted", "Dent")
    await club.kim.pick("friends within", "Ember")

    club.script("Recovery", 6, 1)
    club.script("Rally test", 3, 3)
    rolls = await club.kim.tap("Roll")

    assert "~~[6]~~ [1] → **stands up**" in rolls
    assert "+ 1 for friends = 7, needs 7+ → **rallies**" in rolls


async def test_we_rolled_it_rolls_nothing_and_takes_the_tables_results(club):
    await club.begin("riches")
    await club.lou.record("Down", "Pox")
    await club.until("Sump Dogs: your End phase")
    await club.lou.tap("We rolled it")
    await club.lou.tap("Failed the Bottle test")
    await club.lou.pick("Fled", "Quag")
    stood = await club.lou.record("Stood up", "Pox")
    await club.lou.tap("That is all")

    assert "by Sump Dogs" in stood
    assert "1 fled · **bottled out**" in club.panel
    assert "Bottle test, " not in club.story


async def test_the_tally_puts_caskets_credit_and_stash_right(club):
    await club.begin()
    await club.kim.record("Out", "Murk")
    await club.kim.slash("battle end")
    await club.lou.tap("Agree")
    await club.kim.pick("Put a casket right", "Casket 1: Rust Rats", "Casket 2: Rust Rats")
    assert "Stash of Sump Dogs: 100 credits" in club.panel
    assert "for Sump Dogs to decide" in await club.kim.tap("Stash of Sump Dogs")
    await (await club.lou.tap("Stash of Sump Dogs")).submit(stash="15")
    await club.lou.pick("Who took out Murk", "Crank")
    await club.until("Battle report")

    assert (await club.lou.gang())["credits"] == 0
    assert (await club.kim.gang())["credits"] == 100 + 15
    assert "Crank: **+3 XP**" in club.panel


async def test_the_forecast_shows_ranges_and_rolls_nothing(club):
    await club.begin("riches")
    await club.kim.slash("claim casket")
    await club.kim.slash("claim casket")
    before = club.story

    forecast = await club.sam.slash("rewards")

    assert "+20 to +120 loot" in forecast
    assert "Caskets 2 to 0 · points 4 to 0" in club.panel
    assert club.story == before


async def test_both_crews_are_picked_at_once_and_neither_answer_spoils_the_other(club):
    await club.begin("riches", until="pick your crew")
    primaries = [each for each in controls(club.kim.panel) if each.get("style") == PRIMARY]
    assert len(primaries) == 2
    form = await club.lou.tap("Pick crew: Sump Dogs")

    await club.kim.tap("Suggested crew: Rust Rats")
    await form.submit(picks=["Yelp"])

    assert "Crew of Sump Dogs: Yelp\n" in club.story


@pytest.mark.parametrize(
    ("left", "warned"), [(("East", "West"), False), (("North-east", "East"), True)]
)
async def test_the_map_follows_the_caskets_and_warns_when_zones_touch(club, left, warned):
    await club.begin("riches", until="place casket 2")
    tiles = [each for each in labels(club.kim.panel)[1:7] if each not in left]
    seen = set()
    for player, tile in zip((club.lou, club.kim) * 2, tiles, strict=True):
        await player.tap(tile)
        seen.add(await club.kim.panel.attachments[0].read())
    await club.carry_on()

    assert len(seen) == 4
    assert ('within 6" of an enemy' in club.panel) == warned
    assert 'within 3" of the battlefield' in club.panel
    assert await (await (await club.sam.tap("More")).tap("Map")).file("map.png") not in seen


@pytest.mark.parametrize("house_rule", [False, True])
async def test_horrors_say_who_is_alone(club, house_rule):
    await club.begin("riches", house_rule=house_rule)
    await club.kim.tap("Horrors")

    assert 'over 8" from everyone' in club.panel
    assert ("down or Broken are no company" in club.panel) == house_rule


async def test_a_horrors_hit_asks_for_the_save_and_the_wounds_left(club):
    await club.kim.paste("Rookies", "Axle, Leader, 200, 5+, 3\nBea")
    await club.begin("riches")
    club.script("Horrors in the Dark", 1)
    club.script("Armour save", 5)
    club.script("Damage 2", 3)
    await club.lou.slash("horrors", fighter="Axle")
    assert "[5] − 1 AP, needs 5+ → **not saved**" in await club.kim.tap("5+")

    assert "dragged into the dark" in await club.kim.tap("2 Wounds")


async def test_an_assumed_number_is_shown_before_it_decides_a_roll_and_is_set_for_good(club):
    await club.kim.paste("Rookies", "Ann, Leader\nBea\nCat")
    await club.begin("riches")

    question = await club.kim.slash("fighter nerve", fighter="Bea")
    assert question.private
    assert "Cool 7+ (assumed)" in question
    assert "needs 9+" in await question.pick("No, it is", "Cool 9+")

    await club.kim.record("Out", "Cat")
    await club.until("Rookies: your End phase")
    assert "Assumed: Cool 5+ for Ann." in club.panel
    card = await (await club.kim.tap("Set numbers")).pick("Whose", "Ann")
    await (await card.tap("Set numbers")).submit(cool="4+")
    assert "Assumed" not in club.panel
    await club.finish()

    assert [each["cool"] for each in (await club.kim.gang())["fighters"]] == [4, 9, None]


async def test_only_its_own_player_sets_a_fighters_numbers(club):
    await club.kim.paste("Rookies", "Ann, Leader\nBea")
    await club.begin("riches")

    card = await (await club.lou.tap("More")).pick("A fighter", "Bea")

    assert "Set numbers…" not in labels(card.messages[-1])
    question = await club.lou.slash("fighter nerve", fighter="Bea")
    assert "needs 7+" in await question.tap("Go on with that")
    await club.finish()
    assert (await club.kim.gang())["fighters"][1]["cool"] is None


async def test_an_assumed_toughness_is_shown_before_a_flesh_wound_takes_the_last(club):
    await club.kim.paste("Rookies", "Ann, Leader\nBea")
    await club.begin("riches")
    for _ in range(3):
        question = await club.kim.slash("fighter wounded", fighter="Ann")

    assert "Toughness 3 (assumed)" in question
    assert "Out of Action**" not in await question.pick("No, it is", "Toughness 4")


async def test_the_same_injury_recorded_twice_counts_once(club):
    await club.begin("riches", edition="2023")
    await club.kim.tap("Down")
    names = club.kim.panel
    club.env.inject_error("PATCH", "/channels/*", status=403, code=50013)
    await club.kim.tap("Axle")
    assert "already" in await club.lou.tap("Axle", on=names)

    card = await (await club.kim.tap("More")).pick("A fighter", "Axle")
    await card.tap("Flesh Wound")
    assert "have changed" in await card.tap("Flesh Wound")
    assert "Flesh Wound" not in (await card.tap("Recovered with an assist")).messages[-1].content


async def test_the_last_rewards_can_be_seen_while_the_next_challenge_is_open(club):
    await club.begin()
    await club.finish()
    assert "have met before" in await club.kim.slash("riches start", met_before=True)

    assert "Rewards · Looters" in await club.sam.slash("rewards")
    assert b"# Looters" in await (await club.sam.slash("battle report")).file("battle.md")


async def test_with_every_casket_claimed_the_panel_offers_to_end(club):
    await club.begin()
    assert "End here" not in club.panel
    await club.kim.tap("End Action phase")
    for number in range(1, 5):
        await club.kim.tap(f"Claim {number}")

    await club.kim.tap("End here")

    assert "Rust Rats win" in await club.lou.tap("Agree")


async def test_a_bottle_test_says_that_iron_will_is_not_applied(club):
    roster = "Name,Role,Skills\nAnn,Leader,Iron Will\nBea,Ganger,"
    await club.kim.paste("Rookies", roster, credits=0)
    await club.begin("riches")
    await club.kim.record("Out", "Bea")
    await club.until("Rookies: your End phase")
    assert "Iron Will counts only once you set it" in club.panel

"""Undo, corrections and arbitrators."""

import pytest

from bot.battles.display.corrections import KINDS
from tests.bot.club import labels


async def test_undoing_a_kill_needs_agreement_and_says_what_goes_back(club):
    await club.begin("riches")
    before = club.panel.partition("Forgotten Riches ·")[2], (await club.kim.slash("rewards")).text
    club.script("Lasting Injury", 6, 6)
    await club.kim.slash("fighter out", fighter="Newt", by="Dent")
    assert "Dent: **+4 XP**" in await club.kim.slash("rewards")

    proposal = await club.kim.tap("Undo")
    assert "Memorable Death" in proposal
    assert "You proposed that" in await club.kim.tap("Agree")
    assert "↩️ 💀 Newt" in await club.lou.tap("Agree")

    after = club.panel.partition("Forgotten Riches ·")[2], (await club.kim.slash("rewards")).text
    assert after == before


async def test_a_double_tap_on_undo_undoes_once(club):
    await club.begin()
    await club.kim.record("Down", "Dent")
    await club.kim.record("Down", "Ember")
    panel = club.kim.panel
    club.env.inject_error("PATCH", "/channels/*", status=403, code=50013)

    await club.kim.tap("Undo", on=panel)

    assert "no longer the last action" in await club.kim.tap("Undo", on=panel)
    assert "Seriously Injured: Dent\n" in await club.kim.tap("More")


async def test_undo_goes_back_any_number_of_steps(club, manager):
    await club.begin(until="Round 4")

    while "Undo" in labels(club.kim.panel):
        await manager.slash("battle undo")
    await club.restart()

    assert "nothing to undo" in await manager.slash("battle undo")
    assert "pick the battlefield" in await club.kim.slash("battle status")


async def test_an_agreement_lapses_when_the_battle_moves_on(club):
    await club.begin()
    await club.kim.slash("battle abandon")
    proposal = club.kim.panel
    club.env.inject_error("PATCH", "/channels/*", status=403, code=50013)
    await club.lou.tap("End Action phase")

    assert "lapsed" in await club.lou.tap("Agree", on=proposal)


CORRECTIONS = {
    "State": ("Kiln", "standing", "Kiln: standing"),
    "Broken": ("Axle", "yes", "Axle: **Broken**"),
    "Flesh Wounds": ("Axle", "2", "2 Flesh Wounds"),
    "Cool": ("Axle", "4+", "Cool 4+"),
    "Toughness": ("Axle", "4", "Toughness 4"),
    "Strength": ("Axle", "5", "Strength 5"),
    "Intelligence": ("Axle", "9", "Intelligence 9+"),
    "Wounds": ("Axle", "3", "Wounds 3"),
    "WS": ("Axle", "+1", "WS 4+ for this battle"),
    "BS": ("Axle", "2+", "BS 2+ for this battle"),
    "Attacks": ("Axle", "3", "Attacks 3 for this battle"),
    "Save": ("Axle", "7", "Save none for this battle"),
    "Lasting Injury": ("Murk", "54", "Murk: Hobbled"),
    "Add XP": ("Axle", "2", "+2 XP"),
    "Add a fighter": ("Sump Dogs", "Zed, Juve, 30", "Zed joins Sump Dogs"),
    "Bottling": ("Sump Dogs", "chosen", "bottle out by choice"),
    "Bottle roll modifier": ("Sump Dogs", "-1", "add -1 to their Bottle rolls"),
    "Priority": ("Sump Dogs", None, "Priority to Sump Dogs"),
    "Stash": ("Rust Rats", "120", "120 credits in their Stash"),
    "Add credits": ("Rust Rats", "25", "+25 credits"),
    "Add Reputation": ("Rust Rats", "-1", "-1 Reputation"),
    "Casket contents": ("Casket 2", "ammo cache", "Casket 2: ammo cache"),
    "Casket holder": ("Casket 2", "Rust Rats", "claim casket 2"),
    "Deeds": ("Axle", "Defile relic: 1 in all", "Axle: **Defile relic**"),
    "Alarm": ("Sump Dogs", "Raised", "The alarm is raised"),
}


@pytest.mark.parametrize("what", KINDS)
async def test_each_correction_is_proposed_agreed_and_public_with_its_reason(club, what):
    subject, value, record = CORRECTIONS[what]
    await club.begin("Sneak Attack" if what in ("Deeds", "Alarm") else "looters")
    await club.kim.record("Out", "Murk")
    given = {"value": value} if value else {}

    proposal = await club.kim.slash(
        "battle correct", what=what, subject=subject, reason="a skill", **given
    )
    assert record in proposal
    await club.restart()
    done = (await club.lou.tap("Agree")).messages[-1]

    assert "**Correction**: a skill" in done.content
    assert record in done.content


async def test_a_correction_can_be_made_with_menus_and_a_form_alone(club):
    await club.begin()
    subjects = await (await club.kim.tap("More")).tap("Correct")
    kinds = await subjects.pick("A fighter", "Lug")
    form = await kinds.pick("What to correct", "State")
    await form.submit(option=["Standing"], reason="Infiltrate")
    await club.lou.tap("Agree")

    assert "11 up" in club.panel


async def test_an_added_fighter_stays_with_the_gang(club, manager):
    await club.begin()
    await manager.slash(
        "battle correct",
        what="Add a fighter",
        subject="Sump Dogs",
        value="Zed, Juve, 30",
        reason="new",
    )
    await club.restart()
    await club.kim.slash("fighter out", fighter="Axle", by="Zed")
    await club.finish()

    zed = (await club.lou.gang())["fighters"][-1]
    assert (zed["name"], zed["role"], zed["cost"], zed["xp"]) == ("Zed", "juve", 30, 3)


async def test_a_role_named_in_the_settings_may_arbitrate(club, manager):
    role = club.server.create_role("Arbitrators")
    judge = club.join("jude", role)
    await club.begin(until="deploy the defence")
    assert "Only the two players" in await judge.tap("Done")

    await manager.slash("settings", arbitrator_role=role)
    assert "by an arbitrator" in await judge.tap("Done")

    await manager.slash("settings", no_arbitrator_role=True)
    assert "Only the two players" in await judge.tap("South")


async def test_a_manager_who_plays_is_no_arbitrator(club, manager):
    club.kim = manager
    await club.begin()

    assert "do you agree to abandon" in await manager.slash("battle abandon")


async def test_a_battle_can_be_abandoned_from_another_channel(club):
    elsewhere = club.server.create_text_channel("elsewhere")
    await club.begin()

    assert "opponent agrees" in await club.kim.at(elsewhere).slash("battle abandon")
    assert "Abandoned" in await club.lou.at(elsewhere).slash("battle abandon")
    assert "Challenge" in await club.kim.at(elsewhere).slash("looters start")


async def test_a_battle_abandoned_from_elsewhere_is_told_in_its_own_channel(club):
    elsewhere = club.server.create_text_channel("elsewhere")
    await club.begin()

    await club.kim.at(elsewhere).slash("battle abandon")
    assert "do you agree to abandon" in club.panel
    await club.lou.at(elsewhere).slash("battle abandon")

    assert "Dice seed" in club.story
    assert not any(each.components for each in club.channel.history())


async def test_an_arbitrator_who_is_playing_elsewhere_is_asked_before_abandoning(club, manager):
    await club.begin()
    await manager.at(club.server.create_text_channel("own")).slash("riches start", opponent=manager)

    question = await manager.slash("battle abandon")

    assert question.private
    assert "Abandoned" in await question.tap("Abandon it")


async def test_an_old_panel_cannot_confirm_a_tally_that_has_changed(club):
    await club.begin("riches")
    await club.kim.slash("battle end")
    await club.lou.tap("Agree")
    drawn = club.kim.panel
    club.env.inject_error("PATCH", "/channels/*", status=403, code=50013)
    await club.kim.pick("Put a casket right", "Casket 1: Rust Rats")
    await club.kim.tap("Confirm the tally")

    assert "moved on" in await club.lou.tap("Confirm the tally", on=drawn)


async def test_a_correction_that_lapsed_leaves_no_reason_on_the_next_entry(club, manager):
    await club.begin()
    correction = {"what": "Add XP", "subject": "Axle", "value": "5", "reason": "Bounty"}
    await club.kim.slash("battle correct", **correction)

    assert "Bounty" not in await manager.slash("battle end")


async def test_proposing_a_different_new_fighter_is_not_agreement(club):
    await club.begin()
    correction = {"what": "Add a fighter", "subject": "Rust Rats", "reason": "late"}
    await club.kim.slash("battle correct", value="Bob", **correction)

    assert "do you agree" in await club.lou.slash("battle correct", value="Tim", **correction)


async def test_a_new_fighter_that_names_nobody_is_refused(club):
    await club.begin()
    correction = {"what": "Add a fighter", "subject": "Rust Rats", "reason": "late"}

    answer = await club.kim.slash(
        "battle correct", value='{"name": "X", "fighters": []}', **correction
    )

    assert "Name one fighter" in answer


@pytest.mark.parametrize(
    ("span", "kept"), [("This battle only", 2), ("For good: the roster keeps it", 1)]
)
async def test_a_lost_wound_changes_the_roster_only_if_the_player_says_so(club, span, kept):
    await club.begin()
    form = await club.kim.slash("battle correct", what="Wounds", subject="Axle")
    assert "Axle: Wounds 1" in await form.submit(value="-1", lasting=[span], reason="shot")
    await club.lou.tap("Agree")
    await club.finish()

    assert (await club.kim.gang())["fighters"][0]["wounds"] == kept


@pytest.mark.parametrize(("typed", "stash"), [("+40", 140), ("-25", 75), ("1,200", 1200)])
async def test_a_stash_is_corrected_or_stated_at_the_tally_as_people_type_it(
    club, manager, typed, stash
):
    await club.begin()
    await manager.slash(
        "battle correct", what="Stash", subject="Rust Rats", value=typed, reason="x"
    )
    await club.kim.slash("claim casket")
    await manager.slash("battle end")
    await (await club.lou.tap("Stash of")).submit(stash=typed)
    await club.until("Battle report")

    assert [(await each.gang())["credits"] for each in (club.kim, club.lou)] == [
        stash + 10,
        stash - 10,
    ]


async def test_forgotten_riches_offers_no_escape(club):
    await club.begin("riches")

    states = await club.kim.suggestions("battle correct", "value", what="State")

    assert "Fled" in states
    assert not {"Escaped", "In the deck"} & set(states)

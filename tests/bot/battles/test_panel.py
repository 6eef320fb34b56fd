"""The panel counts, and what it leaves out is one tap away."""

import pytest

from tests.bot.club import PRIMARY, controls, labels


def blue(message):
    return [each["label"] for each in controls(message) if each.get("style") == PRIMARY]


@pytest.mark.parametrize(
    ("button", "told"),
    [("Out", "Out of Action"), ("Down", "Seriously Injured"), ("Flesh", "1 Flesh")],
)
async def test_every_casualty_takes_two_taps_and_one_message(club, button, told):
    await club.begin()
    club.taps, before = 0, len(club.channel.history(viewer=club.kim.member))

    assert told in (await club.kim.record(button, "Murk")).messages[-1].content
    assert (club.taps, len(club.channel.history(viewer=club.kim.member))) == (2, before + 1)


async def test_the_sentries_buttons_keep_together_and_apart_from_the_casualties(club):
    def rows():
        return [[each.label for each in row.children] for row in club.kim.panel.components]

    await club.begin("Sneak Attack")
    usual, watch = ["🎯 Attack", "Out", "Down", "Flesh"], ["👁️ Sentry", "Spot or shot…"]
    onwards = ["End Action phase", "More…", "Undo"]
    assert rows() == [["⭐ Defile relic", *watch], usual, onwards]

    await club.kim.record("Out", "Murk")
    assert labels(club.kim.panel)[1:] == [*usual, "⭐ Defile relic", *watch, *onwards]


async def test_the_list_of_names_leads_back_to_the_panel_and_is_not_for_spectators(club):
    await club.begin()
    panel = club.panel
    assert "Only the two players" in await club.sam.tap("Out")

    await club.kim.tap("Out")
    assert "Who is Out of Action?" in club.panel
    await club.lou.tap("Back")

    assert club.panel == panel


async def test_an_old_panel_answers_with_a_private_list_and_is_not_redrawn(club):
    await club.begin()
    old = club.kim.panel
    club.env.inject_error("PATCH", "/channels/*", status=403, code=50013)
    await club.kim.slash("fighter injured", fighter="Axle")

    names = await club.lou.tap("Down", on=old)

    assert names.private
    assert "Axle" not in labels(names.messages[-1])


async def test_names_are_one_tap_away(club):
    await club.begin("riches")
    club.script("Horrors in the Dark", 2)
    await club.kim.record("Horrors", "Axle")
    await club.kim.record("Flesh", "Axle")
    await club.kim.slash("fighter broken", fighter="Axle")
    await club.kim.record("Out", "Murk")

    assert "**Rust Rats** 9 up · 1 Broken" in club.panel
    assert "Axle" not in club.kim.panel.embeds[-1].description
    more = await club.sam.tap("More")
    assert "Axle (1 Flesh Wound, Broken, no actions)" in more
    assert "Out of Action: Murk (Out Cold)" in more


async def test_a_long_run_of_rolls_is_summed_up_with_the_worst_injury_first(club):
    await club.begin("riches")
    await club.kim.record("Down", "Murk", "Newt", "Ooze", "Pox")
    club.script("Recovery", 6, 6, 1, 1)
    club.script("Lasting Injury", 2, 2, 6, 6)
    await club.until("Round 2")

    summary = club.kim.panel.embeds[-1].description.partition("\n")[0]
    assert summary == (
        "🎲 **In short**: 💀 Newt, **Memorable Death** · 💀 Murk, **Out Cold** · "
        "Bottle test: holds · "
        "Recovery: Out of Action ×2, stands up ×2"
    )


async def test_the_rewards_end_with_the_result(club):
    await club.begin("riches")
    await club.kim.slash("claim casket")
    await club.finish()

    assert club.kim.panel.embeds[-1].description.split("\n")[-5:] == [
        "### 🏆 Rust Rats win",
        "Caskets secured, 1 to 0.",
        "**Rust Rats** +10 credits · +3 Reputation",
        "**Sump Dogs** +0 credits · +1 Reputation",
        "*Saved to both gangs.*",
    ]


async def test_the_blue_button_places_only_ones_own_casket(club):
    await club.begin("riches", until="Sump Dogs: place casket 2")
    await club.carry_on()

    assert "Rust Rats: place casket 3" in club.panel


async def test_the_blue_button_keeps_the_choice_of_custom_cards(club):
    await club.kim.paste("Rats", "Vex, Leader", tactics="A; B; C; D")
    await club.begin(until="choose your tactics cards")

    assert blue(club.kim.panel) == ["Choose cards: Rats…"]


async def test_meaning_to_bottle_says_that_it_takes_a_casualty(club):
    await club.begin()

    assert "until one of your fighters is down" in await (await club.kim.tap("More")).tap("Bottle")


async def test_a_record_names_gangs_and_mentions_nobody(club):
    await club.begin()
    await club.lou.record("Out", "Axle")
    await club.until("Round 2")

    _challenge, *records = (each.content for each in club.channel.history())
    assert "-# recorded by Sump Dogs" in "".join(records)
    assert "<@" not in "".join(records[:-1])

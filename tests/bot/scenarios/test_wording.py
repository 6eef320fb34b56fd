"""A battle shows a document's labels and titles, and not the names that it counts by."""

from tests.bot.own_scenarios import import_scenario
from tests.rules.documents.test_escort import ESCORT

FUMES = """\
name = "Fumes"
standing = "Air: {air}."

[deeds.turned]
label = "Turn a valve"

[[end_phase]]
name = "held"
title = "Vents held"
who = "each"
ask = "1-2"

[[end_phase]]
name = "air"
roll = "D6"
table = { 1+ = "foul" }

[ending]
when = "gang.turned or gang.held >= 2"
"""


async def test_the_panel_and_the_record_use_the_authors_words(club, manager):
    await import_scenario(manager, FUMES)
    await club.begin("Fumes")
    assert "⭐ Turn a valve: 0 to 0 · Air: not yet rolled." in club.panel

    await club.until("Air: foul.")
    await club.until("Confirm the tally")
    assert "Vents held, Rust Rats: **2** in all" in club.story
    assert "**The battle is over**: a gang's “Vents held” is at least 2" in club.story


async def test_an_escort_is_told_by_its_titles(club, manager):
    await import_scenario(manager, ESCORT)
    await club.begin("Safe Conduct", until="The Informer")
    await club.lou.pick("Or pick another", "Pox")
    await club.until("Action phase")
    await club.lou.record("Escape", "Pox")
    await club.until("Battle report")

    assert "🎯 The Informer: Pox" in club.story
    assert "**The battle is over**: “The Informer” has escaped" in club.story
    assert "+2 The Informer escaped" in club.story

"""A summary is made from the document, and a document's words stay text wherever they reach."""

import re

import pytest

from bot.chat.text import escape
from bot.scenarios.summary import sections
from bot.scenarios.summary.conditions import COUNTS, FACTS, Wording
from rules.game.names import COUNTERS
from rules.scenarios import rulebook
from rules.scenarios.conditions import When
from rules.scenarios.reading import parse
from tests.bot.importing import QUESTION, Manager, bring_in
from tests.bot.own_scenarios import PUMP_HOUSE, import_scenario, named, preview_scenario

HOSTILE = "**@everyone** [x](https://a.b) <@1> `#`"
ALL_TEXT = """
name = TEXT
summary = TEXT
standing = TEXT
roles = "attacker and defender"
house_rules = { ours = TEXT }
defender = { reinforcements = { count = 1, where = TEXT }, escape = { where = TEXT } }
deployment = [
    { name = "a", title = TEXT, text = TEXT, choose = [TEXT, "b"] },
    { name = "c", roll = "D3", table = { 1-3 = TEXT } },
    { name = "d", roll_off = TEXT },
]
deeds.e = { label = TEXT, text = TEXT }
target = { toughness = 3, wounds = 1, text = TEXT }
reminders = [{ text = TEXT }]
activation = { name = "F", button = "F", question = TEXT, failed_cool_check = TEXT }
"""


def summary(scenario):
    return {heading: " ".join(sentences) for heading, sentences in sections(scenario)}


def test_a_summary_says_what_its_document_does():
    assert (
        summary(parse(PUMP_HOUSE)).items()
        >= {
            "Crews": "Each gang picks up to 4 fighters.",
            "Objectives": "The attacker can do “Turn a valve”.",
            "Victory": "The attacker wins if it has done “Turn a valve” at least 2 "
            "times. Otherwise the defender wins.",
            "Rewards": "Each gang earns 35 credits, if it has won. Fighters earn the standard XP.",
        }.items()
    )
    assert "ends after round 3." in summary(parse(PUMP_HOUSE))["Ending"]


@pytest.mark.parametrize("key", rulebook.KEYS)
def test_each_of_the_rulebooks_is_summed_up_with_no_notation(key):
    said = summary(rulebook.scenario(key))

    assert said.keys() >= {"Crews", "Tactics cards", "Set-up", "Ending", "Victory", "Rewards"}
    assert not re.search(
        r"[][{}<>=_]|None\b|number (more|fewer|exactly)|(attacker|defender|gang)\.\w",
        " ".join(said.values()),
    )


def test_looters_reads_as_a_player_would_say_it():
    said = summary(rulebook.scenario("looters"))

    assert "The attacker picks up to 10 fighters" in said["Crews"]
    assert "if the battlefield is Ash Wastes" in said["Crews"]
    assert "the defender's crew" not in said["Set-up"]
    assert "The attacker loses 2 Reputation, if it has no secured caskets" in said["Rewards"]


def test_it_never_stands_for_a_gang_once_the_other_has_been_named():
    wording = Wording(parse(PUMP_HOUSE), role="defender")
    when = When.read(["attacker.bottled", "defender.won"])

    assert wording.condition(when) == "the attacker has bottled out and the defender has won"


def test_every_counter_has_words():
    assert set(COUNTERS) - COUNTS.keys() - FACTS.keys() == {"round"}


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("not attacker.caskets", "the attacker has no secured caskets"),
        ("not gang.bottled", "it has not bottled out"),
        ("alarm or round >= 3", "the alarm has been raised or it is round 3 or later"),
        ("caskets_left < 2", "there are fewer than 2 caskets left on the battlefield"),
        ("gang.points > enemy.points", "it has more points than the enemy"),
        (
            "gang.out < gang.escaped",
            "it has fewer fighters Out of Action than fighters who escaped",
        ),
        (
            "attacker.caskets >= caskets_left",
            "the attacker has at least as many secured caskets as there are caskets left on the "
            "battlefield",
        ),
    ],
)
def test_a_condition_reads_as_a_clause(written, said):
    assert Wording(parse(PUMP_HOUSE)).condition(When.read(written)) == said


@pytest.mark.parametrize(
    ("body", "said"),
    [
        (
            'ending.when = ["gang.out", "gang.bottled"]',
            "a gang has any fighters Out of Action and it",
        ),
        ('ending.when = "enemy.bottled"', "if a gang's enemy has bottled out"),
        ('reminders = [{ text = "Run", when = "gang.bottled" }]', "if the challenger has bottled"),
        ('standing = "Round {round} of 6"', "The panel shows the round's number."),
        ('both.escape.where = "the far edge"', "in the End phase, at the far edge."),
        ('both.escape.where = "by the lift"', "in the End phase, by the lift."),
    ],
)
def test_a_sentence_is_whole(body, said):
    assert said in " ".join(summary(parse(f'name = "A"\n{body}')).values())


async def test_help_leads_to_the_same_summary_and_points_to_the_rest(club):
    shown = await club.kim.slash("scenario show", scenario="Looters")
    page = await club.kim.slash("help", topic="looters")

    assert shown.messages[0].embeds[0].description in await page.tap("Its full rules")
    assert "/scenario list" in await club.kim.slash("help")


async def test_a_long_summary_is_turned_a_page_at_a_time(club, manager):
    steps = (f'[[deployment]]\ntext = "Step {number}: {"*" * 300}"\n' for number in range(9))
    first = await preview_scenario(manager, PUMP_HOUSE + "".join(steps))
    assert len(first.messages) == 1
    assert "(1/2)" in first

    last = await first.tap("Next page")
    assert "Step 8" in last
    assert "Saved" in await last.tap("Save")

    shown = await club.kim.slash("scenario show", scenario="Pump House")
    assert "Step 0" in await (await shown.tap("Next page")).tap("Previous page")


async def test_every_text_of_a_document_is_escaped_in_its_summary(club, manager):
    preview = await preview_scenario(manager, ALL_TEXT.replace("TEXT", f'"{HOSTILE}"'))

    assert preview.text.count(escape(HOSTILE)) == ALL_TEXT.count("TEXT")
    assert "@everyone" not in preview


async def test_a_scenarios_name_stays_text_wherever_it_reaches(club, manager):
    yaktribe = Manager("Iron Rats", ["Vex", "Orr"], 100)
    await bring_in(club.kim, yaktribe.file)
    answers = [await import_scenario(manager, named(HOSTILE))]
    await club.begin(HOSTILE)
    answers += [await club.kim.slash("horrors", fighter="Vex"), await club.kim.slash("rewards")]
    await club.finish()
    yaktribe.enter("Vex", xp="1")
    answers += [
        await club.kim.slash("gang history"),
        asked := await club.kim.slash("gang import", file=yaktribe.file),
        await club.kim.slash("scenario list"),
        await club.kim.slash("scenario show", scenario=HOSTILE),
        await club.kim.slash("scenario export", scenario=HOSTILE),
        await manager.slash("scenario delete", scenario=HOSTILE),
    ]
    report = await (await club.kim.slash("battle report")).file("battle.md")

    assert QUESTION in asked
    shown = [[each.messages[0]] for each in answers] + [club.channel.history()]
    for text in [*map(formatted, shown), report.decode()]:
        assert escape(HOSTILE) in text
        assert "@everyone" not in text


def formatted(messages):
    """What Discord reads as Markdown, which a control's label is not."""
    parts = [each.content for each in messages]
    parts += [text for m in messages for e in m.embeds for text in (e.title, e.description)]
    return "\n".join(filter(None, parts))

"""The manual stays in step with the product."""

import json
import re
from pathlib import Path

import pytest
from discord import app_commands

from bot.app import features
from rules.game.checking import check
from rules.game.names import COUNTERS
from tests.bot.club import Player, labels
from tests.bot.first_battle import first_battle

ROOT = Path(__file__).parent.parent
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]


def registered():
    for top in features.COMMANDS:
        walk = top.walk_commands() if isinstance(top, app_commands.Group) else [top]
        yield from (each for each in walk if isinstance(each, app_commands.Command))


def test_the_command_reference_lists_every_command_with_its_options():
    text = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `/(.+?)` \|(.*?)\|", text, re.MULTILINE)

    assert {name: re.findall(r"(\*\*)?`(\w+)`", options) for name, options in rows} == {
        command.qualified_name: [
            ("**" * each.required, each.display_name) for each in command.parameters
        ]
        for command in registered()
    }


def test_every_option_is_described():
    bare = [
        (c.qualified_name, p.name)
        for c in registered()
        for p in c.parameters
        if p.description == "…"
    ]

    assert bare == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_files_that_a_page_names_exist(page):
    text = page.read_text(encoding="utf-8")
    links = [page.parent / each for each in re.findall(r"\]\((?!http|#)([^)#]+)", text)]
    paths = [
        ROOT / each for each in re.findall(r"`((?:bot|rules|tests|migrations)/[\w/.]*)`", text)
    ]

    assert [each for each in links + paths if not each.exists()] == []


def anchors(page):
    headings = re.findall("^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_headings_that_a_page_links_to_exist(page):
    links = re.findall(r"\]\((?!http)([^)#]*)#([^)]+)", page.read_text(encoding="utf-8"))

    for file, anchor in links:
        assert anchor in anchors(page.parent / file if file else page)


def test_the_readme_lists_every_page_and_some_page_shows_every_picture():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    manual = "".join(page.read_text(encoding="utf-8") for page in PAGES)

    assert [each for each in ROOT.glob("docs/*.md") if f"(docs/{each.name})" not in readme] == []
    assert [each for each in ROOT.glob("docs/images/*") if f"/{each.name})" not in manual] == []


async def test_the_first_battle_offers_every_button_that_its_page_names(club, monkeypatch):
    page = (ROOT / "docs" / "first-battle.md").read_text(encoding="utf-8")
    offered = []
    did = Player.did

    async def watched(player, interaction):
        answer = await did(player, interaction)
        offered.extend(labels(player.panel))
        return answer

    monkeypatch.setattr(Player, "did", watched)

    await first_battle(club)

    named = re.findall(r"\*\*(.+?)\*\*", page)
    assert [name for name in named if not any(name in label for label in offered)] == []
    assert "Rust Rats win" in club.panel


def test_ci_runs_the_readmes_test_command():
    (command,) = re.findall(
        "^python3 .*pytest.*", (ROOT / "README.md").read_text("utf-8"), re.MULTILINE
    )

    assert command in (ROOT / ".ci" / "run").read_text(encoding="utf-8")


def test_each_of_the_readmes_commands_is_given_for_windows():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    hosting = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
    chains = re.findall(r"python3 -m venv [^`\n]+", readme)
    steps = {step for chain in chains for step in chain.split(" && ")}

    assert steps
    for step in steps:
        assert step.replace("python3", "py").replace(".venv/bin/", ".\\.venv\\Scripts\\") in hosting


def test_the_page_on_writing_scenarios_has_every_key_and_counter_and_a_true_example():
    text = (ROOT / "docs" / "writing-scenarios.md").read_text(encoding="utf-8")
    schema = json.loads((ROOT / "docs" / "scenario.schema.json").read_text(encoding="utf-8"))
    keys = {key for part in (schema, *schema["$defs"].values()) for key in part["properties"]}
    names = keys | {name.replace(" ", "_") for name in COUNTERS}

    assert names - set(re.findall(r"\w+", " ".join(re.findall("`[^`\n]+`", text)))) == set()
    assert check(re.findall("```toml\n(.*?)```", text, re.DOTALL)[0]).name == "Water Rights"

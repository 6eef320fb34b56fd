"""A player with several gangs, or none, is always shown a way on."""

import pytest

from tests.bot.club import labels
from tests.bot.importing import by_name


@pytest.fixture
async def kim(club):
    await club.kim.paste("Rats", "Vex, Leader\nTam")
    await club.kim.paste("Bats", "Orr, Leader\nTam")
    return club.kim


@pytest.mark.parametrize(
    ("command", "answer"),
    [
        ("show", "Orr"),
        ("export", "**Bats**. Either file"),
        ("history", "### Bats"),
        ("delete", "Delete **Bats**"),
    ],
)
async def test_a_menu_asks_which_gang(kim, command, answer):
    question = await kim.slash(f"gang {command}")

    assert answer in await question.pick("Pick a gang", "Bats")


async def test_the_menu_leads_to_the_gangs_form(kim):
    form = await (await kim.slash("gang edit")).pick("Pick a gang", "Bats")
    await form.submit(credits="7")

    assert (await kim.gang("Bats"))["credits"] == 7


async def test_the_menu_lists_another_players_gangs_but_gives_no_hold_on_them(club, kim):
    sheet = await (await club.lou.slash("gang show", player=kim)).pick("Pick a gang", "Bats")

    assert "Orr" in sheet
    assert labels(sheet.messages[-1]) == []


@pytest.mark.parametrize(
    ("command", "options"),
    [("gang edit", {"credits": 5}), ("gang fighter add", {"name": "Zed"}), ("looters start", {})],
)
async def test_a_command_that_says_more_names_the_option_to_add(kim, command, options):
    refusal = await kim.slash(command, **options)

    assert "Rats, Bats? Send the command again with its `gang` option" in refusal


async def test_a_fighter_is_found_in_any_gang_until_one_is_named(kim):
    command = "gang fighter edit"
    assert list(await kim.suggestions(command, "fighter", "t")) == ["Tam · Rats", "Tam · Bats"]
    assert list(await kim.suggestions(command, "fighter", "t", gang="Bats")) == ["Tam · Bats"]
    assert list(await kim.suggestions(command, "owner", "t", fighter="Orr")) == ["Tam · Bats"]

    assert "Tam · Rats, Tam · Bats?" in await kim.slash(command, fighter="Tam", xp=1)
    assert "Bats" in await kim.slash(command, fighter="Orr", xp=2)
    await kim.slash(command, fighter="Tam · Bats", xp=3)

    assert by_name(await kim.gang("Bats"), "xp") == {"Orr": 2, "Tam": 3}
    assert by_name(await kim.gang("Rats"), "xp") == {"Vex": 0, "Tam": 0}


async def test_a_beast_joins_its_owners_gang(kim):
    await kim.slash("gang fighter add", name="Fang", role="exotic beast", owner="Orr")

    assert by_name(await kim.gang("Bats"), "owner")["Fang"] == "Orr"


async def test_asking_after_a_player_with_no_gang_does_not_tell_the_asker_to_import(club):
    answer = await club.kim.slash("gang show", player=club.lou)

    assert "That player has no gang" in answer
    assert "import" not in answer

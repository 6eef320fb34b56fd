"""With the seed's own dice: reports, and what stays secret."""

import json
import re

import pytest

DECK = [f"Secret plan {letter}" for letter in "ABCDEFGH"]


@pytest.fixture
def dice():
    return None


def events(report, kind):
    return [e for entry in report["entries"] for e in entry["events"] if e["kind"] == kind]


async def report(player):
    answer = await player.slash("battle report")
    return (await answer.file("battle.md")).decode(), json.loads(await answer.file("battle.json"))


async def test_repeating_an_undone_step_gives_the_same_dice(club, manager):
    await club.begin()
    first = await club.kim.slash("fighter out", fighter="Axle")
    await manager.slash("battle undo")
    await club.kim.slash("fighter out", fighter="Bolt")
    await club.until("Round 2")
    await club.restart()

    again = await club.kim.slash("fighter out", fighter="Axle")

    (roll,) = re.findall("🎲 .*", first.text)
    assert roll in again


async def test_the_markdown_report_tells_the_battle_by_rounds(club):
    await club.begin(until="Round 2")
    await club.kim.slash("fighter out", fighter="Axle")
    await club.finish()
    rewards = club.kim.panel
    await club.kim.slash("riches start")

    text = (await (await club.sam.tap("Battle report", on=rewards)).file("battle.md")).decode()

    headings = re.findall("^##? (.*)", text, re.MULTILINE)
    assert headings == [
        "Looters: Rust Rats against Sump Dogs",
        "Set-up",
        "Round 1",
        "Round 2",
        "Rewards",
        "Dice",
    ]
    assert "- 💀 Axle: **Out of Action**" in text
    assert "<@" not in text


async def all_that_is_shown(club, player):
    """Every reply, refusal, suggestion and file that a player can get about the battle."""
    answers = [await player.tap("More"), await player.slash("gang show", player=club.kim)]
    answers += [await player.slash(each) for each in ("tactics hand", "rewards", "battle status")]
    refusals = {(await player.slash("tactics play", card=c)).text.replace(c, "") for c in DECK}
    assert len(refusals) == 1, "a refusal tells which cards are held"
    suggested = await player.suggestions("tactics play", "card")
    return "\n".join(
        [*(each.text for each in answers), *suggested, club.story, *map(str, await report(player))]
    )


@pytest.mark.parametrize("reader", ["lou", "sam", "manager"])
async def test_nobody_else_is_shown_a_hand_or_the_seed_before_the_close(club, manager, reader):
    await club.kim.paste("Rats", "Vex, Leader\nOrr", tactics=";".join(DECK))
    await club.lou.paste("Dogs", "Mara, Leader", tactics="Feint")  # or any name could be played
    await club.begin("riches", until="choose your tactics cards")
    assert "for Rats to decide" in await club.lou.tap("Choose cards")
    await (await club.kim.tap("Choose cards")).submit(picks=DECK[:3])
    await club.kim.slash("battle undo")
    await club.lou.tap("Cancel")
    await club.until("Round 1")
    hand = await club.kim.slash("tactics hand")
    assert hand.private
    assert all(card in hand for card in DECK[:3])
    player = manager if reader == "manager" else getattr(club, reader)

    shown, (_, early) = await all_that_is_shown(club, player), await report(player)
    assert "**Secret plan B** from their hand" in await club.kim.slash(
        "tactics play", card="plan b"
    )
    await club.finish()
    text, final = await report(player)

    assert "Secret plan" not in shown
    assert final["seed"] not in shown
    assert not any(each["cards"] for each in events(early, "cards taken"))
    assert not any(each["drawn"] for each in events(early, "drawn") if each["secret"])
    assert set(re.findall("Secret plan .", text + str(final))) == {"Secret plan B"}
    assert early["seed"] is None


@pytest.mark.parametrize("reader", ["lou", "sam", "manager"])
async def test_what_others_are_shown_does_not_depend_on_a_secret_crew(club, manager, reader):
    player = manager if reader == "manager" else getattr(club, reader)
    await club.begin("riches", until="pick your crew")

    seen = []
    for crew in (["Axle"], ["Kiln", "Lug"]):
        told = await (await club.kim.tap("Pick crew: Rust Rats")).submit(picks=crew)
        assert crew[0] in (await club.kim.tap("More")).text.partition("You picked")[2]
        picks = events((await report(player))[1], "crew picked")
        suggested = await player.suggestions("battle correct", "subject", "Rust")
        refusal = await player.slash("fighter out", fighter="Axle")
        more, undone = await player.tap("More"), await club.kim.tap("Undo")
        seen.append((told.text, picks[-1], suggested, refusal.text, more.text, undone.text))

    assert seen[0] == seen[1]


@pytest.mark.parametrize(
    "text",
    ["2D6", "d3 + 4", "D6x10", "D66", "2d6kl1", "3 injury", "firepower", "scatter", "100 scatter"],
)
async def test_roll_is_public(club, text):
    answer = await club.sam.slash("roll", dice=text, reason="luck")

    assert not answer.private
    assert re.match(r"🎲 .* for luck: (~~)?\[", answer.text)

"""Names can never ping, link or break the layout, and nobody is cut off."""

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from bot.chat.text import escape, pages
from rules.names import one_line
from tests.bot.club import labels

HOSTILE = [
    "@everyone",
    "<@1234567890123456789>",
    "[x](https://example.com)",
    "discord.gg/abc",
    "# Big **bold** ||spoiler||",
    "`tick` {0} {fighter} %s",
    "Robert'); DROP TABLE gangs;--",
    "<t:0:R> :skull: \\",
]


def roster_file(names):
    rows = "".join(f'"{name}",{"Ganger" if at else "Leader"},50\n' for at, name in enumerate(names))
    return "gang.csv", f"Name,Role,Cost\n{rows}Stash: 0".encode()


async def upload(player, gang, names):
    preview = await player.slash("gang import", file=roster_file(names), name=gang)
    return await preview.tap("Save")


@given(st.text("\\*_~|`<>[]()#:@.-+!/ \n1ahttps", min_size=1) | st.sampled_from(HOSTILE))
@example("12) Brakk")
def test_escaped_text_renders_as_itself(text):
    tokens = MarkdownIt("gfm-like", {"html": False}).parse(escape(text))

    assert {each.type for each in tokens} <= {"paragraph_open", "inline", "paragraph_close"}
    parts = [part for each in tokens for part in each.children or ()]
    assert {part.type for part in parts} <= {"text"}
    assert "".join(part.content for part in parts).replace("\u200b", "") == one_line(text)


@given(st.lists(st.text("ab ,", max_size=80)), st.integers(5, 40))
def test_pages_fit_and_leave_nothing_out(lines, limit):
    texts = pages(lines, limit)

    assert all(len(text) <= limit for text in texts)
    assert "".join("".join(texts).split()) == "".join("".join(lines).split())


async def test_hostile_names_stay_text_through_a_battle(club):
    await upload(club.kim, "@here **Rats**", HOSTILE)
    await club.begin()
    for name in HOSTILE:
        await club.lou.slash("fighter out", fighter=name)
    refusal = await club.lou.slash("fighter out", fighter=HOSTILE[5])
    await club.until("Battle report")
    rewards = club.kim.panel
    roll = await club.kim.slash("roll", dice="d6", reason="@everyone [x](https://example.com)")

    assert "{0} {fighter} %s is not on the battlefield" in refusal
    story = club.story.replace("\n".join(labels(rewards)), "")  # a button's label is plain text
    shown = "\n".join((story, roll.text, (await club.sam.slash("standings")).text))
    for live in ("@everyone", "@here", "<@1234", "https://", "discord.gg", "||spoiler", "<t:0"):
        assert live not in shown
    assert not any(each.mention_everyone for each in club.channel.history())


async def test_an_exact_name_wins_and_an_unclear_one_asks_which(club):
    await upload(club.kim, "Marys", ["Mary", "Mary II", "Bloody Mary", "47", "Bob"])
    await upload(club.lou, "Bobs", ["Bob", "Sue"])
    await club.begin()
    kim = club.kim

    assert "Mary II · Marys, Bloody Mary · Marys?" in await kim.slash("fighter out", fighter="mar")
    assert "💀 Mary: " in await kim.slash("fighter out", fighter="mary")
    assert "Mary is not on the battlefield" in await kim.slash("fighter out", fighter="Mary")
    assert "🩸 47: " in await kim.slash("fighter injured", fighter="47")
    assert "Bob · Marys, Bob · Bobs?" in await kim.slash("fighter out", fighter="Bob")
    theirs = (await kim.suggestions("fighter out", "fighter", "bob"))["Bob · Bobs"]
    credit = await kim.slash("fighter out", fighter=theirs, by="Bob")
    assert "Bob (Marys) is credited with Bob (Bobs)" in credit


async def test_autocomplete_offers_only_legal_choices(club):
    kim = club.kim
    assert await kim.suggestions("fighter out", "fighter") == {}
    await club.begin()
    await kim.record("Down", "Murk")

    assert list(await kim.suggestions("fighter recovered", "fighter")) == ["Murk · Sump Dogs"]
    assert len(await kim.suggestions("fighter escape", "fighter")) == 10
    assert await club.lou.suggestions("fighter escape", "fighter") == {}
    assert await club.sam.suggestions("fighter out", "fighter") == {}
    enemies = await kim.suggestions("fighter out", "by", fighter="Axle")
    assert [name.rpartition(" · ")[2] for name in enemies] == ["Sump Dogs"] * 5
    assert list((await kim.suggestions("claim casket", "casket")).values()) == [1, 2, 3, 4]
    assert await kim.suggestions("casket exhaust", "casket") == {}
    assert "Hobbled" in await kim.suggestions("battle correct", "value", what="Lasting Injury")
    assert len(await kim.suggestions("battle correct", "subject", what="Priority")) == 2


@pytest.mark.parametrize("size", [28, 100])
async def test_big_gangs_with_long_names_are_shown_picked_played_and_rewarded(club, size):
    kim, lou = club.kim, club.lou
    ours, theirs = ([f"{side * 97}{at:03}" for at in range(size)] for side in "a*")
    sheet = await upload(kim, "k" * 100, ours)
    await upload(lou, "_" * 100, theirs)
    assert all(name in sheet for name in ours)
    card = await (await sheet.tap("Edit a fighter")).submit(fighter=[ours[-1]])
    assert ours[-1] in card

    await club.begin(until="pick your crew")
    await (await kim.tap("Pick crew")).submit(picks=ours[-10:])
    await club.until("Round 1")
    while "in deck" in club.panel:
        await club.carry_on()
    await club.until("play the Action phase")
    await (await (await kim.tap("Out")).tap("Who is Out of Action")).submit(
        fighters=[*theirs[1:], ours[-1]]
    )
    assert len(await kim.suggestions("fighter out", "by", fighter=ours[-1])) == 25
    roster = await kim.tap("More")
    assert all(escape(name) in roster for name in theirs)
    await club.finish()

    rewards = await kim.slash("rewards")
    assert all(escape(name) in rewards for name in (*ours[-10:], *theirs))
    assert [each["xp"] for each in (await lou.gang())["fighters"]] == [1] * size


async def test_a_name_that_looks_like_an_id_is_a_name(club):
    await upload(club.kim, "Numbers", [f"fighter {number}" for number in range(1, 6)])
    await club.begin()

    assert "💀 fighter 3: " in await club.kim.slash("fighter out", fighter="fighter 3")
    assert "💀 fighter 4: " in await club.kim.slash("fighter out", fighter="fighter 4 · Numbers")

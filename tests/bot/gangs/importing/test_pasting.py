"""A paste that is too long for one box."""

import pytest

from bot.gangs.importing.pasting import Copy
from tests.bot.importing import blue, by_name

NAMES = [f"Fighter {number} {str(7 ** (number + 90))[:68]}" for number in range(100)]
LINES = [f"{name}, Ganger, 60" for name in NAMES]
TWO_BOXES, THREE_BOXES = ("\n".join(["Stash: 5", *LINES[:count]]) for count in (60, 100))


@pytest.mark.parametrize("overlap", [0, 30, 300, 1500])
def test_a_cut_copy_is_joined_wherever_the_cut_falls(overlap):
    for shift in range(0, 100, 3):
        whole = "x" * shift + TWO_BOXES
        copy = Copy().followed_by([whole[:4000], whole[4000 - overlap :]])
        assert (copy.text, copy.is_cut, bool(copy.seams)) == (whole, False, not overlap)


@pytest.mark.parametrize(
    ("first", "second", "whole"),
    [
        ("Vex, Leader, 245", "Orr, Ganger", "Vex, Leader, 245\nOrr, Ganger"),
        ("Vex, Lea", "der, 245", "Vex, Leader, 245"),
        ("Vex, Leader, 2", "45\nOrr", "Vex, Leader, 245\nOrr"),
        ("Vex, ", "Leader", "Vex, Leader"),
        ("1. Vex, 245", "2. Orr", "1. Vex, 245\n2. Orr"),
        ("Vex\nOrr", "Orr\nTam", "Vex\nOrr\nTam"),
        ("Vex\nTam", "Tam Two", "Vex\nTam\nTam Two"),
        ("", "vex", "vex"),
    ],
)
def test_parts_that_a_player_split_read_as_one(first, second, whole):
    assert Copy().followed_by([first, second]).text == whole


@pytest.mark.parametrize("again", [slice(4000), slice(100, 900)])
def test_a_part_that_adds_nothing_leaves_the_copy_cut(again):
    copy = Copy().followed_by([TWO_BOXES[:4000], TWO_BOXES[again]])
    assert (copy.text, copy.is_cut) == (TWO_BOXES[:4000], True)


def test_a_copy_that_only_just_fits_is_ended_by_its_last_line():
    whole = TWO_BOXES[:3990] + "\nTam"
    assert Copy().followed_by([whole]).is_cut
    ended = Copy().followed_by([whole, "Tam"])
    assert (ended.text, ended.is_cut) == (whole, False)


async def test_two_boxes_take_no_more_taps_than_one(club):
    form = await club.kim.slash("gang import")
    preview = await form.submit(name="Rats", lines=TWO_BOXES[:4000], more=TWO_BOXES[3900:])

    assert "Saved." in await preview.tap("Save")
    assert club.taps + club.typed == 3
    assert list(by_name(await club.kim.gang(), "name")) == NAMES[:60]


async def test_a_cut_paste_is_kept_over_a_restart_and_saved_only_once_it_is_whole(club):
    form = await club.kim.slash("gang import")
    cut = await form.submit(name="Rats", lines=THREE_BOXES[:4000], stash="70")
    assert "Save" not in cut
    await club.restart()

    cut = await (await cut.tap(blue(cut))).submit(lines=THREE_BOXES[4000:8000])
    assert "None yet" in await club.kim.slash("gang list")
    preview = await (await cut.tap(blue(cut))).submit(lines=THREE_BOXES[7950:])
    await preview.tap("Save")

    gang = await club.kim.gang("Rats")
    assert (list(by_name(gang, "name")), gang["credits"]) == (NAMES, 70)


async def test_the_form_takes_a_file_and_refuses_nothing_at_all(club):
    assert "was empty" in await (await club.kim.slash("gang import")).submit()

    form = await club.kim.slash("gang import")
    preview = await form.submit(lines="Orr", file=("Rats.txt", b"Vex, Leader\nStash: 5"))
    assert "not the paste" in preview
    await preview.tap("Save")

    assert list(by_name(await club.kim.gang("Rats"), "name")) == ["Vex"]


@pytest.mark.parametrize("as_file", [False, True])
async def test_a_messages_menu_imports_its_text_or_its_file(club, as_file):
    text, member = "Vex, Leader\nStash: 5", club.kim.member
    sent = {"attachments": [("message.txt", text.encode())]} if as_file else {"content": text}
    message = await member.send(club.channel, **sent)

    preview = await club.kim.did(member.context_menu(club.channel, "Import gang", message))
    assert preview.private
    await preview.tap("Save")

    assert list(by_name(await club.kim.gang("Unnamed gang"), "name")) == ["Vex"]

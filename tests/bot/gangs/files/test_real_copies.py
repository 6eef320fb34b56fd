"""Copies of the managers' own pages, which are kept outside the project.

GANG_PASTES names a folder with a folder for each gang: its copies, and a `truth.json`.
"""

import json
import os
from pathlib import Path

import pytest

from bot.gangs.files.formats import read_file, read_pasted
from tests.bot.gangs.files.pages import STATS
from tests.bot.gangs.files.samples import refusal

FOLDER = Path(os.environ.get("GANG_PASTES", "../shared/data/pastes"))
COPIES = sorted(path for path in FOLDER.glob("*/*") if path.name != "truth.json")
LISTS = ("weapons", "skills", "injuries")


def hidden(view, true):
    """The fields of this fighter that the view does not show."""
    fields = {"cost"} if "cost_as_specified" in true else set()
    if "api" in view:
        return {*STATS.values(), *LISTS, "owner", "captor"}
    if "roster" in view:
        return {"xp", "status", "owner", "captor"}
    if "classic" in view:
        fields |= {"status", "owner", "captor"} | ({"cost"} if not true["cost"] else set())
    if view == "gyrinx/page-phone":
        fields.add("captor")
    if not true["xp"] and ("classic" in view or "print-cards" in view):
        fields.add("xp")
    return fields


def check_fighter(view, entry, true):
    fighter = entry.fighter
    assert fighter.role == true["role"].lower()
    if entry.absent:
        assert true["status"] in ("dead", "recovery")
        assert entry.stated == {"name", "role"}
        return
    expected = {field: true[field] for field in ("cost", "xp", "status", "owner", "captor")}
    expected |= {STATS[column]: value for column, value in true["characteristics"].items()}
    expected |= {field: sorted(true[field]) for field in LISTS}
    read = dict(fighter) | {
        "weapons": sorted(weapon.name for weapon in fighter.weapons),
        "skills": sorted(fighter.skills),
        "injuries": sorted(fighter.injuries),
    }
    unseen = hidden(view, true)
    assert not unseen & entry.stated
    shown = expected.keys() - unseen
    assert {field: read[field] for field in shown} == {field: expected[field] for field in shown}
    assert {field for field in shown if expected[field]} <= entry.stated
    assert all(weapon.profiles for weapon in fighter.weapons)


@pytest.mark.skipif(not COPIES, reason="GANG_PASTES names no folder of copies")
@pytest.mark.parametrize("path", COPIES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_copy_gives_its_truth_or_the_right_refusal(path):
    truth = json.loads(path.with_name("truth.json").read_bytes())
    view = f"{path.parent.name.split('-')[0]}/{path.stem}"
    if truth["edition"] == 2026:
        assert "2026" in refusal(path.read_bytes())
        return
    if view in ("munda/page-desktop", "munda/page-phone"):
        assert "Print" in refusal(path.read_bytes())
        return
    reading = read_file(path.read_bytes())
    reputation = None if view == "gyrinx/page-phone" else truth["reputation"]
    figures = (reading.name, reading.credits, reading.reputation)
    assert figures == (truth["name"], truth["credits"], reputation)
    entries = {entry.fighter.name: entry for entry in reading.entries}
    assert len(entries) == len(reading.entries)
    for true in truth["fighters"]:
        if entry := entries.pop(true["name"], None):
            check_fighter(view, entry, true)
        else:
            assert true["status"] in reading.omits
    assert not entries
    assert read_pasted(path.read_text("utf-8").replace("\t", " ")) == reading

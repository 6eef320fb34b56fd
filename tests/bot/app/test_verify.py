"""`referee verify`, on honest reports and on forged ones."""

import json
import re

import pytest

from bot.app.cli import main
from bot.battles.report_file import Report
from bot.storage.upkeep import back_up, migrate
from rules.engine.audit import digest
from rules.engine.dice import SeededDice, seed_hash
from tests.bot.battles.test_dice_and_secrets import events, report
from tests.bot.storage.samples import FOLDER

RELEASED = sorted(FOLDER.glob("*-report-*.json"))


@pytest.fixture
def dice():
    return None


@pytest.fixture
async def closed(club, manager):
    """The JSON report of a battle with an undone roll and an overruled one."""
    await club.begin()
    await club.kim.slash("fighter out", fighter="Axle")
    await manager.slash("battle undo")
    await club.kim.slash("fighter out", fighter="Axle", d66=11)
    await manager.slash("battle overrule", roll="Lasting Injury", dice="12")
    await club.finish()
    return (await report(club.sam))[1]


@pytest.fixture
def verify(tmp_path, capsys):
    def run(report):
        path = tmp_path / "battle.json"
        path.write_text(json.dumps(report))
        main(["verify", str(path)])
        return capsys.readouterr().out

    return run


@pytest.fixture
def released():
    """A report of format 1, which has no digest to give a forgery away."""
    return json.loads((FOLDER / "0001-report-looters.json").read_bytes())


async def test_verify_prints_what_the_channel_was_shown(club, closed, verify):
    (promised,) = re.findall("Hash of the dice seed: `(.+)`", club.story)
    (seed,) = re.findall("Dice seed: `(.+)`", club.story)
    ((salt, fingerprint),) = re.findall("Salt `(.+)` · digest `(.+)`", club.story)
    printed = verify(closed)

    assert seed_hash(seed) == promised
    assert f"Dice salt: `{salt}`" in club.story
    assert all(each in printed for each in (promised, salt, fingerprint, "entered 2 more"))


@pytest.mark.parametrize("path", RELEASED, ids=lambda path: path.stem)
def test_a_report_from_a_release_still_verifies(verify, path):
    assert "follow from the seed" in verify(json.loads(path.read_bytes()))


def roll(report, purpose):
    return next(each for each in events(report, "rolled") if each["purpose"] == purpose)


def refile(report, **fields):
    """Give the Lasting Injury another key, and the dice that the seed has for that key."""
    injury = roll(report, "Lasting Injury")
    injury |= fields
    parts = (injury[name] for name in ("purpose", "round", "seat", "fighter", "casket", "nth"))
    key = "/".join("" if part is None else str(part) for part in parts)
    tens, units = SeededDice(report["seed"], int(report["salt"])).roll(key, 2, 6)
    injury |= {"dice": [tens, units], "total": 10 * tens + units}


def as_d3(report):
    priority = roll(report, "Priority")
    priority |= {"sides": 3, "dice": [(die + 1) // 2 for die in priority["dice"]]}


def alter_a_die(report):
    dice = roll(report, "Priority")["dice"]
    dice[0] = dice[0] % 6 + 1


FORGERIES = {
    "a die altered": (alter_a_die, "Priority, round 1: .* not the seed's"),
    "a draw altered": (lambda r: events(r, "drawn")[0]["drawn"].reverse(), "Crew, Sump Queens"),
    "an entry removed": (lambda r: r["entries"].pop(5), "Entry 5: it is missing"),
    "the last entry removed": (lambda r: r["entries"].pop(), "close is missing"),
    "no entries": (lambda r: r["entries"].clear(), "opening is missing"),
    "a die dropped": (lambda r: roll(r, "Priority")["dice"].pop(), "never 1D6"),
    "a D6 relabelled": (as_d3, "never 2D3"),
    "a total changed": (lambda r: roll(r, "Lasting Injury").update(total=77), "does not make 77"),
    "an unused field": (lambda r: refile(r, casket=1), "not filed"),
    "a round": (lambda r: refile(r, round=1), "not filed"),
    "a later roll": (lambda r: refile(r, nth=1), "not filed"),
    "another purpose": (lambda r: refile(r, purpose="Lasting injury"), "never rolled"),
    "passed off as own dice": (lambda r: roll(r, "Priority").update(entered=True), "format 1"),
    "a salt that is no id": (lambda r: r.update(salt="x"), "salt"),
    "the seed": (lambda r: r.update(seed="x"), "does not match the hash"),
    "no seed": (lambda r: r.update(seed=None), "holds no seed"),
    "no report": (lambda r: r.clear(), "not the JSON file"),
}


@pytest.mark.parametrize("forgery", FORGERIES)
def test_verify_names_a_forgery(released, verify, forgery):
    forge, fault = FORGERIES[forgery]
    forge(released)

    with pytest.raises(SystemExit, match=fault):
        verify(released)


async def test_a_forgery_that_no_die_shows_changes_the_digest(closed, verify):
    entries = Report.model_validate(closed).entries
    assert digest(entries, str(int(closed["salt"]) + 1)) != closed["digest"]

    roll(closed, "Lasting Injury")["outcome"] = "Out Cold!"
    with pytest.raises(SystemExit, match="changed since the digest"):
        verify(closed)


async def test_verify_names_an_altered_die_even_in_an_undone_roll(closed, verify):
    dice = roll(closed, "Lasting Injury")["dice"]
    dice[0] = dice[0] % 6 + 1

    with pytest.raises(SystemExit, match=r"^Entry \d+, Lasting Injury, Axle: "):
        verify(closed)


async def test_a_restored_battle_rolls_from_a_seed_that_nobody_has_seen(club, verify, tmp_path):
    await club.begin()
    back_up(club.database, copy := tmp_path / "copy.db")
    await club.finish()
    (public,) = re.findall("Dice seed: `(.+)`", club.story)
    club.database = copy
    for _ in range(2):
        migrate(copy)
    await club.restart()

    told = await club.kim.slash("fighter out", fighter="Axle")
    assert public not in str(await report(club.sam))
    await club.finish()

    _, final = await report(club.sam)
    (later,) = final["later_seeds"]
    assert final["seed"] == public != later["seed"]
    assert f"Hash of the new seed: `{seed_hash(later['seed'])}`" in told
    assert later["seed_hash"] in verify(final)

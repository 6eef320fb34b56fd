"""The process that reads files: its queue and its caps."""

import asyncio
import subprocess
import sys
from importlib.util import find_spec

import psutil
import pytest

from bot.gangs.files import read_apart, to_csv, to_json, worker
from bot.gangs.files.caps import EXIT_CODES
from bot.gangs.files.limits import LARGE_FILE_BYTES, MAX_LARGE_FILES_WAITING
from rules.gangs import Gang
from rules.refusal import Refusal
from tests.bot.gangs.files.hostile import BOOK, SLOW_BOOK, one_string_everywhere
from tests.bot.gangs.files.samples import FIGHTERS, read

GANG = Gang(name="Iron Rats", credits=40, fighters=FIGHTERS, tactics=("Stand, and Deliver",))
LINE = "Vex, Leader"
HONEST = {
    "xlsx": BOOK,
    "CSV": to_csv(GANG),
    "JSON": to_json(GANG),
    "Windows-1252": "Renée Müller, Leader".encode("cp1252"),
    "paste": "Vex \ud800, Scribe, 245\nStash: 120",
}


def outcomes(*contents):
    return asyncio.gather(*map(read_apart, contents), return_exceptions=True)


@pytest.mark.parametrize("kind", HONEST)
async def test_a_reading_crosses_unchanged(kind):
    assert await read_apart(HONEST[kind]) == read(HONEST[kind])


async def test_a_refusal_keeps_the_players_words_out_of_its_sentence():
    with pytest.raises(Refusal) as caught:
        await read_apart("Name,Cost\nVex,{lots}")
    assert caught.value.details["value"] == "{lots}"
    assert "lots" not in caught.value.sentence


async def test_an_idle_reader_ends_and_the_next_file_starts_another(monkeypatch):
    monkeypatch.setattr(worker, "IDLE_SECONDS", 0)
    reader, before = worker.Worker(), set(psutil.Process().children())
    for _ in range(2):
        assert await reader.read(LINE) == read(LINE)
        started = set(psutil.Process().children()) - before
        _, alive = await asyncio.to_thread(psutil.wait_procs, started, timeout=10)
        assert len(started) == 1
        assert not alive


async def test_an_honest_file_behind_hostile_ones_is_read():
    *refused, reading = await outcomes(SLOW_BOOK, one_string_everywhere(), SLOW_BOOK, BOOK)
    assert ["too big" in str(each) for each in refused] == [True] * 3
    assert reading == read(BOOK)


async def test_only_so_many_large_files_wait_and_a_small_one_always_may():
    large = LINE + "\n" * LARGE_FILE_BYTES
    *admitted, turned_away, small = await outcomes(*[large] * (MAX_LARGE_FILES_WAITING + 1), LINE)

    assert admitted == [read(LINE)] * MAX_LARGE_FILES_WAITING
    assert "Try again in a minute" in str(turned_away)
    assert small == await read_apart(large) == read(LINE)


async def test_a_file_that_nobody_waits_for_does_not_answer_the_next():
    abandoned = asyncio.create_task(read_apart(SLOW_BOOK))
    await asyncio.sleep(0.05)
    abandoned.cancel()
    assert await read_apart(LINE) == read(LINE)


@pytest.mark.parametrize("caps", ["capped", "watched"])
@pytest.mark.parametrize(
    ("work", "exit_codes"),
    [
        pytest.param("while True: pass", EXIT_CODES, id="time"),
        pytest.param("held = b'x' * 200 * 2**20; time.sleep(30)", EXIT_CODES, id="memory"),
        pytest.param("held = b'x' * 50 * 2**20; time.sleep(1.2)", [0], id="waiting is free"),
    ],
)
def test_work_past_a_cap_ends_the_process(caps, work, exit_codes):
    if caps == "watched" and not find_spec("psutil"):
        pytest.skip("psutil is not installed")
    program = f"import time\nfrom bot.gangs.files import caps\nwith caps.{caps}():\n    {work}"
    assert subprocess.run([sys.executable, "-c", program], timeout=60).returncode in exit_codes

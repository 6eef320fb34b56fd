"""Hostile files sent to the real process, and the life of the worker that reads them."""

import asyncio
import os
import signal
import sys
from pathlib import Path

import pytest

from tests.bot.gangs.files.hostile import BOOK, MIB, SLOW_BOOK, one_string_everywhere
from tests.faults.process import PATIENCE, on_shared_loop
from tests.standin import Attachment

pytestmark = [on_shared_loop, pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")]


def sender(guild):
    """A function that imports a file, and gives the answer's text."""
    channel, kim = guild.add_channel(), guild.add_player("Kim")

    async def send(data):
        command = kim.command(channel, "gang import", file=Attachment("gang", data))
        return (await command.reply(PATIENCE)).text

    return send


@pytest.fixture
def send(own_standin, own_bot):
    return sender(own_standin.add_guild())


def about(pid, subject):
    return Path(f"/proc/{pid}/{subject}").read_text(errors="replace")


def state(pid):
    """R when running, S when asleep, and Z once it has ended."""
    try:
        return about(pid, "stat").rpartition(")")[2].split()[0]
    except OSError:
        return "Z"


def worker_of(bot):
    threads = Path(f"/proc/{bot.pid}/task").iterdir()
    (child,) = [pid for thread in threads for pid in (thread / "children").read_text().split()]
    return int(child)


async def test_no_file_grows_the_bot(own_bot, send):
    assert "Vex" in await send(b"Vex, Leader")
    before = own_bot.peak_rss

    hostile = [one_string_everywhere()] * 4 + [SLOW_BOOK]
    honest = [BOOK, "Renée Müller, Leader".encode("cp1252")]
    answers = await asyncio.gather(*map(send, hostile + honest))

    assert ["too big" in answer for answer in answers[:5]] == [True] * 5
    assert ["Renée" in answer for answer in answers[5:]] == [True] * 2
    assert own_bot.peak_rss - before < 10 * MIB
    assert "chardet" not in about(own_bot.pid, "maps")


async def test_the_worker_is_not_handed_the_token(standin, bot, guild):
    await sender(guild)(BOOK)
    assert standin.token in about(bot.pid, "environ")
    assert standin.token not in about(worker_of(bot), "environ")


async def test_a_worker_that_was_killed_is_replaced(standin, bot, guild):
    send = sender(guild)
    await send(BOOK)
    worker = worker_of(bot)
    os.kill(worker, signal.SIGKILL)
    await standin.until(lambda: state(worker) == "Z")

    assert "Renée" in await send(BOOK)


@pytest.mark.parametrize("busy", [False, True], ids=["idle", "busy"])
@pytest.mark.parametrize("ending", ["terminate", "kill"])
async def test_the_worker_ends_with_the_bot(own_standin, own_bot, send, ending, busy):
    await send(BOOK)
    worker = worker_of(own_bot)
    await own_standin.until(lambda: state(worker) == "S")
    sending = asyncio.create_task(send(SLOW_BOOK if busy else BOOK))
    await (own_standin.until(lambda: state(worker) == "R") if busy else sending)

    await getattr(own_bot, ending)()
    sending.cancel()

    await own_standin.until(lambda: state(worker) == "Z", PATIENCE)
    assert "Traceback" not in own_bot.output

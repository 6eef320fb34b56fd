"""kill -9 the real process during battles, payouts and deals, and check it after each restart."""

import asyncio
import os
import shutil
import tempfile
import time
from random import Random

import psutil

from tests.faults.process import MAIN
from tests.soak.crashes import PAYOUT, PLAY, Club
from tests.soak.deals import DEALS
from tests.soak.forking import ForkedBot
from tests.standin import BotProcess, StandIn

KILLS_IN_A_REPORT = 25


def run(count, seed, cold):
    """True, since the first check to fail raises. The database and the bot's log are then kept."""
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or every start would compile the bot anew
    folder = tempfile.mkdtemp(prefix="referee-soak-")
    print(f"The database and the bot's log are in {folder}, until the run passes.", flush=True)
    asyncio.run(_kill(count, seed, folder, BotProcess if cold else ForkedBot))
    shutil.rmtree(folder)
    print("Every check passed. The ledgers add up to the gangs, and the database is intact.")
    return True


async def _kill(count, seed, folder, process):
    kinds, started = Random(f"kinds {seed}"), time.perf_counter()
    async with StandIn() as standin:
        bot = process(standin, MAIN, folder=folder)  # `async with` would print all of its log
        club = Club(standin, bot, seed)
        try:
            await bot.start()
            await bot.ready()
            while club.kills < count:
                await club.kill_during(kinds.choice([PLAY, PAYOUT, PAYOUT, *DEALS]))
                if club.kills % KILLS_IN_A_REPORT == 0 and club.kills < count:
                    print(_report(club, time.perf_counter() - started), flush=True)
            await club.close()
        finally:
            await bot.kill()
            print(_report(club, time.perf_counter() - started), flush=True)


def _cpu_seconds():
    """Of this process and all that it has started, whether or not they still run."""
    this = psutil.Process()
    return sum(sum(each.cpu_times()[:4]) for each in (this, *this.children(recursive=True)))


def _report(club, seconds):
    heading = [
        f"{club.kills:,} kills, {club.idle_kills:,} with nothing in flight, "
        f"{seconds:.0f} s, {_cpu_seconds():.0f} CPU-seconds",
        f"{'':16}{'in flight':>10}{'and already saved':>20}",
    ]
    rows = [
        f"{kind:16}{club.in_flight[kind]:>10,}{club.saved_unanswered[kind]:>20,}"
        for kind in (PLAY, PAYOUT, *DEALS)
    ]
    return "\n".join(heading + rows)

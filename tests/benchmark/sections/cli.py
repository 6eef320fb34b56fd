"""Wall time of the command line, the median of 3 runs. Backups are of a running bot's database."""

import os
import subprocess
import sys
import time
from statistics import median

from tests.benchmark import battles, scenarios
from tests.benchmark.cloning import STORED_BATTLES, store_finished_battles
from tests.benchmark.gangs import LARGEST, USUAL
from tests.benchmark.hosts import REFEREE, hosting
from tests.benchmark.markdown import milliseconds, size, tabulate
from tests.benchmark.table import Table
from tests.standin.process import REPOSITORY

TITLE = "Command line"
REPEATS = 3
COMMAND = (sys.executable, "-c", "from bot.app.cli import main; main()")


async def measure(folder):
    async with hosting(REFEREE, folder) as host:
        rows = [
            await _verify(host, USUAL, battles.USUAL_ROUNDS),
            await _verify(host, LARGEST, battles.LONG_ROUNDS),
            *(_check_scenario(host, roster) for roster in (USUAL, LARGEST)),
            _backup(host, 2),
        ]
        await store_finished_battles(host)
        rows.append(_backup(host, STORED_BATTLES))
    return tabulate(("Command", "File", "Time"), rows)


async def _verify(host, roster, rounds):
    table = Table(host, roster=roster)
    await battles.play(table, battles.RICHES, rounds)
    reply = await (await table.first.command("battle report")).reply()
    report = next(file for file in reply.files if file.filename.endswith(".json"))
    path = host.process.database.with_name(report.filename)
    path.write_bytes(report.data)
    seconds = median(_run(host, "verify", path) for _ in range(REPEATS))
    label = f"`referee verify`, {rounds} rounds, gangs of {roster.size}"
    return label, size(len(report.data)), milliseconds(seconds)


def _check_scenario(host, roster):
    path = host.process.database.with_name("scenario.toml")
    path.write_bytes(scenarios.file("Ours", roster).data)
    seconds = median(_run(host, "scenario", "check", path) for _ in range(REPEATS))
    return "`referee scenario check`", size(path.stat().st_size), milliseconds(seconds)


def _backup(host, count):
    path, runs = host.process.database.with_name("backup.db"), []
    for _ in range(REPEATS):
        path.unlink(missing_ok=True)
        runs.append(_run(host, "backup", path))
    label = f"`referee backup`, {count:,} battles"
    return label, size(path.stat().st_size), milliseconds(median(runs))


def _run(host, *arguments):
    """Seconds taken. It is given no token, and runs where there is no `.env`."""
    database = host.process.database
    own = {"DISCORD_TOKEN": "", "DATABASE_PATH": str(database), "PYTHONPATH": str(REPOSITORY)}
    started = time.perf_counter()
    subprocess.run(
        [*COMMAND, *arguments],
        cwd=database.parent,
        env=os.environ | own,
        stdout=subprocess.DEVNULL,
        check=True,
    )
    return time.perf_counter() - started

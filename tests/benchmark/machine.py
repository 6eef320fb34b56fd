"""The hardware and the versions that the figures depend on."""

import os
import platform
import re
import sqlite3
import tempfile
import time
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from statistics import median

from tests.benchmark.markdown import milliseconds

PACKAGES = ("discord.py", "SQLAlchemy", "aiosqlite", "pydantic")


def describe():
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    packages = ", ".join(f"{name} {version(name)}" for name in PACKAGES)
    return (
        f"- {_processor()}, {os.cpu_count()} cores, {memory / 2**30:.0f} GiB; "
        f"load average {os.getloadavg()[0]:.1f} before the run\n"
        f"- {platform.system()} {platform.release()}; "
        f"{milliseconds(_disk_sync_time())} to write 4 KiB and sync it to the disk\n"
        f"- Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}, {packages}"
    )


def _processor():
    with suppress(OSError):  # not Linux
        if model := re.search(r"model name\s*: (.+)", Path("/proc/cpuinfo").read_text()):
            return model[1]
    return platform.machine()


def _disk_sync_time():
    times = []
    with tempfile.TemporaryFile(buffering=0) as file:
        for _ in range(21):
            started = time.perf_counter()
            file.write(bytes(4096))
            os.fsync(file.fileno())
            times.append(time.perf_counter() - started)
    return median(times)

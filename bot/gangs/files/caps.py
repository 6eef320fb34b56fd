"""The caps that the worker process puts on itself. It ends when a file takes it past one.

The time is the processor's and not the clock's, so waiting on a busy host costs a file nothing.
"""

import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from bot.gangs.files.limits import MAX_MEMORY_BYTES, MAX_SECONDS

OVER_A_CAP = 3
"""The exit code of a worker that ended itself."""

_SECONDS_BETWEEN_LOOKS = 0.01


@cache
def _ceiling(measure: Callable[[], int]) -> int:
    """Fixed before the first file, so that no run of files can raise it by degrees."""
    return measure() + MAX_MEMORY_BYTES


def _resident_memory() -> int:
    import psutil  # not installed on Linux

    return int(psutil.Process().memory_info().rss)


@contextmanager
def watched() -> Iterator[None]:
    """Caps for any system. A thread checks them, so a file can overshoot between two looks."""
    most = _ceiling(_resident_memory)
    deadline = time.process_time() + MAX_SECONDS
    done = threading.Event()

    def watch() -> None:
        while not done.wait(_SECONDS_BETWEEN_LOOKS):
            if time.process_time() > deadline or _resident_memory() > most:
                os._exit(OVER_A_CAP)

    threading.Thread(target=watch).start()
    try:
        yield
    finally:
        done.set()


if sys.platform == "linux":
    import resource

    EXIT_CODES = (OVER_A_CAP, -signal.SIGPROF)

    def _address_space() -> int:
        pages = int(Path("/proc/self/statm").read_bytes().split()[0])
        return pages * resource.getpagesize()

    @contextmanager
    def capped() -> Iterator[None]:
        """Caps that the kernel keeps, even in the middle of a call into C."""
        usual = resource.getrlimit(resource.RLIMIT_AS)
        resource.setrlimit(resource.RLIMIT_AS, (_ceiling(_address_space), usual[1]))
        signal.setitimer(signal.ITIMER_PROF, MAX_SECONDS)  # nothing handles it, so it is fatal
        try:
            yield
        except MemoryError:
            os._exit(OVER_A_CAP)
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
            resource.setrlimit(resource.RLIMIT_AS, usual)

else:
    EXIT_CODES = (OVER_A_CAP,)
    capped = watched

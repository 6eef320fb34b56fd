"""Reading a gang in a process apart, where no file can stall or grow the bot."""

import asyncio
import atexit
import os
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from bot.gangs.files import answers, caps
from bot.gangs.files.limits import LARGE_FILE_BYTES, MAX_LARGE_FILES_WAITING, too_big
from bot.gangs.files.reading import Reading
from rules.refusal import Refusal

# What Python may need to start. The rest of the environment holds the bot's token.
_SETTINGS_PASSED_ON = ("PYTHON", "PATH", "LD_", "DYLD_", "SYSTEMROOT")
IDLE_SECONDS = 300.0
"""After this long with no file, the process ends and gives its memory back."""


class Worker:
    """One process, started when it is needed, that reads files in the order they came."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._queue = ThreadPoolExecutor(max_workers=1, thread_name_prefix="rosters")
        self._large_files = 0
        self._idling: asyncio.TimerHandle | None = None

    async def read(self, content: bytes | str) -> Reading:
        """Read a file or a paste, or refuse."""
        large = len(content) > LARGE_FILE_BYTES
        if large and self._large_files >= MAX_LARGE_FILES_WAITING:  # they wait in the bot's memory
            raise Refusal(
                "Many large files are waiting to be read. Try again in a minute, "
                "or send only the roster, as CSV."
            )
        if large:
            self._large_files += 1
        loop = asyncio.get_running_loop()
        try:
            return await loop.run_in_executor(self._queue, self._ask, content)
        finally:
            if self._idling:
                self._idling.cancel()
            self._idling = loop.call_later(IDLE_SECONDS, self._queue.submit, self.stop)
            if large:
                self._large_files -= 1

    def stop(self) -> None:
        """End the process, if there is one, and wait for it."""
        if self._process:
            with suppress(OSError), self._process:  # leaving it closes the pipes, and waits
                self._process = None

    def _ask(self, content: bytes | str) -> Reading:
        process = self._running()
        assert process.stdin
        assert process.stdout
        with suppress(OSError, EOFError):  # the process has ended
            pickle.dump(content, process.stdin)
            process.stdin.flush()
            return answers.receive(process.stdout)
        self.stop()
        if process.returncode in caps.EXIT_CODES:
            raise too_big()
        raise RuntimeError(f"The process that reads files ended with code {process.returncode}")

    def _running(self) -> subprocess.Popen[bytes]:
        if self._process and self._process.poll() is None:
            return self._process
        self.stop()
        self._process = _start()
        return self._process


def _start() -> subprocess.Popen[bytes]:
    # Not by `multiprocessing`, whose children inherit the environment and import the whole bot.
    settings = {
        name: value for name, value in os.environ.items() if name.startswith(_SETTINGS_PASSED_ON)
    }
    return subprocess.Popen(
        [sys.executable, "-P", "-m", "bot.gangs.files"],
        env=settings | {"PYTHONPATH": os.pathsep.join(sys.path)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    )


_worker = Worker()
atexit.register(_worker.stop)
read_apart = _worker.read

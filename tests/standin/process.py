"""A bot running as a process of its own."""

import asyncio
import os
import re
import signal
import sys
from contextlib import suppress
from pathlib import Path

LAUNCHER = Path(__file__).resolve().with_name("launcher.py")
REPOSITORY = LAUNCHER.parents[2]


class BotProcess:
    def __init__(self, standin, target, *arguments, folder, env=None):
        self._standin = standin
        self._arguments = [LAUNCHER, standin.url, target, *arguments]
        self._folder = Path(folder)
        self._log = self._folder / "bot.log"  # a file, since a full pipe would stall the bot
        self._process = None
        self._peak_rss = 0
        self.env = {
            "DISCORD_TOKEN": standin.token,
            "DATABASE_PATH": str(self._folder / "bot.sqlite3"),
            "PYTHONPATH": str(REPOSITORY),
        } | (env or {})

    async def __aenter__(self):
        await self.start()
        try:
            await self.ready()
        except BaseException:
            await self.kill()
            raise
        return self

    async def __aexit__(self, kind, exception, traceback):
        await self.kill()
        if exception:
            exception.add_note(f"The bot's output:\n{self.output}")

    @property
    def database(self):
        return Path(self.env["DATABASE_PATH"])

    @property
    def output(self):
        return self._log.read_text(errors="replace")

    @property
    def pid(self):
        return self._process.pid

    @property
    def running(self):
        return self._process is not None and self._process.returncode is None

    @property
    def peak_rss(self):
        """The most memory that any run has held, in bytes."""
        self._note_memory()
        return self._peak_rss

    async def start(self):
        if self.running:
            raise RuntimeError("The bot is already running")
        self._standin.gateway.forget_sessions()
        self._process = await self._spawn()

    async def ready(self, within=30):
        gateway = self._standin.gateway
        with suppress(TimeoutError):
            await self._standin.until(lambda: gateway.ready or not self.running, within)
        if not (gateway.ready and self.running):
            raise RuntimeError(f"The bot did not get ready. Its output:\n{self.output}")

    async def kill(self):
        return await self._stop(signal.SIGKILL)

    async def terminate(self):
        return await self._stop(signal.SIGTERM)

    async def wait(self, within=30):
        """The exit code. A bot that does not exit in time is killed, and TimeoutError raised."""
        try:
            return await asyncio.wait_for(self._process.wait(), within)
        except TimeoutError:
            await self.kill()
            raise

    async def _spawn(self):
        command = sys.executable, "-P", "-u", *self._arguments
        with self._log.open("ab") as log:
            return await asyncio.create_subprocess_exec(
                *command, cwd=self._folder, env=os.environ | self.env, stdout=log, stderr=log
            )

    async def _stop(self, signal_number):
        self._note_memory()
        if self.running:
            with suppress(ProcessLookupError):
                self._process.send_signal(signal_number)
        return await self.wait()

    def _note_memory(self):
        if self.running:
            with suppress(OSError):  # not Linux, or it has just exited
                status = Path(f"/proc/{self.pid}/status").read_text()
                if peak := re.search(r"VmHWM:\s*(\d+) kB", status):
                    self._peak_rss = max(self._peak_rss, int(peak[1]) * 1024)

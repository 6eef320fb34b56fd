"""A bot that starts quickly, as a fork of a process that has imported its code and run none."""

import asyncio
import multiprocessing
import os
import runpy
import sys

from tests.standin import BotProcess

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["bot.app.running", __name__])


class ForkedBot(BotProcess):
    """Imports are most of a start. The rest is as usual, from the command line onwards."""

    async def _spawn(self):
        arguments = list(map(str, self._arguments))
        process = _FORKS.Process(target=_run, args=(arguments, self._folder, self.env, self._log))
        process.start()
        return _Running(process)


def _run(arguments, folder, env, log):
    os.chdir(folder)
    os.environ.update(env)
    with log.open("ab") as output:
        for stream in sys.stdout, sys.stderr:
            os.dup2(output.fileno(), stream.fileno())
    sys.argv = arguments
    runpy.run_path(arguments[0], run_name="__main__")


class _Running:
    """As much of asyncio's process as a `BotProcess` uses."""

    def __init__(self, process):
        self._process, self.pid = process, process.pid

    @property
    def returncode(self):
        return self._process.exitcode

    def send_signal(self, number):
        os.kill(self.pid, number)

    async def wait(self):
        await asyncio.to_thread(self._process.join)
        return self.returncode

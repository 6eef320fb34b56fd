"""The worker process: it answers one file after another, until the bot's end of its input closes.

That happens however the bot ends, and the caps see to it that no file keeps the worker for long.
"""

import gc
import pickle
import signal
import sys
from contextlib import suppress

from bot.gangs.files import answers
from bot.gangs.files.caps import capped
from bot.gangs.files.formats import read_file, read_pasted
from bot.gangs.files.reading import Reading
from rules.refusal import Refusal


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the bot, which finishes its work
    _warm_up()
    with suppress(EOFError, pickle.UnpicklingError, BrokenPipeError):
        while True:
            answers.send(sys.stdout.buffer, _answer(pickle.load(sys.stdin.buffer)))
            gc.collect()  # a workbook is full of cycles


def _warm_up() -> None:
    """Have chardet load its data now, or the first file would be charged for it."""
    read_file("Renée, Leader".encode("cp1252"))
    gc.freeze()


def _answer(content: bytes | str) -> Reading | Refusal:
    with capped():
        try:
            return read_file(content) if isinstance(content, bytes) else read_pasted(content)
        except Refusal as refusal:
            return refusal


if __name__ == "__main__":
    main()

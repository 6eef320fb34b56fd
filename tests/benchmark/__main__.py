"""Run the chosen sections, and print Markdown that can be published as it is."""

import argparse
import asyncio
import gc
import sys
import tempfile
import time
from pathlib import Path

from tests.benchmark import machine
from tests.benchmark.sections import actions, burst, cli, commands, quiet, stalls

SECTIONS = {
    "actions": actions,
    "quiet": quiet,
    "commands": commands,
    "burst": burst,
    "stalls": stalls,
    "cli": cli,
}


def chosen_sections():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmark")
    parser.add_argument("section", nargs="*", help=f"any of {', '.join(SECTIONS)}; by default all")
    names = parser.parse_args().section
    if unknown := set(names) - set(SECTIONS):
        parser.error(f"no such section: {', '.join(unknown)}")
    return names or list(SECTIONS)


def main():
    names, started = chosen_sections(), time.perf_counter()
    print(f"## The machine\n\n{machine.describe()}")
    gc.disable()  # a pause in the stand-in would be charged to a bot
    for name in names:
        section, began = SECTIONS[name], time.perf_counter()
        with tempfile.TemporaryDirectory(prefix="referee-benchmark-") as folder:
            table = asyncio.run(section.measure(Path(folder)))
        print(f"\n## {section.TITLE}\n\n{section.__doc__.strip()}\n\n{table}", flush=True)
        print(f"{name}: {time.perf_counter() - began:.0f} s", file=sys.stderr)
        gc.collect()
    print(f"\nThe run took {time.perf_counter() - started:.0f} s.")


main()

"""Make a long run, and exit with 1 if anything in it failed."""

import argparse
import gc
import sys

from tests.soak import battles, kills


def parse_arguments():
    parser = argparse.ArgumentParser(prog="python -m tests.soak")
    runs = parser.add_subparsers(required=True)

    playing = runs.add_parser("battles", help=battles.__doc__)
    playing.add_argument("count", type=int)
    playing.add_argument("--seed", type=int, default=0, help="the first battle's; by default 0")
    playing.add_argument("--processes", type=int, default=1, help="by default 1")
    playing.set_defaults(run=battles.run)

    killing = runs.add_parser("kills", help=kills.__doc__)
    killing.add_argument("count", type=int)
    killing.add_argument("--seed", type=int, default=0, help="by default 0")
    killing.add_argument("--cold", action="store_true", help="start a new Python every time")
    killing.set_defaults(run=kills.run)
    return vars(parser.parse_args())


if __name__ == "__main__":
    gc.set_threshold(50_000)  # by default, much of a run is spent looking for garbage
    options = parse_arguments()
    sys.exit(not options.pop("run")(**options))

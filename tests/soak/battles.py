"""Play random battles of every scenario and edition by the rules alone, each to its close."""

import time
import traceback
from collections import Counter
from multiprocessing import Pool

import pytest

from tests.rules.invariants import checked_battle

BATTLES_IN_A_REPORT = 1000
ROUNDS = (2, 3, 5, 10, 20)


def run(count, seed, processes):
    """Whether all of them passed."""
    totals, started = Counter(), time.perf_counter()
    with Pool(processes) as pool:
        # In order, so that a run which is cut short has played exactly the seeds that it counted.
        for counts, failure in pool.imap(_play, range(seed, seed + count), chunksize=20):
            totals.update(counts)
            if failure:
                print(failure, flush=True)
            if totals["battles"] % BATTLES_IN_A_REPORT == 0 or totals["battles"] == count:
                print(_progress(totals, seed, time.perf_counter() - started), flush=True)
    for name in _DEPTHS:
        print(f"{totals[name]:>9,} {name}")
    return not totals["failed"]


def _progress(totals, seed, seconds):
    return (
        f"{totals['battles']:,} battles (seeds {seed} to {seed + totals['battles'] - 1}), "
        f"{totals['failed']:,} failed, {totals['moves']:,} accepted moves, "
        f"{seconds:.0f} s, {totals['cpu']:.0f} CPU-seconds"
    )


def _play(seed):
    """What a battle adds to the totals, and what went wrong in it, if anything."""
    started, failure = time.process_time(), None
    try:
        game = checked_battle(seed)
    except (Exception, pytest.fail.Exception):
        counts = {"failed": 1}
        replay = f"python -m tests.soak battles 1 --seed {seed}"
        failure = f"{traceback.format_exc()}Seed {seed} failed. To play it again: {replay}"
    else:
        counts = {name: int(reached(game)) for name, reached in _DEPTHS.items()}
        counts["moves"] = len(game.entries) - 1
    return {**counts, "battles": 1, "cpu": time.process_time() - started}, failure


def _reached_round(number):
    return lambda game: game.battle.round >= number


_DEPTHS = {
    "paid their rewards": lambda game: game.battle.outcome is not None,
    **{f"reached round {number}": _reached_round(number) for number in ROUNDS},
    "reached the scenario's own ending": lambda game: (
        game.battle.stopped and not game.battle.stopped_early
    ),
    "had a gang bottle out": lambda game: bool(game.battle.bottled),
    "ended in a forfeit": lambda game: game.battle.forfeit is not None,
    "had over 100 fighters": lambda game: len(game.battle.fighters) > 100,
}

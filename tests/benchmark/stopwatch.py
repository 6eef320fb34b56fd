"""Timing the referee's interactions, each beside a tap on the bare bot."""

import asyncio
from contextlib import contextmanager
from dataclasses import dataclass
from statistics import mean, median, quantiles

from tests.benchmark.answers import answered
from tests.standin import Interaction

AS_IN_PLAY = 0.04
"""Seconds between taps. The processor goes idle and its caches cold, as they do in play."""
BRIEF = 0.01
"""Seconds. Enough that neither bot works in the other's time."""


@dataclass(frozen=True)
class Sample:
    label: str
    referee: Interaction
    bare: Interaction


class Summary:
    """Seconds to the first response, and calls to Discord."""

    def __init__(self, samples):
        self.count = len(samples)
        self._latencies = [sample.referee.latency for sample in samples]
        self.median = median(self._latencies)
        self.bare_median = median(sample.bare.latency for sample in samples)
        self.ratio = self.median / self.bare_median
        calls = [len(sample.referee.calls) for sample in samples]
        self.mean_calls, self.most_calls = mean(calls), max(calls)

    @property
    def p95(self):
        return quantiles(self._latencies, n=20)[-1]


class Stopwatch:
    """Outside `recording`, it only sends and checks, and needs no arguments."""

    def __init__(self, referee=None, tap_bare_bot=None, pause=BRIEF):
        self._referee, self.tap_bare_bot = referee, tap_bare_bot
        self._pause = pause
        self._samples = None

    @contextmanager
    def recording(self, samples):
        """Add to `samples` for the length of the block, or with None stop adding to any."""
        outer, self._samples = self._samples, samples
        try:
            yield
        finally:
            self._samples = outer

    def paused(self):
        return self.recording(None)

    async def time(self, label, send):
        """Call `send`, and return its interaction once that has been answered."""
        if self._samples is None:
            return await answered(send())
        await self._referee.standin.settle(BRIEF)
        await asyncio.sleep(self._pause - BRIEF)
        bare = await answered(self.tap_bare_bot())
        await asyncio.sleep(self._pause)
        interaction = await answered(send())
        self._samples.append(Sample(label, interaction, bare))
        return interaction

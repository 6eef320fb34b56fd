"""A memory for things that do not stay true."""

import time
from collections import OrderedDict
from typing import Generic, TypeVar

V = TypeVar("V")


class Expiring(Generic[V]):
    """Values by a Discord id, each forgotten some seconds after it was last set."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._values: OrderedDict[int, tuple[float, V]] = OrderedDict()
        """Each with its deadline, the soonest first."""

    def get(self, key: int) -> V | None:
        self._drop_expired()
        return self._values[key][1] if key in self._values else None

    def set(self, key: int, value: V) -> None:
        self._drop_expired()
        self._values.pop(key, None)
        self._values[key] = time.monotonic() + self._seconds, value

    def _drop_expired(self) -> None:
        while self._values:
            key, (deadline, _) = next(iter(self._values.items()))
            if deadline > time.monotonic():
                return
            del self._values[key]

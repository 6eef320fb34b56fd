"""What a free roll comes to."""

from collections.abc import Callable
from dataclasses import dataclass

Die = Callable[[int], int]


@dataclass(frozen=True)
class Face:
    """One die as it fell. A die that is not kept is shown, but does not count."""

    label: str
    kept: bool = True


Part = Face | str


@dataclass(frozen=True)
class Throw:
    """A roll: what was asked, the dice and arithmetic from left to right, and what it came to."""

    notation: str
    parts: tuple[Part, ...]
    result: str

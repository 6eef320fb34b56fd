"""The weapons whose profiles a server's players have typed."""

from typing import NamedTuple


class KnownWeapon(NamedTuple):
    id: int
    name: str

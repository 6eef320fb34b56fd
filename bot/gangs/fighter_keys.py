"""How a control names the fighters of a saved gang."""

import zlib
from collections.abc import Iterable

from rules.gangs import Fighter, Gang
from rules.names import name_key


def fighter_key(fighter: Fighter) -> int:
    """What a control calls a fighter: short, and unmoved by changes to the rest of the gang."""
    return text_key(fighter.name)


def injuries_by_key(fighter: Fighter) -> dict[int, str]:
    return {text_key(name): name for name in fighter.injuries}


def text_key(name: str) -> int:
    return zlib.crc32(name_key(name).encode())


def digest(keys: Iterable[int]) -> int:
    """What a control calls a set of fighters."""
    return zlib.crc32(repr(sorted(keys)).encode())


def absences_digest(gang: Gang) -> int:
    return digest(map(fighter_key, gang.absentees))

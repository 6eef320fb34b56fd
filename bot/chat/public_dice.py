"""Dice that belong to no battle's seed: /roll, the post-battle sequence and the like."""

import secrets


def roll_die(sides: int) -> int:
    return secrets.randbelow(sides) + 1

"""Rolls in words: who, why, each die, each modifier, the target and the outcome."""

from collections.abc import Sequence

from bot.battles.display.names import Names
from bot.chat.text import die, escape, signed
from rules.engine.events import Chance, Rolled
from rules.free_rolls import Face, Throw


def subject(names: Names, label: str, chance: Chance) -> str:
    """What a roll is for."""
    label = escape(label)
    if chance.fighter is not None:
        return f"{label}, {names.fighter(chance.fighter)}"
    if chance.seat is not None:
        return f"{label}, {names.gang(chance.seat)}"
    if chance.casket is not None:
        return f"{label}, casket {chance.casket}"
    return label


def roll_line(names: Names, label: str, roll: Rolled) -> str:
    shown = [die(face, kept=roll.kept in (None, at)) for at, face in enumerate(roll.dice)]
    if roll.opposed:
        shown = [" · ".join(f"{names.gang(seat)} {face}" for seat, face in enumerate(shown))]
    if roll.sides == 3:
        shown.insert(0, "D3")
    for amount, why in roll.modifiers:
        shown.append(f"{signed(amount)} {escape(why)}".rstrip())
    if roll.total is not None and (roll.modifiers or len(roll.dice) > 1):
        shown.append(f"= {roll.total}")
    target = f", needs {roll.target}" if roll.target else ""
    outcome = escape(roll.outcome) + (
        "" if roll.favours is None else f" {names.gang(roll.favours)}"
    )
    title = subject(names, label, roll) + (" (own dice)" if roll.entered else "")
    return f"🎲 {title}: {' '.join(shown) or 'no dice'}{target} → **{outcome}**"


def throw_lines(throws: Sequence[Throw], reason: str) -> list[str]:
    """A player's own rolls. The reason for several is said once, above them."""
    if len(throws) == 1:
        return [_throw_line(throws[0], reason)]
    heading = [f"For {escape(reason)}:"] if reason else []
    return [*heading, *map(_throw_line, throws)]


def _throw_line(throw: Throw, reason: str = "") -> str:
    parts = (die(p.label, kept=p.kept) if isinstance(p, Face) else p for p in throw.parts)
    why = f" for {escape(reason)}" if reason else ""
    return f"🎲 {throw.notation}{why}: {' '.join(parts)} → **{throw.result}**"

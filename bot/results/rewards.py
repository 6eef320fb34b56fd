"""What a game that was played without the referee does to a gang."""

import secrets

from bot.chat.amounts import as_number, is_signed
from bot.chat.text import die
from bot.records.results import ReportedSide
from rules import free_rolls
from rules.campaign.carrying_over import recovered
from rules.engine.outcome import Account, Award
from rules.gangs import Gang
from rules.refusal import Refusal


def rewarded(gang: Gang, side: ReportedSide) -> tuple[Gang, list[str]]:
    """The gang after the game, and in plain words each roll, and each amount that was cut short."""
    changes, notes = {}, []
    for title, typed, before, floor in (
        ("Credits", side.credits, gang.credits, 0),
        ("Reputation", side.reputation, gang.reputation, min(1, gang.reputation)),
    ):
        if typed is None:
            continue
        if before is None:
            raise Refusal(
                "The Stash of {name} has never been stated. Set it with /gang edit first.",
                name=gang.name,
            )
        change, roll = _change(typed)
        after = Account.settle(before, [Award(title, change)], floor).after
        changes[title.lower()] = after
        notes += [f"{title}: {roll}."] if roll else []
        notes += [f"{title} cannot pass {after}."] if after != before + change else []
    return recovered(gang).model_copy(update=changes), notes


def _change(typed: str) -> tuple[int, str]:
    text = typed.strip()
    sign = -1 if is_signed(text) and text[0] != "+" else 1
    size = text[1:].strip() if is_signed(text) else text
    if (number := as_number(size)) is not None:
        return sign * number, ""
    throw = free_rolls.roll(size, lambda sides: secrets.randbelow(sides) + 1)
    if not throw.result.lstrip("-").isdigit():
        raise Refusal("Those dice do not give a number. Try 40, -2 or D6x10.")
    parts = (die(p.label) if isinstance(p, free_rolls.Face) else p for p in throw.parts)
    return sign * max(0, int(throw.result)), f"{throw.notation} {' '.join(parts)} → {throw.result}"

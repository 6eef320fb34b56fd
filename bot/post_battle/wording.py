"""What each step did, as plain text for both the channel and the gang's history."""

from collections.abc import Iterator, Sequence

from bot.chat.text import die, faces, signed
from rules.campaign.doc import DIES, InjuryRoll, Quote, Treatment
from rules.campaign.income import Earning
from rules.campaign.trade import Trade
from rules.editions import Edition
from rules.free_rolls import Face


def income(earnings: Sequence[Earning]) -> Iterator[str]:
    for each in earnings:
        parts = (die(p.label) if isinstance(p, Face) else p for p in each.throw.parts)
        source = each.source or "Income"
        if any(isinstance(part, Face) for part in each.throw.parts):
            yield f"{source}, {each.throw.notation}: {' '.join(parts)} = {each.credits}"
        else:
            yield f"{source}: {each.credits}"


def quote(patient: str, quoted: Quote) -> str:
    return (
        f"{quoted.escort.name} takes {patient} to the Doc, who asks 2D6×10: "
        f"{faces(quoted.dice)} × 10 = {quoted.price} credits"
    )


def treatment(patient: str, treated: Treatment, edition: Edition) -> Iterator[str]:
    fate = "dies" if treated.die == DIES else "goes into Recovery"
    scar = " with a Lasting Injury roll" if treated.rolls else ""
    yield f"The Doc's D6: {die(treated.die)} {patient} {fate}{scar}"
    for roll in treated.rolls:
        tens, units = divmod(roll.d66, 10)
        dice = f"D66: {faces((tens, units))}" if edition.doc_rolls_d66 else f"50 + D6: {die(units)}"
        yield f"{dice} {_injury(roll)}"


def _injury(roll: InjuryRoll) -> str:
    if not roll.stands:
        return f"{roll.injury.name}, rolled again"
    effect = f" ({roll.injury.effect})" if roll.injury.effect else ""
    d3 = f", D3: {die(roll.d3)}" if roll.d3 else ""
    return f"{roll.injury.name}{effect}{d3}"


def homecoming(captive: str) -> str:
    return f"{captive} comes home ready to fight, with no Recovery to sit out"


def trade(rolled: Trade) -> str:
    modifiers = " ".join(f"{signed(amount)} {reason}" for amount, reason in rolled.modifiers)
    return f"2D6: {faces(rolled.dice)} {modifiers} = Rarity {rolled.rarity}"

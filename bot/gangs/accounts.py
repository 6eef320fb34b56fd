"""A gang's credits or Reputation before and after, in words. A forecast has a low and a high."""

from collections.abc import Iterator

from bot.chat.text import escape, faces
from rules.engine.outcome import Account, Award, total


def account_line(low: Account, high: Account, *, dice: bool = True) -> str:
    """A balance before and after, and each change with its reason."""
    awards = "; ".join(award_texts(low.awards, high.awards, dice=dice))
    if low.before is None or low.after is None or high.after is None:
        return f"{awards or 'no change'} (Stash not stated)"
    if not awards and low.before == low.after:
        return f"{low.before}, no change"
    if not awards:
        return f"{low.before} → **{low.after}**"
    floor = f"; never below {low.after}" if low.before + total(low.awards) < low.after else ""
    return f"{low.before} → **{span(low.after, high.after)}** ({awards}{floor})"


def span(low: int, high: int, sign: str = "") -> str:
    least, most = sorted((low, high))
    return f"{least:{sign}}" if least == most else f"{least:{sign}} to {most:{sign}}"


def award_texts(low: tuple[Award, ...], high: tuple[Award, ...], *, dice: bool) -> Iterator[str]:
    # In a forecast, an award may depend on the dice for its size, or for being there at all.
    for reason in dict.fromkeys(award.reason for award in (*low, *high)):
        least, most = (total(each for each in end if each.reason == reason) for end in (low, high))
        award = next(each for each in (*low, *high) if each.reason == reason)
        text = f"{span(least, most, '+')} {escape(reason)}"
        if dice and award.dice:
            text += f" {faces(award.dice)}"
        if dice and award.capped_from:
            text += f", {award.capped_from} rolled but the Stash held less"
        yield text

"""A battle's rewards as its amendments leave them."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat.text import escape
from bot.gangs.books.display import Names, entries
from bot.records.amendments import Amendment
from bot.records.battles import StoredBattle
from rules.engine.outcome import Account, Outcome, total
from rules.engine.state import other


def amendment_lines(amendments: Sequence[Amendment], names: Names) -> list[str]:
    rows = ((f"⚖️ {escape(each.side.name)} ·", replace(each.row, rival=None)) for each in amendments)
    return list(entries(rows, names))


def as_amended(outcome: Outcome, stored: StoredBattle, amendments: Sequence[Amendment]) -> Outcome:
    """Its accounts give the net gain. Their `after` need not be a balance that a gang ever had."""
    seats = {player.gang_id: seat for seat, player in enumerate(stored.players)}
    winner, gangs = outcome.winner, list(outcome.gangs)
    for each in amendments:
        seat, line = seats[each.side.gang], each.row.line
        winner = {"won": seat, "lost": other(seat), "drawn": None}[each.side.result]
        gangs[seat] = replace(
            gangs[seat],
            credits=_plus(gangs[seat].credits, line.credits),
            reputation=_plus(gangs[seat].reputation, line.reputation),
        )
    reason = outcome.reason if winner == outcome.winner else "as amended by an arbitrator"
    return Outcome(winner, reason, tuple(gangs))


def _plus(paid: Account, amended: Account) -> Account:
    after = None if paid.after is None else paid.after + total(amended.awards)
    return Account(paid.before, paid.awards + amended.awards, after)

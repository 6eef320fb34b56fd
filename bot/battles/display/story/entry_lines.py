"""The record: each entry in words, with who made it. It is never edited away."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from bot.battles.display.story.fact_lines import FactLines
from bot.battles.display.story.lines import Line, quoted, struck
from bot.battles.display.view import View
from bot.chat.text import escape
from bot.records.battles import Note, StoredEntry
from rules.engine.decide import DAYS_TO_ANSWER
from rules.engine.entries import Entry, Proposal
from rules.engine.events import (
    Attacked,
    CardPlayed,
    CasketMoved,
    Closed,
    FighterAdded,
    OwnCardPlayed,
    StepDone,
    Stopped,
)
from rules.engine.overruling import Overrule
from rules.engine.state import seat_of
from rules.game.ending import Abandon, EndEarly
from rules.game.play import Answer

_RECORD_AGAIN = Line("⚠️ Later actions are taken back. Record again any that did happen.")
_TITLES = {
    Answer.stored_as: "to this final tally",
    EndEarly.stored_as: "to end the battle here",
    Abandon.stored_as: "to abandon the battle",
    Overrule.stored_as: "to overrule a roll",
}


class Happening(NamedTuple):
    """An entry, with the one that it takes back or would, and any proposal that it lets lapse."""

    stored: StoredEntry
    undone: Entry | None = None
    lapsed: StoredEntry | None = None


def proposal_title(proposal: Proposal) -> str:
    if proposal.undoes is not None:
        return "to undo the last action"
    return _TITLES.get(proposal.request, "to make a correction")


class EntryLines(NamedTuple):
    facts: FactLines

    @classmethod
    def of(cls, view: View) -> "EntryLines":
        return cls(FactLines(view.battle, view.names, view.changes_gangs))

    def record(self, happening: Happening) -> list[Line]:
        """An entry's lines, and who made it if they do not already say."""
        stored, entry = happening.stored, happening.stored.entry
        if entry.opening:
            gang = self.facts.names.gang
            salt = Line(f"-# Dice salt: `{stored.interaction}`")
            return [Line(f"⚔️ {gang(0)} against {gang(1)}"), salt, *self.lines(happening)]
        lines = [*self._lapse(happening.lapsed), *self.lines(happening)]
        if entry.proposal or _is_own_step(entry):
            return lines
        # Not a mention, which shows as a bare number to anyone whose app has not met the player.
        by = "an arbitrator" if entry.seat is None else self.facts.names.short_gang(entry.seat)
        if entry.unanswered:
            silence = f"after {DAYS_TO_ANSWER} days with no answer"
            return [*lines, Line(f"-# carried out by {by}, {silence}")]
        return [*lines, Line(f"-# {'agreed by' if entry.agreed else 'recorded by'} {by}")]

    def lines(self, happening: Happening) -> list[Line]:
        entry, note = happening.stored.entry, happening.stored.note
        if entry.proposal:
            return list(self._proposal(entry.proposal, happening))
        if entry.refuses:
            return [Line("✋ No agreement: the battle carries on as it was")]
        if happening.undone:
            return [Line("**Undone**:"), *self._taken_back(happening.undone)]
        if entry.overruling:
            return [
                _with_reason("⚖️ **A roll is overruled**", note),
                *struck(self.facts.each(entry.overruling.gone)),
                *self.facts.each(entry.events),
                *([_RECORD_AGAIN] if len(entry.moves) < entry.overruling.rewinds else []),
            ]
        lines = [_with_reason("⚖️ **Correction**", note)] if note.reason else []
        lines += self.facts.told(entry.events)
        if entry.seen:
            lines.append(Line("⚠️ **This was changed after its dice were seen.** They had fallen:"))
            lines += struck(self.facts.each(entry.seen))
        return lines

    def _taken_back(self, entry: Entry) -> list[Line]:
        if not entry.overruling:
            return struck(self.facts.told(entry.events))
        return [*struck(self.facts.each(entry.events)), *self.facts.each(entry.overruling.gone)]

    def _asking(self, entry: Entry, proposal: Proposal) -> str:
        verb = "agree" if proposal.request == Answer.stored_as else "ask"
        return f"{self.facts.names.gang(entry.seat or 0)} {verb} {proposal_title(proposal)}"

    def _proposal(self, proposal: Proposal, happening: Happening) -> Iterator[Line]:
        entry, note = happening.stored.entry, happening.stored.note
        yield _with_reason(f"✋ {self._asking(entry, proposal)}", note)
        changes = self._taken_back(happening.undone) if happening.undone else []
        changes += self._changes(proposal, note)
        yield from map(quoted, changes)
        if proposal.parse().carries_in_silence:
            yield Line(f"-# After {DAYS_TO_ANSWER} silent days, they can go on alone.")
        elif proposal.undoes is None:
            open_ended = proposal.next_roll and proposal.request == Overrule.stored_as
            rest = (
                "What goes and what stands depends on those dice."
                if open_ended
                else "All else stands."
            )
            yield Line(f"-# {' '.join([*proposal.stands, rest])}")

    def _changes(self, proposal: Proposal, note: Note) -> list[Line]:
        added = [event.profile.id for event in proposal.events if isinstance(event, FighterAdded)]
        names = self.facts.names.adding(dict.fromkeys(added, note.new_name or ""))
        facts = replace(self.facts, names=names)
        # That the battle would stop is in the title, and must not read as though it had.
        stops = proposal.request in (EndEarly.stored_as, Abandon.stored_as)
        effects = (e for e in proposal.events if not (stops and isinstance(e, Stopped | Closed)))
        lines = [*struck(facts.each(proposal.gone)), *facts.each(effects)]
        if proposal.next_roll:
            lines.append(Line(f"🎲 Then rolled: {facts.title(proposal.next_roll)}"))
        return lines

    def _lapse(self, lapsed: StoredEntry | None) -> Iterator[Line]:
        if lapsed and (proposal := lapsed.entry.proposal):
            yield Line(f"⌛ **Lapsed, not done**: {self._asking(lapsed.entry, proposal)}")
            if not proposal.parse().carries_in_silence:
                yield from struck(self._changes(replace(proposal, gone=()), lapsed.note)[:1])


def _is_own_step(entry: Entry) -> bool:
    """Whether a player did it for their own gang, so that the record says who."""
    first = entry.events[0] if entry.events and not entry.overruling else None
    match first:
        case Attacked(declared):
            return seat_of(declared.attacker) == entry.seat
        case StepDone(_, int(seat)):
            return seat == entry.seat
        case CasketMoved(_, int(seat)) | CardPlayed(seat) | OwnCardPlayed(seat):
            return seat == entry.seat and not entry.agreed
    return False


def _with_reason(text: str, note: Note) -> Line:
    return Line(f"{text}: {escape(note.reason)}" if note.reason else text)

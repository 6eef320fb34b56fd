"""The rules as one function: a log, who asks, what for and dice go in; an entry comes out."""

from dataclasses import dataclass

from rules.actions import Action, Request, request_named
from rules.agenda import Answer, Stale, advance, due, open_prompt
from rules.battle import SEATS, Seat, Terms
from rules.campaign import muster, require_crew
from rules.corrections import AddFighter
from rules.dice import Dice, LoadedDice
from rules.editions import EDITIONS
from rules.ending import Abandon
from rules.gangs import Gang
from rules.log import Entry, Log, Opening, Proposal
from rules.refusal import Refusal
from rules.secrets import tells_something
from rules.tactics import PlayCard
from rules.turn import Turn


@dataclass(frozen=True)
class Actor:
    """Who is asking. A practice player holds both seats; a spectator, none."""

    seats: tuple[Seat, ...] = ()
    arbitrator: bool = False
    """Has the authority, which counts only in someone else's battle."""
    unopposed: bool = False
    """The opponent can no longer be asked, so this player acts and agrees for both."""

    @property
    def seat(self) -> Seat | None:
        return self.seats[0] if self.seats else None

    @property
    def speaks_for(self) -> tuple[Seat, ...]:
        if self.unopposed:
            return SEATS
        return self.seats or (SEATS if self.arbitrator else ())

    @property
    def decides_alone(self) -> bool:
        return self.speaks_for == SEATS


class Undo(Request):
    entry: int | None = None
    """The entry to take back, so that a double tap undoes once. None for the latest."""


class Agree(Request):
    entry: int


class Refuse(Request):
    """Turn down a proposal, or withdraw one's own."""

    entry: int


def begin(terms: Terms, gangs: tuple[Gang, Gang], dice: Dice) -> Entry:
    """The first entry of a battle."""
    for gang in gangs:
        require_crew(gang)
    edition = EDITIONS[terms.edition]
    opening = Opening(terms, tuple(muster(gangs[seat], seat, edition) for seat in SEATS))
    turn = Turn(opening.battle(), dice)
    advance(turn)
    return Entry(0, 1, tuple(turn.events), opening=opening)


def decide(
    log: Log, actor: Actor, request: Request, dice: Dice, *, prompt: str = "", idle: bool = False
) -> Entry:
    """Checks run in a fixed order: is it open, is it legal, is it yours, is it agreed.

    `prompt` is the prompt that the request was offered under, if any, and `idle` says that the
    battle has stood still for so long that it may be closed alone.
    """
    if log.battle.closed:
        raise Refusal("That battle is closed for good. Make any changes to the gang itself.")
    require_participant(actor)
    if prompt:
        open_prompt(log.battle, prompt)
    number = log.last.number + 1

    agreeing = isinstance(request, Agree)
    if isinstance(request, Agree | Refuse):
        if log.last.proposal is None or log.last.number != request.entry:
            raise Refusal("That proposal has lapsed, as the battle moved on. Propose it again.")
        if isinstance(request, Refuse):
            return Entry(number, actor.seat, refuses=True)
        request = request_named(log.last.proposal.request).model_validate(log.last.proposal.fields)

    _check(log, actor, request)
    if not _needs_agreement(log, actor, request):
        return _carry_out(log, actor, request, dice)
    proposal = _propose(log, request)
    # Asking for the same is agreeing, but two new fighters may differ in name alone.
    repeats = proposal == log.last.proposal and (agreeing or not isinstance(request, AddFighter))
    seconded = repeats and log.last.seat != actor.seat
    if seconded or actor.decides_alone or (idle and _may_close_alone(log, actor, request)):
        return _carry_out(log, actor, request, dice, agreed=True)
    if repeats:
        raise Refusal("You proposed that. Wait for your opponent or an arbitrator to agree.")
    return Entry(number, actor.seat, proposal=proposal)


def require_participant(actor: Actor) -> None:
    if not actor.speaks_for:
        raise Refusal("Only the two players and an arbitrator can act here. Spectators can look.")


def require_speaker(actor: Actor, owner: Seat | None) -> None:
    """Refuse anyone who may not make this gang's choices."""
    if owner is not None and owner not in actor.speaks_for:
        raise Refusal("That is for {gang} to decide. Wait for their player.", gang=owner)


def _check(log: Log, actor: Actor, request: Request) -> None:
    if isinstance(request, Action):
        # Even a refusal would tell an arbitrator what is in a hand.
        if isinstance(request, PlayCard) and request.seat not in actor.seats:
            raise Refusal("Only its own player can play a gang's tactics cards.")
        if isinstance(request, Answer) and request.as_of not in (None, log.position):
            raise Stale
        request.check(log.battle)
        require_speaker(actor, request.owner(log.battle))
    elif log.undoable is None:
        raise Refusal("There is nothing to undo.")
    elif not isinstance(request, Undo) or request.entry not in (None, log.undoable.number):
        raise Refusal("That is no longer the last action. Check what is, then undo again.")


def _needs_agreement(log: Log, actor: Actor, request: Request) -> bool:
    if isinstance(request, Action):
        return request.needs_agreement(log.battle)
    entry = log.recent[-1][0]
    return entry.seat != actor.seat or entry.agreed or any(map(tells_something, entry.events))


def _may_close_alone(log: Log, actor: Actor, request: Request) -> bool:
    """Only a player who is not the one being waited for."""
    asked = log.last.proposal is not None and log.last.seat != actor.seat
    holding_up = all(step.seat == actor.seat for step in due(log.battle))
    return isinstance(request, Abandon | Answer) and not asked and not holding_up


def _propose(log: Log, request: Request) -> Proposal:
    if not isinstance(request, Action):
        entry = log.recent[-1][0].number
        return Proposal(Undo.__name__, {"entry": entry}, undoes=entry)
    turn = Turn(log.battle, LoadedDice(high=False))
    request.perform(turn)
    return Proposal(type(request).__name__, request.model_dump(mode="json"), tuple(turn.events))


def _carry_out(
    log: Log, actor: Actor, request: Request, dice: Dice, *, agreed: bool = False
) -> Entry:
    number = log.last.number + 1
    if not isinstance(request, Action):
        return Entry(number, actor.seat, agreed=agreed, undoes=log.recent[-1][0].number)
    turn = Turn(log.battle, dice)
    request.perform(turn)
    advance(turn)
    return Entry(number, actor.seat, tuple(turn.events), agreed)

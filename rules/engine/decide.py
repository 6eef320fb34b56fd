"""The rules as one function: a log, who asks, what for and dice go in; an entry comes out."""

from dataclasses import replace
from typing import NamedTuple

from rules.engine.actions import Action, Request
from rules.engine.agenda import Game, Stale
from rules.engine.dice import Dice
from rules.engine.entries import Asked, Entry, Proposal
from rules.engine.log import Log
from rules.engine.overruling import Overrule
from rules.engine.proposals import propose_action, propose_overruling
from rules.engine.resolver import Resolver
from rules.engine.secrets import tells_something
from rules.engine.state import SEATS, Battle, Seat
from rules.refusal import Refusal

DAYS_TO_ANSWER = 7


class Actor(NamedTuple):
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


class Undo(Request, stored_as="Undo"):
    entry: int | None = None
    """The entry to take back, so that a double tap undoes once. None for the latest."""


class Agree(Request, stored_as="Agree"):
    entry: int


class Refuse(Request, stored_as="Refuse"):
    """Turn down a proposal, or withdraw one's own."""

    entry: int


class Renew(Request, stored_as="Renew"):
    """Make the proposal that has just lapsed again."""

    entry: int


def decide(
    game: Game,
    log: Log,
    actor: Actor,
    request: Request,
    dice: Dice,
    *,
    prompt: str = "",
    overdue: bool = False,
) -> Entry:
    """Checks run in a fixed order: is it open, is it legal, is it yours, is it agreed.

    `prompt` is the prompt that the request was offered under, if any. `overdue` says that the
    opponent was called to answer the open proposal `DAYS_TO_ANSWER` days ago, or more.
    """
    _require_open_to(log.battle, actor)
    if prompt:
        game.open_prompt(log.battle, prompt)
    entry = Entry(log.last.number + 1, actor.seat)

    if isinstance(request, Refuse):
        _proposed(log.last, request.entry)
        return replace(entry, refuses=True)
    if isinstance(request, Agree):
        request = _proposed(log.last, request.entry)
        if request != open_proposal(game, log):
            raise Refusal("That proposal no longer fits the battle. Propose it again.")
        return _agree(game, log, actor, request, entry, dice, overdue=overdue)
    if isinstance(request, Renew):
        request = _proposed(log.lapsed, request.entry)
    if request == Undo():
        request = Undo(entry=log.position)

    _check_actor(log, actor, request)
    if request == open_proposal(game, log) and request.repeating_agrees:
        return _agree(game, log, actor, request, entry, dice, overdue=overdue)
    entry = replace(entry, lapses=log.last.proposal is not None)
    if not _needs_agreement(log, actor, request):
        return _carry_out(game, log, request, entry, dice)
    if actor.decides_alone:
        return _carry_out(game, log, request, replace(entry, agreed=True), dice)
    return replace(entry, proposal=_propose(game, log, request))


def open_proposal(game: Game, log: Log) -> Request | None:
    """What waits for agreement, if anything does and it would still do what it says.

    An upgrade can change what a stored request means.
    """
    shown = log.last.proposal
    if shown is None or (request := possible(log, shown)) is None:
        return None
    if isinstance(request, Action) and request.previewed:
        now = propose_action(game, log.now, request)
        return request if (now.events, now.next_roll) == (shown.events, shown.next_roll) else None
    return request


def possible(log: Log, proposal: Proposal) -> Request | None:
    try:
        request = proposal.parse()
        _check(log, request)
    except Refusal:
        return None
    return request


def may_take(battle: Battle, actor: Actor, action: Action) -> bool:
    """Whether `decide` would accept this action from this actor, or put it to the opponent."""
    try:
        _require_open_to(battle, actor)
        _check_action(battle, actor, action)
    except Refusal:
        return False
    return True


def require_participant(actor: Actor) -> None:
    if not actor.speaks_for:
        raise Refusal("Only the two players and an arbitrator can act here. Spectators can look.")


def require_speaker(actor: Actor, owner: Seat | None) -> None:
    """Refuse anyone who may not make this gang's choices."""
    if owner is not None and owner not in actor.speaks_for:
        raise Refusal("That is for {gang} to decide. Wait for their player.", gang=owner)


def _proposed(entry: Entry | None, number: int) -> Request:
    if entry is None or entry.proposal is None or entry.number != number:
        raise Refusal("That proposal has lapsed, as the battle moved on. Propose it again.")
    return entry.proposal.parse()


def _agree(
    game: Game, log: Log, actor: Actor, request: Request, entry: Entry, dice: Dice, *, overdue: bool
) -> Entry:
    if log.last.seat == actor.seat and not actor.decides_alone:
        if not request.carries_in_silence:
            raise Refusal("You proposed that. Wait for your opponent or an arbitrator to agree.")
        if not overdue:
            raise Refusal(
                "You proposed that. Wait for your opponent or an arbitrator to agree. If it goes "
                "unanswered for {days} days, you can carry it out yourself.",
                days=DAYS_TO_ANSWER,
            )
        entry = replace(entry, unanswered=True)
    return _carry_out(game, log, request, replace(entry, agreed=True), dice)


def _require_open_to(battle: Battle, actor: Actor) -> None:
    if battle.closed:
        raise Refusal("That battle is closed for good. Make any changes to the gang itself.")
    require_participant(actor)


def _require_current(log: Log, action: Action) -> None:
    if action.vouches_for() not in (None, log.position):
        raise Stale


def _check_action(battle: Battle, actor: Actor, action: Action) -> None:
    action.check_asker(actor.seats)
    action.check(battle)
    require_speaker(actor, action.owner(battle))


def _check_actor(log: Log, actor: Actor, request: Request) -> None:
    if isinstance(request, Action):
        _require_current(log, request)
        _check_action(log.battle, actor, request)
    else:
        _check(log, request)


def _check(log: Log, request: Request) -> None:
    if isinstance(request, Action):
        _require_current(log, request)
        request.check(log.battle)
    elif isinstance(request, Overrule):
        request.check(log.now)
    elif log.undoable is None:
        raise Refusal("There is nothing to undo.")
    elif not isinstance(request, Undo) or request.entry not in (None, log.position):
        raise Refusal("That is no longer the last action. Check what is, then undo again.")


def _needs_agreement(log: Log, actor: Actor, request: Request) -> bool:
    if isinstance(request, Action):
        return request.needs_agreement(log.battle)
    if isinstance(request, Overrule):
        return True
    entry = log.now.entry
    return entry.seat != actor.seat or entry.agreed or any(map(tells_something, entry.events))


def _propose(game: Game, log: Log, request: Request) -> Proposal:
    if isinstance(request, Action):
        return propose_action(game, log.now, request)
    if isinstance(request, Overrule):
        return propose_overruling(game, log.now, request)
    return Proposal.of(request, undoes=log.position)


def _carry_out(game: Game, log: Log, request: Request, entry: Entry, dice: Dice) -> Entry:
    if isinstance(request, Action):
        resolver = Resolver(log.battle, dice)
        game.take(resolver, request)
        seen = log.seen.changed_by(resolver.events, log.battle)
        asked = Asked.of(request.spelt_out(log.battle))
        return replace(entry, events=tuple(resolver.events), asked=asked, seen=seen)
    if isinstance(request, Overrule):
        overruling, new = request.play_again(game, log.now, dice)
        return replace(entry, events=new, overruling=overruling)
    return replace(entry, undoes=log.position)

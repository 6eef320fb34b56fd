"""The game as the engine runs it, and the answer to any of its prompts."""

from functools import partial

from rules.battle.mustering import muster, require_crew
from rules.editions import EDITIONS
from rules.engine import audit as auditing
from rules.engine import decide as engine
from rules.engine.actions import Action
from rules.engine.agenda import Game, resolve
from rules.engine.dice import Dice
from rules.engine.entries import Entry, Opening
from rules.engine.muster import Terms
from rules.engine.resolver import Resolver
from rules.engine.state import SEATS, Battle, Seat, other
from rules.engine.steps import Agenda, Pick
from rules.game.ending import judge_ending, wind_up
from rules.game.purposes import purposes
from rules.game.rounds import play_round, set_up
from rules.gangs import Gang
from rules.parts.captives import judge_liberators
from rules.parts.deeds import judge_deeds
from rules.refusal import Refusal


def _agenda(battle: Battle) -> Agenda:
    if battle.over:
        return wind_up(battle)
    return play_round(battle) if battle.round else set_up(battle)


def _judge(resolver: Resolver) -> None:
    judge_deeds(resolver)
    judge_liberators(resolver)
    judge_ending(resolver)


GAME = Game(_agenda, _judge, purposes)

due, open_prompt = GAME.due, GAME.open_prompt
decide = partial(engine.decide, GAME)
audit = partial(auditing.audit, GAME)
open_proposal = partial(engine.open_proposal, GAME)


def begin(terms: Terms, gangs: tuple[Gang, Gang], dice: Dice) -> Entry:
    """The first entry of a battle, which is made by the gang that accepts the challenge."""
    for gang in gangs:
        require_crew(gang)
    edition = EDITIONS[terms.edition]
    opening = Opening(
        terms, tuple(muster(gangs[seat], seat, gangs[other(seat)], edition) for seat in SEATS)
    )
    resolver = Resolver(opening.battle(), dice)
    GAME.advance(resolver)
    return Entry(number=0, seat=1, events=tuple(resolver.events), opening=opening)


class Answer(Action, stored_as="Answer"):
    """Answer a prompt. With no picks, make the ordinary choice."""

    carries_in_silence = True  # the only one that is ever proposed confirms the tally
    previewed = False  # its prompt has said what it does

    prompt: str
    picks: tuple[Pick, ...] | None = None
    as_of: int | None = None
    """The log's position when it was offered, for an answer that vouches for the whole state."""

    def vouches_for(self) -> int | None:
        return self.as_of

    def owner(self, battle: Battle) -> Seat | None:
        return open_prompt(battle, self.prompt).owner(battle)

    def needs_agreement(self, battle: Battle) -> bool:
        return open_prompt(battle, self.prompt).needs_agreement

    def check(self, battle: Battle) -> None:
        step = open_prompt(battle, self.prompt)
        step.check(battle)
        if self.picks is None:
            return
        if not set(self.picks) <= set(step.options(battle)):
            raise Refusal("That is not one of the choices now. Pick one that is.")
        if not 1 <= len(set(self.picks)) == len(self.picks) <= step.most_picks(battle):
            raise Refusal("Pick from 1 to {most}, each only once.", most=step.most_picks(battle))

    def perform(self, resolver: Resolver) -> None:
        step = open_prompt(resolver.battle, self.prompt)
        resolve(resolver, step, self.picks or step.usual(resolver.battle))

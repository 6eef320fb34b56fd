"""A result that the players name, for a scenario that has no document of its own."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal

from pydantic import AfterValidator

from rules.engine.actions import Action, not_in_scenario, require_over, require_seat
from rules.engine.events import Decided
from rules.engine.resolver import Resolver
from rules.engine.state import SEATS, Battle, Seat
from rules.engine.steps import Pick, Step
from rules.parts.counters import last_gang
from rules.refusal import Refusal
from rules.scenarios.amounts import Amount
from rules.scenarios.results import Reward

WINNER, NOBODY = "winner", "nobody"
CREDITS, REPUTATION = "credits", "reputation"

Typed = Annotated[str, AfterValidator(lambda typed: str(Amount.read(typed or 0)))]


def named_winner(battle: Battle) -> Seat | None:
    """Until they say, the last gang on the battlefield."""
    named = battle.decided(WINNER)
    if named is None:
        return last_gang(battle)
    return None if named == NOBODY else int(named)


def agreed_rewards(battle: Battle, seat: Seat) -> Iterator[Reward]:
    for resource in CREDITS, REPUTATION:
        if (amount := battle.decided(resource, seat)) not in (None, "0"):
            yield Reward.model_validate({resource: amount, "reason": "agreed reward"})


def _require_tally(battle: Battle) -> None:
    if not battle.scenario.ending.players_decide:
        raise not_in_scenario(battle, "result for the players to enter")
    require_over(battle)


class NameWinner(Step):
    name = WINNER

    def options(self, battle: Battle) -> list[Pick]:
        usual = NOBODY if (last := last_gang(battle)) is None else last
        everyone: list[Pick] = [*SEATS, NOBODY]
        return [usual, *(each for each in everyone if each != usual)]

    def resolve(self, resolver: Resolver, picks: Sequence[Pick]) -> None:
        resolver.emit(Decided(WINNER, picks[0]))


class SettleWinner(Action, stored_as="SettleWinner"):
    winner: Literal[0, 1, "nobody"]

    def check(self, battle: Battle) -> None:
        _require_tally(battle)
        if battle.decided(WINNER) == self.winner:
            raise Refusal("That result is already on record.")

    def perform(self, resolver: Resolver) -> None:
        resolver.emit(Decided(WINNER, self.winner))


class SettleRewards(Action, stored_as="SettleRewards"):
    """What a gang gains, as numbers or as dice that are rolled at the close."""

    seat: Seat
    credits: Typed = "0"
    reputation: Typed = "0"

    def check(self, battle: Battle) -> None:
        require_seat(self.seat)
        _require_tally(battle)

    def perform(self, resolver: Resolver) -> None:
        resolver.emit(Decided(CREDITS, self.credits, self.seat))
        resolver.emit(Decided(REPUTATION, self.reputation, self.seat))

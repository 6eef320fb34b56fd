"""What a player can ask of the referee, and the checks that many actions share."""

from collections.abc import Collection, Iterator
from typing import Any, ClassVar

from pydantic import BaseModel, ConfigDict

from rules.engine.resolver import Resolver
from rules.engine.state import SEATS, Battle, BattleFighter, Casket, Seat, State, other
from rules.refusal import Refusal

_BY_NAME: dict[str, type["Request"]] = {}


class Request(BaseModel):
    """Anything that a button, form or command can ask for. It travels as its name and fields.

    One that a log or a control can hold is declared with `stored_as="Name"`, and that name never
    changes.
    """

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    stored_as: ClassVar[str]
    carries_in_silence: ClassVar[bool] = False
    """Its proposer may carry it out once the opponent has been silent for long enough."""
    repeating_agrees: ClassVar[bool] = True
    """Asking for what the opponent has proposed is agreeing to it."""

    def __init_subclass__(cls, stored_as: str = "", **options: Any) -> None:
        super().__init_subclass__(**options)
        if stored_as in _BY_NAME:
            raise TypeError(f"{_BY_NAME[stored_as]} is already stored as {stored_as}")
        if stored_as:
            cls.stored_as = stored_as
            _BY_NAME[stored_as] = cls


def request_named(name: str) -> type[Request]:
    """Raises KeyError for a name that this release does not know."""
    return _BY_NAME[name]


class Action(Request):
    """A request that adds facts to a battle."""

    agreed: ClassVar[bool] = False
    """Needs the opponent's agreement, and is shown before it is done."""
    previewed: ClassVar[bool] = True
    """A proposal spells out what it would do."""
    sets_by_hand: ClassVar[bool] = False
    """It may overwrite what a roll decided, so no roll before it can be overruled."""

    def check_asker(self, seats: Collection[Seat]) -> None:
        """Raise a Refusal if whoever holds these seats must not even learn whether it is legal."""

    def vouches_for(self) -> int | None:
        """The position in the log that it must be made at, if there is one."""
        return None

    def owner(self, battle: Battle) -> Seat | None:
        """The gang whose choice this is, or None for what either player may record."""
        return None

    def needs_agreement(self, battle: Battle) -> bool:
        return self.agreed

    def check(self, battle: Battle) -> None:
        """Raise a Refusal unless the rules allow it now."""

    def perform(self, resolver: Resolver) -> None:
        raise NotImplementedError

    def stands(self, battle: Battle) -> Iterator[str]:
        """A sentence on each thing that a proposal might be thought to change, and will not."""
        yield from ()

    def spelt_out(self, battle: Battle) -> "Action":
        """The same action, with nothing left to a default that could mean something else later."""
        return self

    def is_legal(self, battle: Battle) -> bool:
        try:
            self.check(battle)
        except Refusal:
            return False
        return True


class GangAction(Action):
    """One gang's own choice."""

    seat: Seat

    def owner(self, battle: Battle) -> Seat:
        return self.seat

    def check(self, battle: Battle) -> None:
        require_seat(self.seat)


class FightersAction(Action):
    """Something that happened on the table to one or more fighters on the battlefield."""

    fighters: tuple[int, ...]

    def check(self, battle: Battle) -> None:
        if not self.fighters or len(set(self.fighters)) < len(self.fighters):
            raise Refusal("Pick one or more fighters, each only once.")
        for fighter in self.fighters:
            self.check_fighter(battle, require_on_field(battle, fighter))

    def check_fighter(self, battle: Battle, fighter: BattleFighter) -> None:
        """Raise a Refusal unless it can happen to this fighter."""

    def perform(self, resolver: Resolver) -> None:
        fighters = resolver.battle.fighters
        # Beasts go first, since one whose owner has gone is no longer there to suffer anything.
        for fighter in sorted(self.fighters, key=lambda each: fighters[each].owner is None):
            if fighters[fighter].on_field:
                self.perform_on(resolver, fighters[fighter])

    def perform_on(self, resolver: Resolver, fighter: BattleFighter) -> None:
        raise NotImplementedError


def not_in_scenario(battle: Battle, what: str) -> Refusal:
    return Refusal("{title} has no {what}.", title=battle.scenario.name, what=what)


def require_seat(seat: Seat) -> None:
    if seat not in SEATS:
        raise Refusal("That gang is not in this battle. Pick one of the two that are.")


def require_seat_or_nobody(seat: Seat | None) -> None:
    if seat is not None:
        require_seat(seat)


def require_begun(battle: Battle) -> None:
    if battle.round == 0:
        raise Refusal("Round 1 has not begun. Finish setting up first.")


def require_in_play(battle: Battle) -> None:
    require_begun(battle)
    if battle.over:
        raise Refusal("The fighting is over. Settle the final tally.")


def require_over(battle: Battle) -> None:
    if not battle.over:
        raise Refusal("That belongs to the final tally. Before then, use a correction.")


def require_fighter(battle: Battle, fighter: int) -> BattleFighter:
    if fighter not in battle.fighters:
        raise Refusal("That fighter is not in this battle. Pick one from the list.")
    return battle.fighters[fighter]


def require_on_field(battle: Battle, fighter_id: int) -> BattleFighter:
    require_begun(battle)
    fighter = require_fighter(battle, fighter_id)
    if fighter.state is State.CAPTIVE:
        raise Refusal(
            "{fighter} is a Captive, who cannot act or be attacked until freed.", fighter=fighter_id
        )
    if not fighter.on_field:
        raise Refusal(
            "{fighter} is not on the battlefield ({state}). Pick a fighter who is.",
            fighter=fighter_id,
            state=fighter.state,
        )
    return fighter


def require_standing(battle: Battle, fighter_id: int) -> BattleFighter:
    if (fighter := require_on_field(battle, fighter_id)).state is not State.STANDING:
        raise Refusal("{fighter} is down. Pick a standing fighter.", fighter=fighter_id)
    return fighter


def require_role(battle: Battle, seat: Seat, who: str) -> None:
    if not battle.is_among(seat, who):
        raise Refusal("Only the {role}, {gang}, can do that.", role=who, gang=other(seat))


def require_casket(battle: Battle, number: int) -> Casket:
    if not battle.caskets:
        raise not_in_scenario(battle, "caskets")
    if number not in battle.caskets:
        raise Refusal("Pick a casket from 1 to {last}.", last=len(battle.caskets))
    return battle.caskets[number]


def require_casket_on_field(battle: Battle, number: int) -> Casket:
    require_begun(battle)
    casket = require_casket(battle, number)
    if casket.removed:
        raise Refusal("Casket {number} has left the battlefield. Pick another.", number=number)
    return casket

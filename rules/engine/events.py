"""The facts of a battle. They are stored, so add to them but never rename or reinterpret one.

Applying a fact involves no rule, so a later fix to a rule cannot rewrite an old battle.
"""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from rules.engine.outcome import Award, Outcome
from rules.engine.state import (
    Battle,
    BattleFighter,
    Bottling,
    Cause,
    Contents,
    Feat,
    MusteredFighter,
    Resource,
    Seat,
    State,
)
from rules.gangs import Stat


@dataclass(frozen=True, kw_only=True)
class Fact:
    by_roll: bool = False
    """The roll before it has already told of it."""

    @property
    def reveals(self) -> bool:
        """Whether it gives away a secret, and so must not show in a preview."""
        return False

    def apply(self, battle: Battle) -> None:
        raise NotImplementedError


@dataclass(frozen=True, kw_only=True)
class Chance(Fact):
    """A roll or a draw, named by what it is for."""

    purpose: str
    """A `Purpose.key`."""
    round: int | None = None
    """None for what happens once, so that moving it to another round cannot change it."""
    seat: Seat | None = None
    fighter: int | None = None
    casket: int | None = None
    nth: int = 0
    """How many of the same series stand before it."""

    @property
    def series(self) -> str:
        parts = (self.purpose, self.round, self.seat, self.fighter, self.casket)
        return "/".join("" if part is None else str(part) for part in parts)

    @property
    def key(self) -> str:
        return f"{self.series}/{self.nth}"

    def counts(self, battle: Battle) -> dict[str, int]:
        return battle.battle_rolls if self.round is None else battle.round_rolls

    def apply(self, battle: Battle) -> None:
        self.counts(battle)[self.series] = self.nth + 1


@dataclass(frozen=True, kw_only=True)
class Rolled(Chance):
    sides: int = 6
    dice: tuple[int, ...] = ()
    entered: bool = False
    """The players' own dice, and not the referee's."""
    kept: int | None = None
    """Which die counts, when the others are discarded."""
    opposed: bool = False
    """One die for each seat."""
    modifiers: tuple[tuple[int, str], ...] = ()
    total: int | None = None
    target: str = ""
    outcome: str = ""
    favours: Seat | None = None
    """The gang whose name ends the outcome."""
    kind: Literal["rolled"] = "rolled"

    def apply(self, battle: Battle) -> None:
        super().apply(battle)
        if self.entered and self.round is None:
            battle.own_dice = {**battle.own_dice, self.key: self.dice}


@dataclass(frozen=True, kw_only=True)
class Drawn(Chance):
    pool: tuple[int, ...] = ()
    due: int = 0
    drawn: tuple[int, ...] = ()
    secret: bool = False
    kind: Literal["drawn"] = "drawn"


@dataclass(frozen=True)
class DiceReturned(Fact):
    """These series of once-a-battle rolls begin again, and so give the same dice again."""

    series: tuple[str, ...]
    kind: Literal["dice returned"] = "dice returned"

    def apply(self, battle: Battle) -> None:
        battle.battle_rolls.update(dict.fromkeys(self.series, 0))


@dataclass(frozen=True)
class StepDone(Fact):
    step: str
    seat: Seat | None = None
    kind: Literal["step done"] = "step done"

    def apply(self, battle: Battle) -> None:
        battle.done.add(self.step)


@dataclass(frozen=True)
class RoundBegan(Fact):
    round: int
    kind: Literal["round began"] = "round began"

    def apply(self, battle: Battle) -> None:
        battle.round = self.round
        battle.done, battle.marks, battle.round_rolls = set(), {}, {}


@dataclass(frozen=True)
class PriorityTaken(Fact):
    seat: Seat
    kind: Literal["priority taken"] = "priority taken"

    def apply(self, battle: Battle) -> None:
        battle.priority = self.seat


@dataclass(frozen=True)
class Decided(Fact):
    """The answer to one of a scenario's own questions, perhaps for one seat or casket."""

    topic: str
    value: int | str
    of: int | None = None
    kind: Literal["decided"] = "decided"

    def apply(self, battle: Battle) -> None:
        battle.decisions[self.topic, self.of] = self.value


@dataclass(frozen=True)
class CrewPicked(Fact):
    seat: Seat
    fighters: tuple[int, ...]
    kind: Literal["crew picked"] = "crew picked"

    def apply(self, battle: Battle) -> None:
        battle.change_side(self.seat, picked=self.fighters)


@dataclass(frozen=True)
class CardsAllowed(Fact):
    seat: Seat
    chosen: int
    drawn: int
    underdog: int
    crew_cost: int
    kind: Literal["cards allowed"] = "cards allowed"

    def apply(self, battle: Battle) -> None:
        drawn = self.drawn + self.underdog
        battle.change_side(self.seat, cards_to_choose=self.chosen, cards_to_draw=drawn)


@dataclass(frozen=True)
class CardsTaken(Fact):
    seat: Seat
    cards: tuple[int, ...]
    kind: Literal["cards taken"] = "cards taken"

    def apply(self, battle: Battle) -> None:
        battle.change_side(self.seat, hand=battle.sides[self.seat].hand + self.cards)


@dataclass(frozen=True)
class CardPlayed(Fact):
    seat: Seat
    card: int
    kind: Literal["card played"] = "card played"

    def apply(self, battle: Battle) -> None:
        battle.change_side(self.seat, played=(*battle.sides[self.seat].played, self.card))


@dataclass(frozen=True)
class OwnCardPlayed(Fact):
    """A card that the referee did not deal. Its name is the player's word, so is kept apart."""

    seat: Seat
    card: int
    kind: Literal["own card played"] = "own card played"

    def apply(self, battle: Battle) -> None:
        battle.change_side(self.seat, played=(*battle.sides[self.seat].played, self.card))


@dataclass(frozen=True)
class FighterAdded(Fact):
    profile: MusteredFighter
    kind: Literal["fighter added"] = "fighter added"

    def apply(self, battle: Battle) -> None:
        battle.fighters[self.profile.id] = BattleFighter.of(self.profile)


@dataclass(frozen=True)
class StateChanged(Fact):
    fighters: tuple[int, ...]
    state: State
    cause: Cause
    kind: Literal["state changed"] = "state changed"

    def apply(self, battle: Battle) -> None:
        for fighter in self.fighters:
            before = battle.fighters[fighter]
            battle.change_fighter(
                fighter,
                state=self.state,
                cause=self.cause,
                was_injured=before.state is State.INJURED,
                captivity=before.captivity_in(self.state),
                bottled_by_then=battle.bottled,
            )


@dataclass(frozen=True)
class FleshWoundsSet(Fact):
    fighter: int
    total: int
    kind: Literal["flesh wounds set"] = "flesh wounds set"

    def apply(self, battle: Battle) -> None:
        battle.change_fighter(self.fighter, flesh_wounds=self.total)


@dataclass(frozen=True)
class NerveChanged(Fact):
    fighter: int
    broken: bool
    kind: Literal["nerve changed"] = "nerve changed"

    def apply(self, battle: Battle) -> None:
        battle.change_fighter(self.fighter, broken=self.broken, rally_round=None)


@dataclass(frozen=True)
class RallyTested(Fact):
    fighter: int
    passed: bool
    kind: Literal["rally tested"] = "rally tested"

    def apply(self, battle: Battle) -> None:
        battle.change_fighter(self.fighter, rally_round=battle.round)


@dataclass(frozen=True)
class StatSet(Fact):
    fighter: int
    stat: Stat
    value: int
    lasting: bool = True
    kind: Literal["stat set"] = "stat set"

    def apply(self, battle: Battle) -> None:
        fighter = battle.fighters[self.fighter]
        on_roster = {self.stat: fighter.known.get(self.stat)} | fighter.on_roster
        if self.lasting:
            del on_roster[self.stat]
        known = fighter.known | {self.stat: self.value}
        battle.change_fighter(self.fighter, known=known, on_roster=on_roster)


@dataclass(frozen=True)
class Credited(Fact):
    """Who took a fighter Out of Action, or None for nobody."""

    fighter: int
    by: int | None
    kind: Literal["credited"] = "credited"

    def apply(self, battle: Battle) -> None:
        cause = "mishap" if self.by is None else "table"
        battle.change_fighter(self.fighter, taken_by=self.by, cause=cause)


@dataclass(frozen=True)
class InjuriesSet(Fact):
    """All the Lasting Injuries that a fighter has from this battle."""

    fighter: int
    injuries: tuple[str, ...]
    succumbed: bool = False
    kind: Literal["injuries set"] = "injuries set"

    def apply(self, battle: Battle) -> None:
        battle.change_fighter(self.fighter, injuries=self.injuries, succumbed=self.succumbed)


@dataclass(frozen=True)
class Marked(Fact):
    mark: str
    fighters: tuple[int, ...]
    value: int = 1
    kind: Literal["marked"] = "marked"

    def apply(self, battle: Battle) -> None:
        battle.marks.update({(self.mark, fighter): self.value for fighter in self.fighters})


@dataclass(frozen=True)
class CasketChanged(Fact):
    casket: int
    contents: Contents
    opener: Seat | None = None
    was_hidden: bool = False
    kind: Literal["casket changed"] = "casket changed"

    @property
    def reveals(self) -> bool:
        return self.was_hidden

    def apply(self, battle: Battle) -> None:
        battle.change_casket(self.casket, contents=self.contents, opener=self.opener)


@dataclass(frozen=True)
class CasketMoved(Fact):
    casket: int
    holder: Seat | None
    removed: bool = False
    worthless: bool = False
    """It is moved only because of what it turned out to hold."""
    after_bottling: bool = False
    """It is put right by hand, for a gang that has bottled out."""
    kind: Literal["casket moved"] = "casket moved"

    def apply(self, battle: Battle) -> None:
        casket = battle.caskets[self.casket]
        voided = (casket.voided or (casket.holder, casket.removed)) if self.worthless else None
        battle.change_casket(self.casket, holder=self.holder, removed=self.removed, voided=voided)


@dataclass(frozen=True)
class BottlingSet(Fact):
    seat: Seat
    bottling: Bottling
    kind: Literal["bottling set"] = "bottling set"

    def apply(self, battle: Battle) -> None:
        battle.change_side(self.seat, bottling=self.bottling)
        if self.bottling == "none":
            battle.forget_bottling(self.seat)


@dataclass(frozen=True)
class GangNumberSet(Fact):
    seat: Seat
    number: Literal["stash", "threshold", "bottle_modifier"]
    value: int
    kind: Literal["gang number set"] = "gang number set"

    def apply(self, battle: Battle) -> None:
        battle.change_side(self.seat, **{self.number: self.value})


@dataclass(frozen=True)
class GangFlagSet(Fact):
    seat: Seat
    flag: Literal["means_to_bottle", "fled_together"]
    value: bool
    kind: Literal["gang flag set"] = "gang flag set"

    def apply(self, battle: Battle) -> None:
        battle.change_side(self.seat, **{self.flag: self.value})


@dataclass(frozen=True)
class Awarded(Fact):
    resource: Resource
    to: int
    """A fighter for XP, otherwise a seat."""
    award: Award
    kind: Literal["awarded"] = "awarded"

    def apply(self, battle: Battle) -> None:
        battle.awards += ((self.resource, self.to, self.award),)


@dataclass(frozen=True)
class AwardWithdrawn(Fact):
    resource: Resource
    to: int
    award: Award
    kind: Literal["award withdrawn"] = "award withdrawn"

    def apply(self, battle: Battle) -> None:
        at = battle.awards.index((self.resource, self.to, self.award))
        battle.awards = battle.awards[:at] + battle.awards[at + 1 :]


@dataclass(frozen=True)
class ForfeitSet(Fact):
    seat: Seat | None
    kind: Literal["forfeit set"] = "forfeit set"

    def apply(self, battle: Battle) -> None:
        battle.forfeit = self.seat


@dataclass(frozen=True)
class Stopped(Fact):
    early: bool
    why: Literal["wipe-out", "time", "objective"] = "wipe-out"
    """If it was not early."""
    kind: Literal["stopped"] = "stopped"

    def apply(self, battle: Battle) -> None:
        battle.stopped, battle.stopped_early = True, self.early


@dataclass(frozen=True)
class Resumed(Fact):
    """The battle is not over after all, and the step that stopped it is to be taken again."""

    step: str
    kind: Literal["resumed"] = "resumed"

    def apply(self, battle: Battle) -> None:
        battle.stopped = False
        battle.done.discard(self.step)


@dataclass(frozen=True)
class Closed(Fact):
    """The last fact. An abandoned battle has no outcome."""

    outcome: Outcome | None
    kind: Literal["closed"] = "closed"

    def apply(self, battle: Battle) -> None:
        battle.closed, battle.outcome = True, self.outcome


Blank = tuple[Literal["gang", "fighter", "crew"], int]
"""A name that the rules do not know: a gang's by seat, a fighter's by id, or a whole crew's."""


@dataclass(frozen=True)
class Announced(Fact):
    """A text of the scenario's, as it read at the time."""

    pieces: tuple[str | Blank, ...]
    kind: Literal["announced"] = "announced"

    def apply(self, battle: Battle) -> None:
        pass


@dataclass(frozen=True)
class ContentsHidden(Fact):
    seat: Seat
    contents: tuple[Contents, ...]
    kind: Literal["contents hidden"] = "contents hidden"

    def apply(self, battle: Battle) -> None:
        battle.change_side(self.seat, hidden=self.contents)


@dataclass(frozen=True)
class DeedsSet(Fact):
    """How often in all a fighter has done a deed."""

    deed: str
    fighter: int
    total: int
    kind: Literal["deeds set"] = "deeds set"

    def apply(self, battle: Battle) -> None:
        feats, left = [], self.total
        for feat in battle.feats:
            is_own = (feat.deed, feat.fighter) == (self.deed, self.fighter)
            left -= is_own
            if not is_own or left >= 0:
                feats.append(feat)
        battle.feats = (*feats, *[Feat(self.deed, self.fighter, battle.bottled)] * left)


@dataclass(frozen=True)
class Returned(Fact):
    """Fighters leave their wounds behind, and wait to take the field again."""

    fighters: tuple[int, ...]
    state: State
    kind: Literal["returned"] = "returned"

    def apply(self, battle: Battle) -> None:
        unhurt = {"flesh_wounds": 0, "broken": False, "taken_by": None, "was_injured": False}
        for fighter in self.fighters:
            battle.change_fighter(fighter, state=self.state, returned=True, **unhurt)


Event = Annotated[
    Rolled
    | Drawn
    | DiceReturned
    | StepDone
    | RoundBegan
    | PriorityTaken
    | Decided
    | CrewPicked
    | CardsAllowed
    | CardsTaken
    | CardPlayed
    | OwnCardPlayed
    | FighterAdded
    | StateChanged
    | FleshWoundsSet
    | NerveChanged
    | RallyTested
    | StatSet
    | Credited
    | InjuriesSet
    | Marked
    | CasketChanged
    | CasketMoved
    | BottlingSet
    | GangNumberSet
    | GangFlagSet
    | Awarded
    | AwardWithdrawn
    | ForfeitSet
    | Stopped
    | Resumed
    | Closed
    | Announced
    | ContentsHidden
    | DeedsSet
    | Returned,
    Field(discriminator="kind"),
]

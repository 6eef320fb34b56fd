"""The state of a battle: what its events add up to."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, fields, replace
from enum import StrEnum
from typing import Any, ClassVar, Literal, NamedTuple

from rules.editions import EDITIONS, Edition
from rules.engine.combat import Declaration, Result, Scatter
from rules.engine.muster import Muster, MusteredFighter, Terms
from rules.engine.outcome import Award, Outcome
from rules.gangs import MAX_FIGHTERS, BattleStat
from rules.scenarios.document import Scenario
from rules.scenarios.sides import SideRules
from rules.sharing import shared_dict

Seat = int
"""0 for the gang that made the challenge, 1 for the gang that accepted it."""
SEATS: tuple[Seat, Seat] = (0, 1)

ACTION_PHASE = "action"
ATTACKER = "attacker"
"""The decision that holds the attacker's seat."""
ALARM = "alarm"
"""The decision that holds what raised the alarm."""

Bottling = Literal["none", "rolled", "chosen"]
Contents = Literal["closed", "opened", "cache", "exhausted", "trapped", "empty"]
Resource = Literal["credits", "reputation", "xp"]
Cause = Literal[
    "picked", "drawn", "joined", "reinforcement", "table", "mishap", "recovery", "scenario",
    "flight", "owner", "correction", "freed",
]  # fmt: skip


def other(seat: Seat) -> Seat:
    return 1 - seat


def fighter_at(seat: Seat, place: int) -> int:
    return seat * MAX_FIGHTERS + place


def seat_of(fighter: int) -> Seat:
    return fighter // MAX_FIGHTERS


class State(StrEnum):
    UNAVAILABLE = "unavailable"
    HOME = "home"
    RESERVE = "reserve"
    STANDING = "standing"
    INJURED = "seriously injured"
    OUT = "out of action"
    FLED = "fled"
    ESCAPED = "escaped"
    WITHDRAWN = "withdrawn"
    """An Exotic Beast that left with its owner."""
    CAPTIVE = "captive"
    """Held on the battlefield, and out of play until freed."""


ON_FIELD = (State.STANDING, State.INJURED)
CARRIED_OFF = (State.FLED, State.ESCAPED, State.WITHDRAWN)
NOT_DEPLOYED = (State.UNAVAILABLE, State.HOME, State.RESERVE)


@dataclass(frozen=True, slots=True)
class BattleFighter(MusteredFighter):
    """A fighter in the battle."""

    state: State = State.HOME
    cause: Cause | None = None
    was_injured: bool = False
    """Seriously Injured just before entering the present state."""
    flesh_wounds: int = 0
    broken: bool = False
    taken_by: int | None = None
    injuries: tuple[str, ...] = ()
    succumbed: bool = False
    rally_round: int | None = None
    """The round of a Rally test that nothing has overtaken."""
    on_roster: dict[BattleStat, int | None] = field(default_factory=dict)
    """What the roster holds for each characteristic that is changed for this battle only."""
    captivity: Literal["none", "held", "freed"] = "none"
    returned: bool = False
    """Has fought, and gone back into the Reinforcements deck."""
    bottled_by_then: tuple[Seat, ...] = ()
    """The gangs that had bottled out when the fighter entered the present state."""
    counted_wounds: int | None = None
    """The Wounds left, once the referee has rolled a hit that took one or has been told."""
    pinned: int = 0
    """The round in which they were Pinned, or 0."""
    ablaze: bool = False
    out_of_ammo: Mapping[int, int] = field(default_factory=dict)
    """For each empty magazine, the D6 that reloads it: 1 needs no roll, and 7 is never."""
    attacks_begun: int = 0
    """With the hits that struck them from nowhere. It keeps the dice of each apart."""

    @classmethod
    def of(cls, profile: MusteredFighter) -> "BattleFighter":
        values = {each.name: getattr(profile, each.name) for each in fields(MusteredFighter)}
        for name in ("known", "assumed", "on_roster", "out_of_ammo"):
            values[name] = shared_dict(tuple(values.get(name, {}).items()))
        return cls(**values, state=State.HOME if profile.status.can_fight else State.UNAVAILABLE)

    @property
    def seat(self) -> Seat:
        return seat_of(self.id)

    @property
    def on_field(self) -> bool:
        return self.state in ON_FIELD

    @property
    def on_table(self) -> bool:
        """In play, or held as a Captive."""
        return self.on_field or self.state is State.CAPTIVE

    @property
    def took_part(self) -> bool:
        return self.returned or self.state not in NOT_DEPLOYED

    @property
    def former_state(self) -> State:
        """How the fighter was on leaving the battlefield."""
        if self.captivity == "held":
            return State.CAPTIVE
        return State.INJURED if self.was_injured else State.STANDING

    @property
    def stats(self) -> dict[BattleStat, int]:
        return self.assumed | self.known

    @property
    def has_assumed_stats(self) -> bool:
        return not self.assumed.keys() <= self.known.keys()

    @property
    def lasting_stats(self) -> dict[BattleStat, int]:
        stats = {**self.known, **self.on_roster}
        return {stat: value for stat, value in stats.items() if value is not None}

    def captivity_in(self, state: State) -> Literal["none", "held", "freed"]:
        if state is State.CAPTIVE:
            return "held"
        if state in NOT_DEPLOYED:
            return "none"
        return "freed" if self.captivity == "held" and state is not State.OUT else self.captivity

    def stat(self, stat: BattleStat) -> int:
        return self.known.get(stat) or self.assumed[stat]

    @property
    def toughness(self) -> int:
        return self.stat("toughness") - self.flesh_wounds

    @property
    def wounds_left(self) -> int:
        if self.counted_wounds is not None:
            return self.counted_wounds
        return 0 if self.flesh_wounds or self.state is State.INJURED else self.stat("wounds")


class Side(NamedTuple):
    """A gang in the battle. `picked`, `hand` and `hidden` are secret."""

    stash: int | None
    reputation: int
    deck_size: int
    picked: tuple[int, ...] = ()
    cards_to_choose: int = 0
    cards_to_draw: int = 0
    hand: tuple[int, ...] = ()
    played: tuple[int, ...] = ()
    threshold: int = 0
    bottle_modifier: int = 0
    bottling: Bottling = "none"
    means_to_bottle: bool = False
    fled_together: bool = False
    hidden: tuple[Contents, ...] = ()
    """What the gang has put in each casket."""

    @property
    def bottled(self) -> bool:
        return self.bottling != "none"


@dataclass(frozen=True, slots=True)
class Casket:
    number: int
    contents: Contents = "closed"
    holder: Seat | None = None
    """The gang that has brought it to where it counts."""
    removed: bool = False
    opener: Seat | None = None
    voided: tuple[Seat | None, bool] | None = None
    """Its holder, and whether it was removed, until its contents made it worthless."""


@dataclass(frozen=True, slots=True)
class Feat:
    """One time that a fighter did one of the scenario's deeds."""

    deed: str
    fighter: int
    bottled_by_then: tuple[Seat, ...]


@dataclass(slots=True)
class Battle:
    """Only events change a battle, and only a copy that nobody else holds yet.

    What lasts one round is dropped with the round, so a copy costs the same in any round.
    """

    CHANGED_IN_PLACE: ClassVar = (
        "sides", "fighters", "caskets", "decisions", "battle_rolls", "round_rolls", "done", "marks",
    )  # fmt: skip

    scenario: Scenario
    terms: Terms
    sides: list[Side]
    fighters: dict[int, BattleFighter]
    caskets: dict[int, Casket]
    decisions: dict[tuple[str, int | None], int | str]
    round: int = 0
    priority: Seat | None = None
    awards: tuple[tuple[Resource, int, Award], ...] = ()
    """What was earned along the way, with the seat or fighter that earned it."""
    feats: tuple[Feat, ...] = ()
    forfeit: Seat | None = None
    stopped: bool = False
    stopped_early: bool = False
    closed: bool = False
    outcome: Outcome | None = None
    battle_rolls: dict[str, int] = field(default_factory=dict)
    round_rolls: dict[str, int] = field(default_factory=dict)
    own_dice: Mapping[str, tuple[int, ...]] = field(default_factory=dict)
    """What players entered for once-a-battle rolls, by key, in case one comes round again."""
    done: set[str] = field(default_factory=set)
    marks: dict[tuple[str, int], int] = field(default_factory=dict)
    """Counters that sit beside a fighter until the round ends."""
    attack: Declaration | None = None
    """The latest of this round, unless a hit that stands alone has come since."""
    attack_key: str = ""
    """What tells the dice of the latest attack or hit from those of any other."""
    pending: Result | Scatter | None = None
    """What an attack or a hit waits for the players to settle."""
    pauses: int = 0
    """How often one has waited since the latest began."""

    @classmethod
    def muster(cls, terms: Terms, gangs: Iterable[Muster]) -> "Battle":
        scenario, gangs = terms.read_scenario(), tuple(gangs)
        return cls(
            scenario,
            terms,
            sides=[Side(gang.stash, gang.reputation, gang.deck_size) for gang in gangs],
            fighters={each.id: BattleFighter.of(each) for gang in gangs for each in gang.fighters},
            caskets={number: Casket(number) for number in range(1, scenario.caskets.count + 1)},
            decisions={(topic, None): value for topic, value in terms.decisions.items()},
        )

    def copy(self) -> "Battle":
        return replace(self, **{name: getattr(self, name).copy() for name in self.CHANGED_IN_PLACE})

    @property
    def edition(self) -> Edition:
        return EDITIONS[self.terms.edition]

    @property
    def over(self) -> bool:
        """No more is played, though the tally may still be open."""
        return self.stopped or self.forfeit is not None

    @property
    def in_action_phase(self) -> bool:
        return self.round > 0 and not self.over and ACTION_PHASE not in self.done

    @property
    def priority_order(self) -> tuple[Seat, Seat]:
        first = self.priority or 0
        return first, other(first)

    def roster(self, seat: Seat) -> Iterator[BattleFighter]:
        """A gang's fighters in order, for a search that may stop early."""
        ids = range(fighter_at(seat, 0), fighter_at(seat, MAX_FIGHTERS))
        return filter(None, map(self.fighters.get, ids))

    def gang(self, seat: Seat, *states: State) -> list[BattleFighter]:
        """A gang's fighters in roster order: those in the given states, or all of them."""
        return [each for each in self.roster(seat) if not states or each.state in states]

    def on_field(self, seat: Seat) -> list[BattleFighter]:
        return self.gang(seat, *ON_FIELD)

    @property
    def bottled(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in SEATS if self.sides[seat].bottled)

    @property
    def attacker(self) -> Seat:
        """Until the roles are settled, the challenger."""
        return int(self.decided(ATTACKER) or 0)

    @property
    def defender(self) -> Seat:
        return other(self.attacker)

    def role(self, seat: Seat) -> str:
        """The part that a gang plays: attacker, defender or, where there are no roles, both."""
        if not self.scenario.has_roles:
            return "both"
        return "attacker" if seat == self.attacker else "defender"

    def is_among(self, seat: Seat, who: str) -> bool:
        return who in ("both", self.role(seat))

    def rules_for(self, seat: Seat) -> SideRules:
        return self.scenario.sides[self.role(seat)]

    def doers(self, deed: str, seat: Seat) -> list[int]:
        """The gang's fighters who have done a deed, once for each time."""
        return [f.fighter for f in self.feats if f.deed == deed and seat_of(f.fighter) == seat]

    def decided(self, topic: str, of: int | None = None) -> int | str | None:
        return self.decisions.get((topic, of))

    def mark(self, name: str, fighter: int) -> int:
        return self.marks.get((name, fighter), 0)

    def forget_bottling(self, seat: Seat) -> None:
        """Nothing has happened after a bottling that never was."""

        def others(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
            return tuple(each for each in seats if each != seat)

        for fighter in list(self.fighters.values()):
            self.change_fighter(fighter.id, bottled_by_then=others(fighter.bottled_by_then))
        self.feats = tuple(
            replace(feat, bottled_by_then=others(feat.bottled_by_then)) for feat in self.feats
        )

    def change_fighter(self, fighter: int, **changes: Any) -> None:
        self.fighters[fighter] = replace(self.fighters[fighter], **changes)

    def change_side(self, seat: Seat, **changes: Any) -> None:
        self.sides[seat] = self.sides[seat]._replace(**changes)

    def change_casket(self, number: int, **changes: Any) -> None:
        self.caskets[number] = replace(self.caskets[number], **changes)

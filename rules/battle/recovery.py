"""Recovery rolls for the Seriously Injured."""

from rules.battle import purposes
from rules.battle.casualties import Wounding, flesh_wound, require_injured, stand_up, take_out
from rules.engine.actions import FightersAction, require_in_play
from rules.engine.combat import InjuryDie
from rules.engine.events import Marked
from rules.engine.resolver import Resolver
from rules.engine.state import Battle, BattleFighter, Seat, State, seat_of
from rules.gangs import Role
from rules.refusal import Refusal

ASSISTED = "assisted"


def roll_recoveries(resolver: Resolver, seat: Seat) -> None:
    for fighter in resolver.battle.gang(seat, State.INJURED):
        # A beast may just have left with its owner.
        if resolver.battle.fighters[fighter.id].on_field:
            _roll_recovery(resolver, fighter)


def _roll_recovery(resolver: Resolver, fighter: BattleFighter) -> None:
    edition = resolver.battle.edition
    assisted = bool(resolver.battle.mark(ASSISTED, fighter.id))
    spared = assisted and edition.assist_spares_wound
    best_first = [InjuryDie.FLESH_WOUND, InjuryDie.SERIOUS_INJURY, InjuryDie.OUT_OF_ACTION]
    if fighter.toughness <= 1 and not spared:  # standing up would cost the last Toughness
        best_first = [InjuryDie.SERIOUS_INJURY, InjuryDie.FLESH_WOUND, InjuryDie.OUT_OF_ACTION]

    roll = resolver.roll(purposes.RECOVERY, fighter.id, count=2 if assisted else 1)
    results = [InjuryDie.read(die) for die in roll.dice]
    result = min(results, key=best_first.index)
    outcome = {
        InjuryDie.FLESH_WOUND: "stands up",
        InjuryDie.SERIOUS_INJURY: "stays down",
        InjuryDie.OUT_OF_ACTION: "Out of Action",
    }[result]
    resolver.announce(roll, outcome, kept=results.index(result) if assisted else None)

    if result is InjuryDie.OUT_OF_ACTION:
        take_out(resolver, fighter, "recovery")
        return
    if result is InjuryDie.FLESH_WOUND:
        stand_up(resolver, fighter.id, by_roll=True)
    if not spared and (result is InjuryDie.FLESH_WOUND or edition.staying_down_wounds):
        flesh_wound(resolver, fighter.id, "recovery")


class Assist(FightersAction, stored_as="Assist"):
    """Say who has a friend within 1" to help with this round's recovery roll."""

    def owner(self, battle: Battle) -> Seat:
        return seat_of(self.fighters[0])

    def check(self, battle: Battle) -> None:
        require_in_play(battle)
        super().check(battle)
        gang = battle.gang(self.owner(battle))
        friends = sum(each.state is State.STANDING and each.role is not Role.BEAST for each in gang)
        assisted = sum(battle.mark(ASSISTED, each.id) for each in gang)
        if friends < assisted + len(self.fighters):
            raise Refusal("Each assist takes a standing friend who is not a beast. Pick fewer.")

    def check_fighter(self, battle: Battle, fighter: BattleFighter) -> None:
        require_injured(fighter)
        if fighter.seat != self.owner(battle) or battle.mark(ASSISTED, fighter.id):
            raise Refusal("Pick your own fighters who are not yet assisted.")

    def perform(self, resolver: Resolver) -> None:
        resolver.emit(Marked(ASSISTED, self.fighters))


class Recover(Wounding, stored_as="Recover"):
    """Fighters who stood up by dice rolled on the table."""

    unscathed: bool = False
    """With no Flesh Wound, where the edition grants that to an assisted fighter."""

    def check_fighter(self, battle: Battle, fighter: BattleFighter) -> None:
        require_injured(fighter)
        if self.unscathed and not battle.edition.assist_spares_wound:
            raise Refusal("In this edition, a fighter who stands up takes a Flesh Wound.")

    def perform_on(self, resolver: Resolver, fighter: BattleFighter) -> None:
        stand_up(resolver, fighter.id)
        if not self.unscathed:
            self.wound(resolver, fighter, "recovery")

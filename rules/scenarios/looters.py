"""Looters: an attacker raids the defender's turf and carries four caskets to an escape route."""

from collections.abc import Sequence
from functools import partial

from rules.battle.casualties import leave
from rules.battle.crews import (
    CREW_ROLES,
    CustomCrew,
    at_home,
    deploy,
    deploy_hired_guns,
    reveal_crews,
)
from rules.battle.tactics import Cards, tactics
from rules.engine.actions import Action, FightersAction, require_in_play, require_offered
from rules.engine.events import CasketMoved, Decided, Marked, StateChanged
from rules.engine.outcome import Award
from rules.engine.purposes import Purpose, draw
from rules.engine.resolver import Resolver
from rules.engine.scenario import Scenario, Spoils
from rules.engine.state import Battle, BattleFighter, Casket, Seat, State, other
from rules.engine.steps import Agenda, FixedChoice, GangStep, Pick, Routine, roll_off, winner_of
from rules.game.rounds import Deployment
from rules.gangs import Role
from rules.refusal import Refusal

ATTACKER, BATTLEFIELD, ESCAPE_ROUTE, ROLES = "attacker", "battlefield", "escape route", "roles"
ASH_WASTES = "Ash Wastes"
ESCAPING = "escaping"

ROLL_FOR_ROLES = Purpose("Roll-off for roles", "Roll-off for roles", dice=(2,))
HANGER_ON = Purpose("Hanger-on", "Hanger-on", "fighter", once=True)
DEFENDERS = Purpose("Defending crew", "Defending crew", "seat", sides=3, once=True)
CREW = draw("Crew", "Crew")
REINFORCEMENTS = draw("Reinforcements", "Reinforcements")
PLACING = Purpose("Reinforcement", "Reinforcement", "fighter", once=True)
LOOT = Purpose("Loot", "Loot", "seat", dice=range(1, 5), sides=3, once=True)

ATTACKING_CREW = 10
HANGER_ON_TARGET = 4
CASKETS_FOR_LEADER_XP = 2
CREDITS_PER_PIP = 10


class Looters(Scenario):
    key = "looters"
    title = "Looters"
    caskets = 4
    held_caskets_leave = True

    def purposes(self, battle: Battle) -> tuple[Purpose, ...]:
        return ROLL_FOR_ROLES, HANGER_ON, DEFENDERS, CREW, REINFORCEMENTS, PLACING, LOOT

    def offers(self, action: Action) -> bool:
        return isinstance(action, Escape)

    def set_up(self, battle: Battle) -> Agenda:
        if battle.decided(ATTACKER) is None:
            yield roll_off(ROLES, ROLL_FOR_ROLES, "the choice goes to")
            yield ChooseRole(winner_of(battle, ROLES))
        if battle.decided(BATTLEFIELD) is None:
            yield ChooseBattlefield()
        attacking, defending = attacker(battle), defender(battle)
        yield CustomCrew(attacking, size=ATTACKING_CREW, vehicles=_allows_vehicles(battle))
        yield Routine(title="reveal", run=reveal_crews)
        yield Routine(title="defenders", run=partial(_draw_defenders, seat=defending))
        yield from tactics({attacking: Cards(custom=2), defending: Cards(random=2)})
        if not battle.terms.house_rule:
            yield DeployDefence(defending)
        yield ChooseEscapeRoute(attacking)
        yield Deployment(None if battle.terms.house_rule else attacking)

    def end_phase(self, battle: Battle) -> Agenda:
        yield ClaimAndEscape(attacker(battle))
        yield Routine(title="reinforce", run=_reinforce)

    def before_stopping(self, resolver: Resolver) -> None:
        # Ruling: whatever is waiting at the escape route leaves by it.
        step = ClaimAndEscape(attacker(resolver.battle))
        if step.key not in resolver.battle.done:
            step.resolve(resolver, ())

    def states(self, battle: Battle, seat: Seat) -> tuple[State, ...]:
        if battle.decided(ATTACKER) is None:
            return ()
        return (State.ESCAPED if seat == attacker(battle) else State.RESERVE,)

    def has_home_turf(self, battle: Battle, seat: Seat) -> bool:
        return seat == defender(battle)

    def can_forfeit(self, battle: Battle, seat: Seat) -> bool:
        return seat == defender(battle)

    def check_holder(self, battle: Battle, seat: Seat, casket: Casket) -> None:
        _require_attacker(battle, seat)
        # Ruling: a trapped casket can be claimed like any other.
        if casket.contents == "exhausted":
            raise Refusal(
                "Casket {number} is an exhausted cache and cannot be claimed. Pick another.",
                number=casket.number,
            )

    def check_claim(self, battle: Battle, seat: Seat) -> None:
        _require_attacker(battle, seat)
        if battle.sides[seat].bottled:
            raise Refusal("{gang} have bottled out: they can escape, but not claim.", gang=seat)
        _require_route_open(battle)

    def victory(self, battle: Battle) -> tuple[Seat, str]:
        if battle.forfeit is not None:
            return attacker(battle), "the defender bottled out by choice and fled"
        taken = claimed(battle)
        left = left_behind(battle)
        winner = attacker(battle) if taken > left else defender(battle)
        return winner, f"{taken} claimed against {left} left on the battlefield"

    def spoils(self, resolver: Resolver) -> dict[Seat, Spoils]:
        battle = resolver.battle
        taken = claimed(battle)
        raiders, locals_ = Spoils(taken), Spoils(self.caskets - taken)
        if taken:
            stolen, lost = _rob_stash(resolver, taken)
            raiders.credits.append(stolen)
            locals_.credits.append(lost)
        raiders.reputation.append(
            Award("loot claimed", taken) if taken else Award("no casket claimed", -2)
        )
        locals_.reputation.append(
            Award("loot unclaimed", locals_.caskets)
            if locals_.caskets
            else Award("every casket lost", -2)
        )
        if taken >= CASKETS_FOR_LEADER_XP:
            raiders.leader_bonus = "led the raid"
        return {attacker(battle): raiders, defender(battle): locals_}


def attacker(battle: Battle) -> Seat:
    return int(battle.decisions[ATTACKER, None])


def defender(battle: Battle) -> Seat:
    return other(attacker(battle))


def claimed(battle: Battle) -> int:
    caskets = battle.caskets.values()
    if battle.forfeit is not None:
        return sum(casket.contents != "exhausted" for casket in caskets)
    return sum(casket.removed and casket.holder is not None for casket in caskets)


def left_behind(battle: Battle) -> int:
    if battle.forfeit is not None:
        return sum(
            each.contents == "exhausted" and not each.removed for each in battle.caskets.values()
        )
    return sum(not casket.removed for casket in battle.caskets.values())


def _allows_vehicles(battle: Battle) -> bool:
    return battle.decided(BATTLEFIELD) == ASH_WASTES


def _require_attacker(battle: Battle, seat: Seat) -> None:
    if seat != attacker(battle):
        raise Refusal("Only the attacker, {gang}, can do that.", gang=attacker(battle))


def _require_route_open(battle: Battle) -> None:
    if ClaimAndEscape(attacker(battle)).key in battle.done:
        raise Refusal(
            "This End phase is past its claims and escapes. Wait for the next, or undo back to it."
        )


class ChooseRole(GangStep):
    name = "role"

    def options(self, battle: Battle) -> tuple[str, str]:
        return "attack", "defend"

    def resolve(self, resolver: Resolver, picks: Sequence[Pick]) -> None:
        resolver.emit(Decided(ATTACKER, self.seat if "attack" in picks else other(self.seat)))


class ChooseBattlefield(FixedChoice):
    name = BATTLEFIELD
    choices = ("Zone Mortalis", "Sector Mechanicus", ASH_WASTES)


class DeployDefence(GangStep):
    name = "defence"


class ChooseEscapeRoute(FixedChoice):
    """Ruling: under the house rule, the attacker's own edge is the escape route."""

    name = ESCAPE_ROUTE
    choices = ("south", "north", "east", "west")


def _draw_defenders(resolver: Resolver, seat: Seat) -> None:
    battle = resolver.battle
    joined = 0
    for fighter in at_home(battle, seat, Role.HANGER_ON):
        roll = resolver.roll(HANGER_ON, fighter)
        if resolver.test(roll, HANGER_ON_TARGET, ("joins the crew", "stays out of it")):
            deploy(resolver, [fighter], "joined", by_roll=True)
            joined += 1
    roll = resolver.roll(DEFENDERS, seat)
    places = roll.dice[0] + 4
    resolver.announce(roll, f"{places} fighters", modifiers=((4, ""),), total=places)
    # Ruling: Hangers-on who joined fill places, and all play even if there are too few.
    drawn = resolver.draw(CREW, seat, at_home(battle, seat, *CREW_ROLES), places - joined)
    deploy(resolver, sorted(drawn), "drawn")
    deploy_hired_guns(resolver, seat)
    vehicles = (Role.VEHICLE,) if _allows_vehicles(battle) else ()
    if deck := at_home(battle, seat, *CREW_ROLES, *vehicles):
        resolver.emit(StateChanged(tuple(deck), State.RESERVE, "drawn"))


def _reinforce(resolver: Resolver) -> None:
    battle, seat = resolver.battle, defender(resolver.battle)
    # Ruling: they keep coming after the defender bottles, until it flees as a whole.
    if battle.sides[seat].fled_together:
        return
    deck = [fighter.id for fighter in battle.gang(seat, State.RESERVE)]
    for fighter_id in resolver.draw(REINFORCEMENTS, seat, deck, battle.round):
        roll = resolver.roll(PLACING, fighter_id)
        resolver.announce(
            roll, "placed by", favours=attacker(battle) if roll.dice[0] <= 2 else seat
        )
        deploy(resolver, [fighter_id], "reinforcement", by_roll=True)


class ClaimAndEscape(GangStep):
    """Whatever was marked as at the escape route goes when this is confirmed."""

    name = "claims"

    def asks(self, battle: Battle) -> bool:
        return bool(battle.on_field(self.seat) or self._claimable(battle))

    def caskets(self, battle: Battle) -> list[int]:
        return [each.number for each in self._claimable(battle) if each.holder is not None]

    def fighters(self, battle: Battle) -> list[int]:
        return [each.id for each in battle.on_field(self.seat) if battle.mark(ESCAPING, each.id)]

    def resolve(self, resolver: Resolver, picks: Sequence[Pick]) -> None:
        resolver.emit(
            *(CasketMoved(number, self.seat, True) for number in self.caskets(resolver.battle))
        )
        leave(resolver, self.fighters(resolver.battle), State.ESCAPED, "table")

    def _claimable(self, battle: Battle) -> list[Casket]:
        if battle.sides[self.seat].bottled:
            return []
        caskets = battle.caskets.values()
        return [each for each in caskets if not each.removed and each.contents != "exhausted"]


class Escape(FightersAction, stored_as="Escape"):
    """Attackers reach the escape route. They leave in the End phase, or at once if it has come."""

    escaping: bool = True

    def owner(self, battle: Battle) -> Seat:
        return attacker(battle)

    def check(self, battle: Battle) -> None:
        require_offered(battle, self, "escape route")
        require_in_play(battle)
        super().check(battle)
        _require_route_open(battle)

    def check_fighter(self, battle: Battle, fighter: BattleFighter) -> None:
        _require_attacker(battle, fighter.seat)
        if fighter.owner is not None:
            raise Refusal("{fighter} leaves with its owner. Pick the owner.", fighter=fighter.id)
        if battle.mark(ESCAPING, fighter.id) == self.escaping:
            raise Refusal("That is already on record for {fighter}.", fighter=fighter.id)

    def perform(self, resolver: Resolver) -> None:
        if self.escaping and not resolver.battle.in_action_phase:
            leave(resolver, self.fighters, State.ESCAPED, "table")
        else:
            resolver.emit(Marked(ESCAPING, self.fighters, int(self.escaping)))


def _rob_stash(resolver: Resolver, caskets: int) -> tuple[Award, Award]:
    battle = resolver.battle
    roll = resolver.roll(LOOT, attacker(battle), count=caskets)
    rolled = CREDITS_PER_PIP * sum(roll.dice)
    resolver.announce(roll, f"{rolled} credits")
    stash = battle.sides[defender(battle)].stash
    taken = rolled if stash is None else min(rolled, stash)
    capped_from = rolled if taken < rolled else None
    return Award("stolen, D3×10 a casket", taken, roll.dice, capped_from), Award("stolen", -taken)

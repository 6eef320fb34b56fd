"""Random weapons, cards and attacks, for random play."""

from rules.attacks.numbers import Given
from rules.engine.combat import THE_TARGET, Arm, Declaration, Trait
from rules.engine.state import SEATS, State, other
from rules.kit.arms import arm_of
from rules.weapons import Profile

_TRAITS = [*Trait, "Rapid Fire (1)", "Rapid Fire (3)", "Backstab", "Melee", "Sidearm", "Blast"]


def random_card(rng):
    return {
        "skills": rng.choice([(), (), (), ("True Grit",), ("Nerves of Steel",), ("Juggling",)]),
        "gear": rng.choice([(), ("Flak armour",), ("Mesh armour",)]),
    }


def random_profile(rng):
    return Profile(
        accuracy_short=rng.choice(["-", "+1", "+2"]),
        accuracy_long=rng.choice(["-", "-1"]),
        strength=rng.choice(["3", "3", "4", "7", "S", "S+1", "-", "*"]),
        ap=rng.choice(["-", "-1", "-3", "+1"]),
        damage=rng.choice(["1", "1", "1", "2", "3", "-"]),
        ammo=rng.choice(["2+", "4+", "6+", "-"]),
        traits=rng.sample(_TRAITS, rng.randint(0, 4)),
    )


def random_declaration(rng, battle):
    seat = rng.choice(SEATS)
    attacker = rng.choice(battle.gang(seat, State.STANDING) or battle.gang(seat)).id
    arm = Arm() if rng.random() < 0.1 else arm_of(random_profile(rng), 0)
    fights = arm.has(Trait.MELEE) or (arm.has(Trait.SIDEARM) and rng.random() < 0.5)
    if fights:
        second = arm_of(random_profile(rng), 10)
        arms = (arm, second) if second.has(Trait.MELEE, Trait.SIDEARM) else (arm,)
        ways = {"charging": rng.random() < 0.3, "reaction": rng.random() < 0.2}
    else:
        arms = (arm,)
        ways = {
            "reach": rng.choice(["short", "long"]),
            "cover": rng.choice(["open", "partial", "full"]),
            "engaged": rng.random() < 0.1,
        }
    targets = random_targets(rng, battle, other(seat), 3 if arm.covers_area and not fights else 1)
    return Declaration(attacker, targets, arms, modifier=rng.choice([0, 0, 1, -2]), **ways)


def random_targets(rng, battle, seat, most):
    seats = SEATS if rng.random() < 0.1 else (seat,)
    pool = [each.id for seat in seats for each in battle.on_field(seat)] or [0]
    pool += [THE_TARGET] * bool(battle.scenario.target)
    return tuple(rng.sample(pool, min(len(pool), rng.randint(1, most))))


def with_numbers(rng, battle, action):
    """The action with all that it lacks, most of the time."""
    if not action.is_legal(battle) or rng.random() < 0.05:
        return action
    given = tuple(
        Given(*need, rng.randint(2, 6), rng.random() < 0.5) for need in action.missing(battle)
    )
    return action.model_copy(update={"given": given})

"""The Doc, who settles a Critical Injury."""

from dataclasses import dataclass

from rules.campaign.edits import name_now, require_stash, with_credits, with_fighter, with_status
from rules.campaign.injuries import still_critical, with_injury
from rules.campaign.sequence import Bill, Progress, actors, patients
from rules.editions import (
    CAPTURED,
    CRITICAL_INJURY,
    LESSON_LEARNED,
    MEMORABLE_DEATH,
    MULTIPLE_INJURIES,
    NOT_AMONG_MULTIPLE,
    Edition,
    Injury,
    lasting,
)
from rules.free_rolls import Die
from rules.gangs import MAX_AMOUNT, Fighter, Gang, Status
from rules.refusal import Refusal

DIES, RECOVERS = 1, 6
_ROLLED_AGAIN = (CAPTURED, CRITICAL_INJURY, MEMORABLE_DEATH)


@dataclass(frozen=True)
class Quote:
    escort: Fighter
    dice: tuple[int, int]

    @property
    def price(self) -> int:
        return 10 * sum(self.dice)


@dataclass(frozen=True)
class InjuryRoll:
    d66: int
    injury: Injury
    stands: bool = True
    d3: int = 0
    """The XP of a Lesson Learned, or how many Multiple Injuries there are."""


@dataclass(frozen=True)
class Treatment:
    die: int
    rolls: tuple[InjuryRoll, ...] = ()


def quote(gang: Gang, progress: Progress, patient: Fighter, die: Die) -> tuple[Progress, Quote]:
    """A Champion escorts if one can, since the Leader is worth more at the Trading Post."""
    if not (able := actors(gang, progress)):
        raise Refusal("Nobody is left to take {name} to the Doc.", name=patient.name)
    require_stash(gang)
    quoted = Quote(able[-1], (die(6), die(6)))
    bill = Bill(patient=patient.name, price=quoted.price)
    return progress.spending([quoted.escort]).but(bill=bill), quoted


def billed(gang: Gang, bill: Bill) -> Fighter:
    waiting = patients(gang)
    return next((each for each in waiting if each.name == bill.patient), waiting[0])


def can_pay(gang: Gang, bill: Bill) -> bool:
    return (gang.credits or 0) >= bill.price


def treat(gang: Gang, bill: Bill, edition: Edition, die: Die) -> tuple[Gang, Treatment]:
    paid = with_credits(gang, -bill.price)
    patient, face = billed(gang, bill), die(6)
    if face == DIES:
        return let_die(paid, patient), Treatment(face)
    rolls = () if face == RECOVERS else tuple(_lasting_injuries(edition, die))
    suffered = [each.injury.name for each in rolls if each.stands]
    xp = sum(each.d3 for each in rolls if each.injury.name == LESSON_LEARNED.name)
    return recover(paid, patient, suffered, edition, xp), Treatment(face, rolls)


def let_die(gang: Gang, patient: Fighter) -> Gang:
    return with_fighter(gang, patient, _discharged(patient, Status.DEAD))


def recover(
    gang: Gang, patient: Fighter, injuries: list[str], edition: Edition, xp: int = 0
) -> Gang:
    fighter = _discharged(patient, Status.RECOVERY)
    for name in lasting(injuries):
        if name != MULTIPLE_INJURIES.name:
            fighter = with_injury(fighter, name, edition)
    wiser = fighter.model_copy(update={"xp": min(MAX_AMOUNT, fighter.xp + xp)})
    return with_fighter(gang, patient, wiser)


def possible_injuries(edition: Edition) -> list[Injury]:
    """Those that the Doc can leave on a card."""
    if not edition.doc_rolls_d66:
        return [edition.injury_for(50 + face) for face in range(1, 7)]
    return [each for each in edition.injuries.values() if each not in NOT_AMONG_MULTIPLE]


def require_no_cure(before: Gang, after: Gang, renamed: tuple[str, str] | None = None) -> None:
    """For any change that is not the Doc's. A death or a removal could be undone by the next."""
    for patient in patients(before):
        place = after.place_of(name_now(patient.name, renamed))
        if place is None or after.fighters[place].status is not Status.CRITICAL:
            raise still_critical(patient)


def _discharged(patient: Fighter, status: Status) -> Fighter:
    rest = tuple(name for name in patient.injuries if name != CRITICAL_INJURY.name)
    return with_status(patient, status).model_copy(update={"injuries": rest})


def _lasting_injuries(edition: Edition, die: Die) -> list[InjuryRoll]:
    if not edition.doc_rolls_d66:
        d66 = 50 + die(6)
        return [InjuryRoll(d66, edition.injury_for(d66))]
    rolls = _roll_d66(edition, die, _ROLLED_AGAIN)
    if rolls[-1].injury is MULTIPLE_INJURIES:
        for _ in range(rolls[-1].d3):
            rolls += _roll_d66(edition, die, NOT_AMONG_MULTIPLE)
    return rolls


def _roll_d66(edition: Edition, die: Die, barred: tuple[Injury, ...]) -> list[InjuryRoll]:
    """Every roll, up to the one that stands."""
    rolls = []
    while True:
        d66 = 10 * die(6) + die(6)
        injury = edition.injury_for(d66)
        if injury not in barred:
            break
        rolls.append(InjuryRoll(d66, injury, stands=False))
    needs_d3 = injury.name in (LESSON_LEARNED.name, MULTIPLE_INJURIES.name)
    return [*rolls, InjuryRoll(d66, injury, d3=die(3) if needs_d3 else 0)]

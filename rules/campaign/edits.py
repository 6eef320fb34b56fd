"""Changes to a gang between battles."""

from collections.abc import Collection

from rules.gangs import MAX_AMOUNT, SOLD, Fighter, Gang, Role, Status
from rules.refusal import Refusal


def with_status(fighter: Fighter, status: Status) -> Fighter:
    captor = fighter.captor if status is Status.CAPTURED else None
    injuries = tuple(each for each in fighter.injuries if each != SOLD or status is Status.DEAD)
    return fighter.model_copy(update={"status": status, "captor": captor, "injuries": injuries})


def with_owner(fighter: Fighter, owner: Fighter | None) -> Fighter:
    """Only a beast has an owner, who is no beast. Given none, a beast keeps the one it has."""
    if fighter.role is not Role.BEAST:
        if owner:
            raise Refusal("Only an Exotic Beast has an owner. Set the role too.")
        return fighter.model_copy(update={"owner": None})
    if owner and (owner.role is Role.BEAST or owner.name == fighter.name):
        raise Refusal("A beast cannot own a beast. Name the fighter that it follows.")
    return fighter.model_copy(update={"owner": owner.name}) if owner else fighter


def replacing(gang: Gang, old: Fighter, new: Fighter | None) -> list[Fighter]:
    """The roster with one fighter changed or gone, and their beasts told."""
    owner = new.name if new and new.role is not Role.BEAST else None

    def updated(fighter: Fighter) -> Fighter | None:
        if fighter is old:
            return new
        return fighter.model_copy(update={"owner": owner}) if fighter.owner == old.name else fighter

    return list(filter(None, map(updated, gang.fighters)))


def name_now(name: str, renamed: tuple[str, str] | None) -> str:
    """`renamed` is one fighter's old and new name."""
    return renamed[1] if renamed and renamed[0] == name else name


def with_absences(gang: Gang, absent: Collection[str]) -> tuple[Fighter, ...]:
    """The roster with just these of the living unavailable. The newly absent are in Recovery."""

    def updated(fighter: Fighter) -> Fighter:
        if fighter.name in absent:
            return with_status(fighter, Status.RECOVERY) if fighter.status.can_fight else fighter
        if fighter.status.can_fight or fighter.status is Status.DEAD:
            return fighter
        return with_status(fighter, Status.READY)

    return tuple(map(updated, gang.fighters))


def with_fighter(gang: Gang, old: Fighter, new: Fighter) -> Gang:
    return gang.model_copy(update={"fighters": tuple(replacing(gang, old, new))})


def require_stash(gang: Gang) -> int:
    if gang.credits is None:
        raise Refusal(
            "{name} have not yet said what is in their Stash. Set it with /gang edit first.",
            name=gang.name,
        )
    return gang.credits


def with_credits(gang: Gang, change: int) -> Gang:
    """The gang with exactly this change to its Stash, or a refusal."""
    after = require_stash(gang) + change
    if not 0 <= after <= MAX_AMOUNT:
        raise Refusal(
            "{name} have {stash} credits, so cannot {verb} {amount}.",
            name=gang.name,
            stash=gang.credits,
            verb="pay" if change < 0 else "hold another",
            amount=abs(change),
        )
    return gang.model_copy(update={"credits": after})

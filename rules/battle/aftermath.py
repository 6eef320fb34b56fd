"""After the tally: succumbing, captives, and the close of the battle."""

from rules.battle.injuries import roll_lasting_injuries, rolls_lasting_injuries, worst_status
from rules.battle.rewards import reckon
from rules.editions import CAPTURED
from rules.engine import purposes
from rules.engine.events import Closed
from rules.engine.resolver import Turn
from rules.engine.state import CARRIED_OFF, SEATS, Battle, Seat, State, other
from rules.gangs import Status

SURVIVAL_TARGET = 3
CAPTURE_TARGET = 13
ESCAPE_TARGET = 4


def last_gang(battle: Battle) -> Seat | None:
    """The only gang left on the battlefield, if there is exactly one."""
    present = [seat for seat in SEATS if battle.on_field(seat)]
    return present[0] if len(present) == 1 else None


def close(turn: Turn) -> None:
    _roll_to_succumb(turn)
    capture = _take_captive if turn.battle.edition.last_gang_takes_captive else _roll_escapes
    turn.emit(Closed(reckon(turn, capture(turn))))


def _roll_to_succumb(turn: Turn) -> None:
    for model in list(turn.battle.models.values()):
        if model.injuries or not rolls_lasting_injuries(model):
            continue
        carried_off = model.state in CARRIED_OFF
        if model.state is State.OUT:  # a correction of format 0001 rolled nothing
            roll_lasting_injuries(turn, model)
        elif model.state is State.INJURED or (carried_off and model.was_injured):
            roll = turn.roll(purposes.SUCCUMBING, model.id)
            if not turn.test(roll, SURVIVAL_TARGET, ("pulls through", "succumbs")):
                roll_lasting_injuries(turn, model, succumbed=True)


def _take_captive(turn: Turn) -> dict[int, Status]:
    battle = turn.battle
    if (seat := last_gang(battle)) is None:
        return {}
    fallen = [
        each for each in battle.gang(other(seat)) if each.state is State.OUT or each.succumbed
    ]
    alive = [
        each.id
        for each in fallen
        if worst_status(battle.edition, each.injuries) not in (Status.DEAD, Status.CRITICAL)
    ]
    if not alive:
        return {}
    roll = turn.roll(purposes.CAPTURE, seat)
    outcomes = "takes a captive", "no captive"
    if not turn.test(roll, CAPTURE_TARGET, outcomes, (len(fallen), "enemies out")):
        return {}
    return dict.fromkeys(turn.draw(purposes.CAPTIVE, seat, alive, 1), Status.CAPTURED)


def _roll_escapes(turn: Turn) -> dict[int, Status]:
    winner, _ = turn.battle.scenario.victory(turn.battle)
    escaped = {}
    for model in turn.battle.models.values():
        if CAPTURED.name not in model.injuries:
            continue
        roll = turn.roll(purposes.ESCAPE, model.id)
        penalty = {None: (-1, "draw"), other(model.seat): (-2, "lost")}.get(winner, (0, ""))
        # A natural 6 always escapes, and with at most -2 it needs no rule of its own.
        if turn.test(roll, ESCAPE_TARGET, ("escapes", "stays captive"), penalty):
            escaped[model.id] = Status.CONVALESCENCE
    return escaped

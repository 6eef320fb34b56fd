"""Whole battles, played to a script."""

from collections import defaultdict
from operator import itemgetter

from bot.battles.attack_requests import Aim, Fire, PickAttacker
from bot.battles.requests import Accept
from rules.battle.casualties import Credit, SeriouslyInjure, TakeOut
from rules.engine.state import seat_of
from rules.gangs import MAX_FIGHTERS
from rules.parts.activation import Activate
from tests.benchmark.controls import controls, find

LOOTERS, RICHES = SCENARIOS = "looters", "riches"
OUT, DOWN = ("out", TakeOut), ("down", SeriouslyInjure)
USUAL_ROUNDS = 6
LONG_ROUNDS = 10 * USUAL_ROUNDS


async def play(table, scenario, rounds=USUAL_ROUNDS):
    """A battle from the import of its gangs to the payout."""
    await open_battle(table, scenario, rounds)
    await finish(table)


async def open_battle(table, scenario, rounds=USUAL_ROUNDS):
    """A battle that is left in the Action phase after these rounds."""
    await table.import_gangs()
    await challenge(table, scenario)
    await accept(table)
    await deploy(table)
    await fight(table, scenario, rounds)


async def challenge(table, scenario):
    await table.command(f"{scenario} start", opponent=table.second.player)


async def accept(table):
    await table.act(table.second.click(find(Accept, table.panel)))


async def deploy(table):
    """Set up, and then rule out bottling, so that the dice cannot cut the battle short."""
    await table.carry_on()
    what = "Bottle roll modifier"
    for gang in await table.first.suggestions("battle correct", "subject", what=what):
        await correct(table, what, gang, -MAX_FIGHTERS)


async def correct(table, what, subject, value):
    await table.command("battle correct", what=what, subject=subject, value=value, reason="A card")
    await table.agree()


async def fight(table, scenario, rounds):
    """No crew would survive more bloodshed than usual, so extra rounds come first, untimed."""
    with table.stopwatch.paused():
        for _ in range(rounds - USUAL_ROUNDS):
            await _bloodless_round(table)
    for number in range(min(rounds, USUAL_ROUNDS)):
        await _bloody_round(table, scenario, number)


async def finish(table):
    await table.command("battle end")
    await table.agree()
    await table.carry_on()
    await table.tap_primary()
    await table.agree("closes the battle and pays out")


async def shoot_out(table, shots):
    """A battle of shots made by taps. Only the tap that rolls is timed."""
    with table.stopwatch.paused():
        await open_battle(table, LOOTERS, rounds=0)
    for number in range(shots):
        with table.stopwatch.paused():
            await table.first.click(find(PickAttacker, table.panel))
            for choice in (number, 0, 0):  # the attacker, the target and the weapon
                buttons = [each for each in controls(table.panel) if each.route.kind is Aim]
                await table.first.click(buttons[choice])
        await table.act(table.first.click(find(Fire, table.panel)))


def victim(fighters):
    """The last fighter of the side that has more."""
    sides = defaultdict(list)
    for fighter in fighters:
        sides[seat_of(int(fighter))].append(fighter)
    return max(sides.values(), key=len)[-1]


async def _bloody_round(table, scenario, number):
    """Two casualties, one of which is a mistake."""
    mistaken, real = (DOWN, OUT) if number % 2 else (OUT, DOWN)
    await table.record(*mistaken, victim)
    await table.undo()
    await table.record(*real, victim)
    if real is OUT:
        await table.pick(Credit, itemgetter(0))
    if scenario == RICHES:
        await table.record("activate", Activate, victim)
        await table.carry_on()
    await _end_round(table)


async def _bloodless_round(table):
    """As many entries in the log as a bloody round makes."""
    await table.record(*OUT, victim)
    await table.undo()
    fighter, *_ = await table.first.suggestions("fighter broken", "fighter")
    for path in ("fighter broken", "fighter rallied"):
        await table.command(path, fighter=fighter)
    await _end_round(table)


async def _end_round(table):
    await table.tap_primary()
    await table.carry_on()

"""What the panel asks and offers once an attack has been rolled."""

from collections.abc import Iterator

from bot.battles.attack_requests import Again, Aim, AskNerve, How, NameVictims, PickAttacker, Way
from bot.battles.display.attacks.aiming import target_options
from bot.battles.display.story.attack_lines import change_text, doubts_about
from bot.battles.display.view import Ask, Asks, View
from bot.battles.plans import fighting_with, for_close_combat, loaded
from bot.chat.message import Button, Choice, Control, Form, Menu, Option, in_a_row
from bot.gangs.display import stat_text
from rules.attacks.actions import MOST_TARGETS, Attack
from rules.attacks.shooting import NameTargets
from rules.battle.hits import after
from rules.battle.nerve import NerveTests
from rules.engine.agenda import prompt_id
from rules.engine.combat import THE_TARGET, Declaration, Harm, Result
from rules.engine.decide import require_participant
from rules.engine.state import BattleFighter, State, seat_of
from rules.game.play import Answer
from rules.kit.kits import FISTS
from rules.parts.counters import wounds_left
from rules.parts.harm import BLOCKED, MISSED, SettleResult, state_after, wounds_after
from rules.refusal import Refusal
from rules.words import plural

ATTACK = Button("🎯 Attack", PickAttacker())
FRIENDS_OFFERED = 5


def follow_ups(view: View) -> list[Button]:
    """The same again, the reaction attack, and Nerve tests, which start a row."""
    declared = view.battle.attack if view.just_attacked else None
    buttons = [*_again(view, declared), *_hit_back(view, declared)] if declared else []
    if _shaken(view):
        buttons.append(Button("😱 Nerve…", AskNerve()))
    return in_a_row(buttons)


def _again(view: View, declared: Declaration) -> Iterator[Button]:
    attacker = view.battle.fighters[declared.attacker]
    ran_out = any(arm.magazine in attacker.out_of_ammo for arm in declared.arms)
    if not declared.reaction and not ran_out and Attack(declared=declared).is_legal(view.battle):
        yield Button("🔁 Again", Again(by=attacker.id, had=attacker.attacks_begun))


def _hit_back(view: View, declared: Declaration) -> Iterator[Button]:
    by, at = declared.targets[0], (declared.attacker,)
    if declared.reach != "close" or declared.reaction or by == THE_TARGET:
        return
    if Attack(declared=Declaration(by, at)).is_legal(view.battle):
        kit, empty = view.names.kit(by), view.battle.fighters[by].out_of_ammo
        how = How()  # a weapon that is only a name may be the one, so its player picks
        if all(option.arm for option in kit.options()):
            first, *_ = *loaded(for_close_combat(kit), empty), FISTS
            how = fighting_with(kit, first, empty)
        yield Button("🗡️ Hit back", Aim(by=by, at=at, how=how.having(Way.REACTION)))


def _shaken(view: View) -> list[BattleFighter]:
    """The standing friends of those whom an attack has just brought down."""
    seats = dict.fromkeys(map(seat_of, view.just_fallen))
    friends = (each for seat in seats for each in view.battle.gang(seat, State.STANDING))
    return [each for each in friends if not each.broken]


def nerve_form(view: View, request: AskNerve) -> Form:
    require_participant(view.reader)
    if not (shaken := _shaken(view)):
        raise Refusal("Nobody has just gone down. /fighter nerve rolls a test at any time.")
    options = [
        Option(
            view.names.plain_fighter(each.id),
            each.id,
            stat_text("cool", each.stat("cool")) + " (assumed)" * ("cool" not in each.known),
        )
        for each in shaken[:100]
    ]
    counts = [Option(str(n), str(n), selected=not n) for n in range(FRIENDS_OFFERED + 1)]
    inputs = [
        Choice('Who is within 3" of the fallen?', "fighters", options, len(options)),
        Choice('Steady friends within 3" of each', "friends", counts),
    ]
    return Form("Nerve tests", inputs, NerveTests)


def _effects(view: View, result: Result, harm: Harm) -> Iterator[str]:
    if harm.fighter == THE_TARGET:
        yield f"loses {plural(min(harm.damage, wounds_left(view.battle)), 'Wound')}"
        return
    fighter, state = view.battle.fighters[harm.fighter], state_after(view.battle, result, harm)
    if state is State.OUT:
        yield "Out of Action"
        return
    if 0 < (left := wounds_after(fighter, harm)) < fighter.wounds_left:
        yield f"{plural(left, 'Wound')} left"
    if new := after(view.battle, harm)[1] - fighter.flesh_wounds:
        yield plural(new, "Flesh Wound")
    if state is not fighter.state:
        yield "Seriously Injured"
    if harm.pinned and state is State.STANDING:
        yield "Pinned"
    if harm.ablaze:
        yield "on fire"
    if harm.pushed:
        yield 'pushed 1"'


def _settle(view: View, step: SettleResult) -> Ask:
    battle, names = view.battle, view.names
    result, harms = step.result(battle), step.harms(battle)
    effects = [
        f"{names.short_fighter(harm.fighter)}: "
        f"**{', '.join(_effects(view, result, harm)) or 'unhurt'}**"
        for harm in harms
    ]
    lines = [" · ".join(effects)]
    controls: list[Control] = [view.usual(step, "Apply")]
    if doubts := doubts_about(names, result, battle.attack):
        lines.append(f"The referee has not applied {doubts}. If that matters, change the result.")
    if result.unless_prone:
        lines.append("It misses if the target, Pinned in an earlier round, is still Prone.")
        controls.append(view.pick(step, "Still Prone", f"{MISSED} {harms[0].fighter}"))
    if pushed := [harm.fighter for harm in harms if harm.damage_if_blocked]:
        lines.append("Knockback adds 1 Damage if the push is blocked.")
        if len(harms) == 1:
            controls.append(view.pick(step, "Blocked", f"{BLOCKED} {pushed[0]}"))
    options = [Option(change_text(names, pick), pick) for pick in step.options(battle)[1:]]
    choice = Choice("Change the result", "picks", options, step.most_picks(battle))
    controls.append(Menu(choice, Answer, {"prompt": prompt_id(battle, step)}))
    return Ask("apply this?", lines, controls)


def _name_targets(view: View, step: NameTargets) -> Ask:
    assert view.battle.attack
    options = target_options(view, view.battle.attack.attacker)
    menu = Menu(Choice("Everyone under it", "targets", options, MOST_TARGETS), NameVictims)
    lines = ["The Blast missed. Move its marker as the dice say."]
    if (cover := view.battle.attack.cover) != "open":
        lines.append(f"Anyone under it counts as in {cover} cover.")
    return Ask("who is under the Blast?", lines, [menu, view.usual(step, "Nobody")])


ASKS: Asks = {SettleResult: _settle, NameTargets: _name_targets}

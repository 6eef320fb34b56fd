"""The prompts that every scenario shares, in words."""

from collections.abc import Iterator

from bot.battles import requests
from bot.battles.display.attacks.conditions import fire_reminder
from bot.battles.display.attacks.results import ATTACK, FRIENDS_OFFERED, follow_ups
from bot.battles.display.parts.action_phase import action_buttons, reminders
from bot.battles.display.parts.standing import END_HERE, is_looted
from bot.battles.display.parts.warnings import wipe_out_warning
from bot.battles.display.pickers import buttons_for, verb_buttons
from bot.battles.display.verbs import CASUALTIES, RELIC, TABLE_ROLLS
from bot.battles.display.view import Ask, Asks, View
from bot.chat.message import Button, Choice, Control, Menu, Option
from bot.chat.text import listed, signed
from bot.gangs.display import stat_text
from bot.gangs.numbers import number_text
from rules.battle.bottling import BottleTest
from rules.battle.crews import CustomCrew
from rules.battle.end_phase import BOTTLE, ON_TABLE, ROLL, EndPhase, FailBottleTest, TableResults
from rules.battle.fleeing import (
    EVERYONE,
    EXAMPLE_RANGE,
    Flee,
    FleeTogether,
    LeadByExample,
    examples,
)
from rules.battle.nerve import FRIENDS, CountFriends, broken
from rules.battle.recovery import ASSISTED, Assist
from rules.battle.relics import has_relic, relic_bonus
from rules.battle.tactics import CustomCards
from rules.engine.agenda import prompt_id
from rules.engine.state import SEATS, BattleFighter, Seat, State
from rules.game.play import Answer
from rules.game.rounds import ActionPhase, both_remain
from rules.gangs import Stat
from rules.kit.arms import bare
from rules.parts.sentries import is_quiet
from rules.words import plural


def caskets_button(view: View) -> list[Button]:
    return [Button("Caskets…", requests.ShowCaskets())] if view.battle.caskets else []


def _crew(view: View, step: CustomCrew) -> Ask:
    gang, count = view.names.plain_gangs[step.seat], len(step.options(view.battle))
    if count <= step.size:
        line = f"All {count} who can be picked may come."
    else:
        line = f"Up to {step.size}, in secret. Suggested: by rank, then cost."
    ask = requests.AskPicks(prompt=prompt_id(view.battle, step))
    return Ask(
        "pick your crew",
        [line],
        [view.usual(step, f"Suggested crew: {gang}"), Button(f"Pick crew: {gang}…", ask)],
    )


def _cards(view: View, step: CustomCards) -> Ask:
    gang = view.names.plain_gangs[step.seat]
    ask = requests.AskPicks(prompt=prompt_id(view.battle, step))
    return Ask(
        "choose your tactics cards",
        [f"{step.most_picks(view.battle)} from your deck, in secret."],
        [
            Button(f"Choose cards: {gang}…", ask, "primary"),
            view.usual(step, f"Draw at random: {gang}")._replace(style="secondary"),
        ],
    )


def _screen_button(view: View) -> list[Button]:
    """There is room for one, which the sentries take. More has the caskets too."""
    if is_looted(view.battle):
        return [END_HERE]
    return [] if is_quiet(view.battle) else caskets_button(view)


def _action_lines(view: View) -> list[str]:
    battle = view.battle
    if not both_remain(battle):
        return ["A gang has nobody on the battlefield."]
    if is_looted(battle):
        return ["No casket is left. Play on, or agree to end here."]
    lines = list(filter(None, (wipe_out_warning(view), *reminders(view), *fire_reminder(view))))
    is_early = battle.round == 1 and not lines and not battle.attack
    if is_early and not any(battle.gang(seat, State.OUT) for seat in SEATS):
        return ["Attack, or record a casualty."]
    return lines


def _action_phase(view: View, step: ActionPhase) -> Ask:
    battle = view.battle
    attack = [ATTACK] if both_remain(battle) else []
    usual = [*attack, *buttons_for(view, CASUALTIES)]
    onwards = [view.usual(step, "End Action phase"), *_screen_button(view)]
    controls = action_buttons(view, follow_ups(view), usual, onwards)
    if any(FleeTogether(seat=seat).is_legal(battle) for seat in SEATS):
        controls.append(Button("Flee…", requests.ConfirmFlight()))
    return Ask("play the Action phase", _action_lines(view), controls)


def bottle_odds(test: BottleTest) -> str:
    if test.fearless:
        return "No Bottle test: this gang holds unless you choose otherwise."
    die = "lower of 2D6," if test.home_turf else "D6"
    modifier = f" {signed(test.modifier)}" if test.modifier else ""
    chance = test.chance_to_fail
    odds = f"**{float(chance):.0%}** to fail" if chance else "cannot fail"
    roll = f"{die} + {test.casualties}{modifier}"
    return f"Bottle test: {roll}, needs {test.threshold} or less ({odds})."


def _has_iron_will(view: View, seat: Seat) -> bool:
    kits = (view.names.kit(each.id) for each in view.battle.gang(seat, State.STANDING))
    return any(bare(skill) == "iron will" for kit in kits for skill in kit.skills)


def _end_phase_lines(view: View, step: EndPhase) -> Iterator[str]:
    battle = view.battle
    if test := BottleTest.due(battle, step.seat):
        yield bottle_odds(test)
        if not test.modifier and _has_iron_will(view, step.seat):
            yield "Iron Will counts only once you set it, under More, then Correct."
    elif battle.sides[step.seat].bottled:
        yield "Each fighter takes a Cool check or flees."
    down = battle.gang(step.seat, State.INJURED)
    helped = sum(battle.mark(ASSISTED, fighter.id) for fighter in down)
    rolls = []
    if down:
        assists = f" ({helped} assisted)" if helped else ""
        rolls.append(plural(len(down), "recovery roll") + assists)
    if shaken := broken(battle, step.seat):
        rolls.append(plural(len(shaken), "Rally test"))
    yield " · ".join(rolls)
    if near := [each for each in battle.on_field(step.seat) if relic_bonus(battle, each)[0]]:
        yield f"{len(near)} by the relic, at +2."
    guesses = [_guess(view, *assumed) for assumed in step.assumptions(battle).items()]
    if guesses:
        yield f"Assumed: {'; '.join(guesses)}."


def _guess(view: View, stat: Stat, fighters: list[BattleFighter]) -> str:
    values = sorted({fighter.stat(stat) for fighter in fighters})
    who = view.names.short_fighter(fighters[0].id) if len(fighters) == 1 else len(fighters)
    span = f" to {number_text(stat, values[-1])}" if len(values) > 1 else ""
    return f"{stat_text(stat, values[0])}{span} for {who}"


def _friends_menu(view: View, seat: Seat) -> Menu:
    shaken = broken(view.battle, seat)
    options = [
        Option(
            view.names.plain_fighter(fighter.id),
            (fighter.id, count),
            f"{plural(count, 'friend')} near",
        )
        for fighter in shaken
        for count in range(FRIENDS_OFFERED + 1)
        if count != view.battle.mark(FRIENDS, fighter.id)
    ]
    return Menu(Choice('🤝 Rally: friends within 3"', "counts", options, len(shaken)), CountFriends)


def _end_phase(view: View, step: EndPhase) -> Ask:
    options = step.options(view.battle)
    controls: list[Control] = [
        view.fighters_menu('🤝 Assisted by a friend within 1"', Assist, step.seat),
        _friends_menu(view, step.seat),
    ]
    lines = list(_end_phase_lines(view, step))
    if options[0] == BOTTLE:
        lines[0] = "You said that you would bottle out by choice."
        controls += [
            view.usual(step, "Bottle out and roll"),
            view.pick(step, "Take the test", ROLL),
        ]
    else:
        controls.append(view.usual(step, "Roll"))
        if BOTTLE in options:
            controls.append(Button("Bottle out…", requests.ConfirmBottling(seat=step.seat)))
    controls.append(view.pick(step, "We rolled it", ON_TABLE))
    if step.checks_cool(view.battle) and has_relic(view.battle, step.seat):
        controls += verb_buttons(view, RELIC)
    if step.assumptions(view.battle):
        controls.append(Button("Set numbers…", requests.ShowAssumed(seat=step.seat), spare=True))
    return Ask("your End phase", lines, controls)


def _example(view: View, step: LeadByExample) -> Ask:
    battle = view.battle
    ranges = [
        f'{EXAMPLE_RANGE[fighter.role]}" of {view.names.short_fighter(fighter.id)}'
        for fighter in examples(battle, step.seat)
    ]
    friends = [battle.fighters[int(pick)] for pick in step.options(battle) if pick != EVERYONE]
    choice = Choice("In range", "picks", view.options(friends), len(friends))
    return Ask(
        "who is led by example?",
        [f"Friends within {listed(ranges, 100)} stay without a roll."],
        [
            Menu(choice, Answer, {"prompt": prompt_id(battle, step)}),
            view.usual(step, "Nobody is in range"),
            view.pick(step, "Everyone is", EVERYONE),
        ],
    )


def _table_results(view: View, step: TableResults) -> Ask:
    battle, seat = view.battle, step.seat
    controls: list[Control] = [*verb_buttons(view, *TABLE_ROLLS), view.usual(step, "That is all")]
    if battle.sides[seat].bottled:
        controls.insert(0, view.fighters_menu("🏃 Fled", Flee, seat))
    else:
        if (failure := FailBottleTest(seat=seat)).is_legal(battle):
            controls.append(Button("Failed the Bottle test", failure))
        controls.append(Button("Bottled by choice", FailBottleTest(seat=seat, by_choice=True)))
    return Ask("record your dice", ["Enter whatever your rolls on the table changed."], controls)


ASKS: Asks = {
    CustomCrew: _crew,
    CustomCards: _cards,
    ActionPhase: _action_phase,
    EndPhase: _end_phase,
    LeadByExample: _example,
    TableResults: _table_results,
}

"""The prompts that every scenario shares, in words."""

from collections.abc import Iterator
from dataclasses import replace

from bot import requests
from bot.correction_requests import AskStash
from bot.display.message import Button, Choice, Control, Menu, Option
from bot.display.text import listed, plural, signed
from bot.display.view import Ask, Asks, View, stat_text
from rules.agenda import Answer, prompt_id
from rules.battle import SEATS, Model, Seat, State, other
from rules.bottling import BottleTest
from rules.casualties import Credit, SeriouslyInjure, TakeOut, uncredited
from rules.crews import CustomCrew
from rules.end_phase import BOTTLE, ON_TABLE, ROLL, EndPhase, FailBottleTest, TableResults
from rules.ending import SettleCaskets, StateStash, Tally
from rules.fleeing import EVERYONE, EXAMPLE_RANGE, Flee, FleeTogether, LeadByExample, examples
from rules.nerve import FRIENDS, CountFriends, Rally, broken
from rules.recovery import ASSISTED, Assist, Recover
from rules.rounds import ActionPhase
from rules.tactics import CustomCards

FRIENDS_OFFERED = 5


def credit_menu(view: View, model: Model) -> Menu:
    enemies = [each for each in view.battle.gang(other(model.seat)) if each.took_part]
    options = [*view.options(enemies), Option("Nobody", None, "A fall, a trap, friendly fire")]
    choice = Choice(f"Who took out {view.names.plain_fighter(model.id)}?", "by", options)
    return Menu(choice, Credit, {"fighter": model.id}, spare=True)


def caskets_button(view: View) -> list[Button]:
    return [Button("Caskets…", requests.ShowCaskets())] if view.battle.caskets else []


def _crew(view: View, step: CustomCrew) -> Ask:
    gang, count = view.names.plain_gangs[step.seat], len(step.options(view.battle))
    suggested = (
        "everyone" if count <= step.size else "the Leader, Champions, then the most expensive"
    )
    ask = requests.AskPicks(prompt=prompt_id(view.battle, step))
    return Ask(
        "pick your crew",
        [f"Up to {min(count, step.size)}, in secret. The suggested crew is {suggested}."],
        [view.usual(step, f"Suggested crew: {gang}"), Button(f"Pick crew: {gang}…", ask)],
    )


def _cards(view: View, step: CustomCards) -> Ask:
    gang = view.names.plain_gangs[step.seat]
    ask = requests.AskPicks(prompt=prompt_id(view.battle, step))
    return Ask(
        "choose your tactics cards",
        [f"{step.most_picks(view.battle)} from your deck, in secret."],
        [view.usual(step, f"Draw at random: {gang}"), Button(f"Choose cards: {gang}…", ask)],
    )


def _action_phase(view: View, step: ActionPhase) -> Ask:
    lines, controls = view.presenter.action_phase(view)
    if not all(view.battle.on_field(seat) for seat in SEATS):
        lines = ["A gang has nobody on the battlefield. If that holds, this round is the last."]
    flights = [
        Button(f"Flee: {view.names.plain_gangs[seat]}…", requests.Confirm(what="flee", seat=seat))
        for seat in SEATS
        if FleeTogether(seat=seat).is_legal(view.battle)
    ]
    return Ask(
        "play the Action phase",
        ["Record casualties as they fall.", *lines],
        [
            view.fighters_menu("💀 Out of Action", TakeOut),
            view.fighters_menu("🩸 Seriously Injured", SeriouslyInjure, again=False),
            *controls,
            view.usual(step, "End Action phase"),
            *caskets_button(view),
            *flights,
        ],
    )


def bottle_odds(test: BottleTest) -> str:
    die = "lower of 2D6," if test.home_turf else "D6"
    modifier = f" {signed(test.modifier)}" if test.modifier else ""
    chance = test.chance_to_fail
    odds = f"**{float(chance):.0%}** to fail" if chance else "cannot fail"
    roll = f"{die} + {test.casualties}{modifier}"
    return f"Bottle test: {roll}, needs {test.threshold} or less ({odds})."


def _end_phase_lines(view: View, step: EndPhase) -> Iterator[str]:
    battle, names = view.battle, view.names
    if test := BottleTest.due(battle, step.seat):
        yield bottle_odds(test)
    elif battle.sides[step.seat].bottled:
        yield "Bottled out: each fighter takes a Cool check or flees."
    if down := battle.gang(step.seat, State.INJURED):
        helped = [m.id for m in down if battle.mark(ASSISTED, m.id)]
        assisted = f" ({len(helped)} assisted)" if helped else ""
        yield f"Recovery: {names.members((m.id for m in down), 150)}{assisted}."
    if shaken := broken(battle, step.seat):
        yield f"Rally: {names.members((m.id for m in shaken), 150)}."
    for stat, models in step.assumptions(battle).items():
        by_value: dict[int, list[int]] = {}
        for model in models:
            by_value.setdefault(model.stat(stat), []).append(model.id)
        guesses = [
            f"{stat_text(stat, v)} for {names.members(ids, 60)}" for v, ids in by_value.items()
        ]
        yield f"Assumed: {'; '.join(guesses)}."


def _friends_menu(view: View, seat: Seat) -> Menu:
    shaken = broken(view.battle, seat)
    options = [
        Option(
            view.names.plain_fighter(model.id), (model.id, count), f"{plural(count, 'friend')} near"
        )
        for model in shaken
        for count in range(FRIENDS_OFFERED + 1)
        if count != view.battle.mark(FRIENDS, model.id)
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
        lines[0] = f"You said that you would bottle out by choice. {lines[0]}"
        controls += [
            view.usual(step, "Bottle out and roll"),
            view.pick(step, "Take the test", ROLL),
        ]
    else:
        controls.append(view.usual(step, "Roll"))
        if BOTTLE in options:
            controls.append(
                Button("Bottle voluntarily…", requests.Confirm(what="bottle", seat=step.seat))
            )
    controls.append(view.pick(step, "We rolled it", ON_TABLE))
    if step.assumptions(view.battle):
        controls.append(Button("Set numbers…", requests.ShowAssumed(seat=step.seat)))
    return Ask("your End phase", lines, controls)


def _example(view: View, step: LeadByExample) -> Ask:
    battle = view.battle
    ranges = [
        f'{EXAMPLE_RANGE[model.role]}" of {view.names.member(model.id)}'
        for model in examples(battle, step.seat)
    ]
    friends = [battle.models[int(pick)] for pick in step.options(battle) if pick != EVERYONE]
    choice = Choice("In range", "picks", view.options(friends), len(friends))
    return Ask(
        "who is led by example?",
        [f"Friends within {listed(ranges, 700)} stay without a roll. The rest take a Cool check."],
        [
            Menu(choice, Answer, {"prompt": prompt_id(battle, step)}),
            view.usual(step, "Nobody is in range"),
            view.pick(step, "Everyone is", EVERYONE),
        ],
    )


def _table_results(view: View, step: TableResults) -> Ask:
    battle, seat = view.battle, step.seat
    controls: list[Control] = [
        view.fighters_menu("🩹 Stood up with a Flesh Wound", Recover, seat),
        view.fighters_menu("💀 Out of Action by a recovery roll", TakeOut, seat, in_recovery=True),
        view.fighters_menu("📣 Rallied", Rally, seat),
        view.usual(step, "That is all"),
    ]
    if battle.sides[seat].bottled:
        controls.insert(0, view.fighters_menu("🏃 Fled", Flee, seat))
    else:
        controls.append(Button("We failed the Bottle test", FailBottleTest(seat=seat)))
        controls.append(Button("We bottled by choice", FailBottleTest(seat=seat, by_choice=True)))
    return Ask("record your dice", ["Enter whatever your rolls on the table changed."], controls)


def _casket_holders(view: View) -> Menu:
    battle = view.battle
    options = [
        Option(
            f"Casket {number}: {'nobody' if seat is None else view.names.plain_gangs[seat]}",
            (number, seat),
            view.presenter.caution(view, seat) if seat is not None else "",
        )
        for number in battle.caskets
        for seat in (*SEATS, None)
        if SettleCaskets(holders=((number, seat),)).is_legal(battle)
    ]
    return Menu(
        Choice("📦 Put a casket right", "holders", options, len(battle.caskets)), SettleCaskets
    )


def stash_button(view: View, seat: Seat) -> Button:
    return Button(f"Stash of {view.names.plain_gangs[seat]}…", AskStash(seat=seat))


def _stash(view: View, step: StateStash) -> Ask:
    button = replace(stash_button(view, step.seat), style="primary")
    return Ask(
        "what is in your Stash?", ["The rewards are added to it, or taken from it."], [button]
    )


def _tally(view: View, step: Tally) -> Ask:
    winner, reason = view.battle.scenario.victory(view.battle)
    result = view.names.result(winner)
    lines, controls = view.presenter.tally(view)
    if unclaimed := uncredited(view.battle):
        lines.append(
            f"Nobody is credited with {listed([view.names.fighter(m.id) for m in unclaimed])}."
        )
    return Ask(
        "check the final tally",
        [f"**{result}**: {reason}.", *lines, "Once you both confirm, the battle closes for good."],
        [
            *([_casket_holders(view)] if view.battle.forfeit is None else []),
            *(credit_menu(view, model) for model in unclaimed[:3]),
            view.usual(step, "Confirm the tally"),
            *controls,
        ],
    )


SHARED_ASKS: Asks = {
    CustomCrew: _crew,
    CustomCards: _cards,
    ActionPhase: _action_phase,
    EndPhase: _end_phase,
    LeadByExample: _example,
    TableResults: _table_results,
    StateStash: _stash,
    Tally: _tally,
}

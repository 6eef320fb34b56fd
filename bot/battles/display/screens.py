"""Private views of a battle: everything that sits behind the panel's More button."""

from collections.abc import Iterator

from bot.battles import requests
from bot.battles.correction_requests import Correct
from bot.battles.display.attacks.conditions import remembered, shortcuts
from bot.battles.display.overruling import OVERRULE
from bot.battles.display.parts.records import arrangement
from bot.battles.display.parts.standing import casket_place, claim_label, conditions, part_played
from bot.battles.display.pickers import buttons_for
from bot.battles.display.prompts import caskets_button
from bot.battles.display.story.fact_lines import CONTENTS
from bot.battles.display.verbs import CASUALTIES
from bot.battles.display.view import BACK, View
from bot.battles.maps.choosing import picture
from bot.chat.message import (
    Button,
    Choice,
    Control,
    Form,
    Menu,
    Message,
    Option,
    Reply,
    spread_text,
)
from rules.battle.bottling import MeanToBottle
from rules.battle.carrying import ClaimCaskets, MoveCasket
from rules.battle.caskets import ExhaustCache
from rules.battle.crews import CustomCrew
from rules.battle.tactics import PlayCard, unplayed
from rules.engine.decide import require_speaker
from rules.engine.state import SEATS, BattleFighter, Seat, State
from rules.game.play import Answer, open_prompt
from rules.parts.hidden_contents import HideContents, arrangements
from rules.refusal import Refusal
from rules.words import plural

STATE_WORDS = {
    State.STANDING: "Standing",
    State.INJURED: "Seriously Injured",
    State.OUT: "Out of Action",
    State.FLED: "Fled",
    State.ESCAPED: "Escaped",
    State.WITHDRAWN: "Gone with the owner",
    State.CAPTIVE: "Held captive",
    State.RESERVE: "In the deck",
    State.HOME: "Not in the crew",
    State.UNAVAILABLE: "Unavailable",
}


def more(view: View, request: requests.ShowMore) -> Reply:
    battle = view.battle
    buttons = []
    if view.reader.speaks_for and battle.round and not battle.in_action_phase:
        buttons += buttons_for(view, CASUALTIES)
    if battle.round:
        buttons += caskets_button(view)
        buttons.append(Button("Rewards so far", requests.ShowRewards()))
    if picture(battle):
        buttons.append(Button("Map", requests.ShowMap()))
    if any(battle.sides[seat].hand for seat in view.reader.seats):
        buttons.append(Button("Tactics cards…", requests.ShowHand()))
    if view.reader.speaks_for:
        buttons += _bottle_buttons(view)
        buttons += [OVERRULE] if view.find_rolls() else []
        buttons.append(Button("Correct…", Correct()))
        buttons.append(Button("Play later…", requests.AskWhen()))
        buttons.append(Button("Stop the battle…", requests.ConfirmStop()))
    deployed = (fighter for fighter in battle.fighters.values() if fighter.took_part)
    menu = Menu(Choice("A fighter…", "fighter", view.options(deployed)), requests.ShowFighter)
    lines = (line for seat in SEATS for line in _roster(view, seat))
    return spread_text(lines, Message(controls=[menu, *buttons, *shortcuts(view)], source=request))


def _roster(view: View, seat: Seat) -> Iterator[str]:
    yield " · ".join(filter(None, (f"**{view.names.gang(seat)}**", part_played(view.battle, seat))))
    for state, words in STATE_WORDS.items():
        if fighters := view.battle.gang(seat, state):
            yield f"{words}: {', '.join(_named(view, fighter) for fighter in fighters)}"
    if (picked := view.battle.sides[seat].picked) and not view.battle.round:
        yield f"You picked: {', '.join(map(view.names.bare_fighter, picked))}"


def _named(view: View, fighter: BattleFighter) -> str:
    notes = list(fighter.injuries)
    if fighter.on_field:
        notes.append(plural(fighter.flesh_wounds, "Flesh Wound") if fighter.flesh_wounds else "")
        notes += ["Broken" if fighter.broken else "", *conditions(view.battle, fighter)]
        notes += remembered(view, fighter)
    said = ", ".join(filter(None, notes))
    return view.names.bare_fighter(fighter.id) + (f" ({said})" if said else "")


def _bottle_buttons(view: View) -> Iterator[Button]:
    for seat in view.reader.speaks_for:
        gang = view.names.plain_gangs[seat]
        if MeanToBottle(seat=seat).is_legal(view.battle):
            yield Button(f"Bottle out: {gang}…", requests.ConfirmBottling(seat=seat))
        elif (stay := MeanToBottle(seat=seat, means_to=False)).is_legal(view.battle):
            yield Button(f"Do not bottle: {gang}", stay)


def _caskets_line(view: View) -> str:
    alike: dict[str, list[str]] = {}
    for casket in view.battle.caskets.values():
        place = casket_place(view, casket)
        parts = (place or "removed",) if casket.removed else (CONTENTS[casket.contents], place)
        alike.setdefault(", ".join(filter(None, parts)), []).append(str(casket.number))
    return " · ".join(f"**{', '.join(numbers)}** {state}" for state, numbers in alike.items())


def caskets(view: View, request: requests.ShowCaskets) -> Reply:
    buttons = []
    for number in view.battle.caskets:
        for seat in SEATS:
            label = claim_label(view, seat, number)
            buttons.append(Button(label, ClaimCaskets(seat=seat, caskets=(number,))))
        buttons.append(Button(f"{number} is carried away", MoveCasket(casket=number)))
        buttons.append(Button(f"{number} is exhausted", ExhaustCache(casket=number)))
    openers = filter(view.can_open, view.battle.fighters.values())
    menu = Menu(
        Choice("Who tries to open one?", "fighter", view.options(openers)), requests.ShowOpener
    )
    controls: list[Control] = [menu, *view.legal(buttons), BACK]
    text = f"📦 {_caskets_line(view)}"
    # Only its own player's view has it.
    if hidden := view.battle.sides[view.battle.defender].hidden:
        text += f"\n🔒 You hid: {arrangement(hidden)}"
    return Message(text, controls=controls, source=request)


def hand(view: View, request: requests.ShowHand) -> Reply:
    if not view.reader.seats:
        raise Refusal("Only the two players hold cards, and each sees only their own.")
    lines, menus = [], []
    for seat in view.reader.seats:
        side, names = view.battle.sides[seat], view.names
        lines.append(f"🃏 **{names.gang(seat)}**")
        for card in side.hand:
            played = " (played)" if card in side.played else ""
            lines.append(f"- {names.card(seat, card)}{played}")
        if not side.deck_size:
            lines.append(
                "Your gang lists no deck, so use your own cards. `/tactics play` logs one by name."
            )
        elif not side.hand:
            lines.append("You hold no cards yet.")
        options = [Option(names.plain_card(seat, card), card) for card in unplayed(side)]
        menus.append(Menu(Choice("Play a card", "card", options), PlayCard, {"seat": seat}))
    return spread_text(lines, Message(controls=menus, source=request))


def ask_picks(view: View, request: requests.AskPicks) -> Reply:
    battle = view.battle
    step = open_prompt(battle, request.prompt)
    require_speaker(view.reader, step.seat)
    picks = [int(pick) for pick in step.options(battle)]
    if isinstance(step, CustomCrew):
        title, usual = "Your crew", step.usual(battle)
        options = [
            Option(
                view.names.plain_fighter(m.id),
                m.id,
                f"{m.role.capitalize()}, {m.cost}¢",
                m.id in usual,
            )
            for m in (battle.fighters[pick] for pick in picks)
        ]
    elif isinstance(step, HideContents):
        title = "What each casket holds"
        options = [Option(arrangement(each), at) for at, each in enumerate(arrangements(battle))]
    else:
        title = "Your tactics cards"
        options = [Option(view.names.plain_card(step.seat or 0, card), card) for card in picks]
    most = step.most_picks(battle)
    choice = Choice(f"Pick up to {most}", "picks", options, most)
    return Form(title, [choice], Answer, {"prompt": request.prompt})

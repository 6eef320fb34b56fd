"""Recording what happened to a fighter in two taps: what, and then who."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator

from bot.battles import requests
from bot.battles.display.verbs import Verb, verbs
from bot.battles.display.view import View
from bot.chat.message import ROWS, Button, Card, Choice, Menu, Message, Option
from bot.chat.text import escape, shorten
from rules.battle.casualties import Credit, awaits_credit
from rules.engine.actions import Request
from rules.engine.decide import require_participant
from rules.engine.state import SEATS, BattleFighter, Seat, State, other
from rules.game.play import open_prompt
from rules.refusal import Refusal

MOST_BUTTONS = 24
"""A message holds 25, and one leads back."""
LONGEST_LABEL = 14
BACK_TO_PANEL = Button("Back", requests.BackToPanel(), "primary")


def verb_buttons(view: View, *names: str) -> list[Button]:
    """A button for each of these things that can now happen to anyone."""
    known = verbs(view)
    return buttons_for(view, ((name, known[name]) for name in names if name in known))


def buttons_for(view: View, named: Iterable[tuple[str, Verb]]) -> list[Button]:
    possible = ((name, verb) for name, verb in named if next(_candidates(view, verb), None))
    return [Button(verb.label, requests.PickFighter(verb=name)) for name, verb in possible]


def picker(view: View, request: requests.PickFighter, prompt: str) -> Message:
    """A button for each fighter or, if there are too many, a menu. All lapse with `prompt`."""
    require_participant(view.reader)
    if prompt:
        open_prompt(view.battle, prompt)
    verb = _verb(view, request.verb)
    fighters = list(_candidates(view, verb))
    if not fighters:
        raise Refusal("That can happen to nobody now. /battle status shows the panel.")
    if len(fighters) > MOST_BUTTONS:
        choice = Choice(verb.question, "fighters", view.options(fighters), len(fighters))
        menu = Menu(choice, verb.kind, dict(verb.fields), prompt)
        return Message(
            card=Card(escape(verb.question), verb.hint),
            controls=[menu, BACK_TO_PANEL],
            source=request,
        )
    controls = name_buttons(view, fighters, verb.on, prompt)
    text = f"{verb.hint}\n{legend(view, fighters)}".lstrip()
    return Message(card=Card(escape(verb.question), text), controls=[*controls, BACK_TO_PANEL])


def name_buttons(
    view: View,
    fighters: list[BattleFighter],
    request: Callable[[BattleFighter], Request],
    prompt: str = "",
) -> list[Button]:
    labels = _labels(view, fighters)
    # Four short names fill a phone's width, so a row takes a fifth only when it must.
    squeezed = 5 * max(0, len(fighters) - 4 * ROWS)
    return [
        Button(
            labels[fighter.id],
            request(fighter),
            "success" if fighter.seat else "secondary",
            prompt,
            starts_row=at % 5 == 0 if at < squeezed else (at - squeezed) % 4 == 0,
        )
        for at, fighter in enumerate(fighters)
    ]


def to_credit(view: View) -> BattleFighter | None:
    """The newest of the casualties just recorded whom no enemy is credited with."""
    fresh = (view.battle.fighters[each] for each in view.recently_moved)
    return next(filter(awaits_credit, fresh), None)


def credit_menu(view: View, fighter: BattleFighter) -> Menu:
    enemies = [
        each
        for each in view.battle.gang(other(fighter.seat))
        if each.took_part and each.state is not State.CAPTIVE
    ]
    options = [*view.options(enemies), Option("Nobody", None, "A fall, a trap, friendly fire")]
    choice = Choice(f"Who took out {view.names.plain_fighter(fighter.id)}?", "by", options)
    return Menu(choice, Credit, {"fighter": fighter.id}, spare=True)


def _verb(view: View, name: str) -> Verb:
    if verb := verbs(view).get(name):
        return verb
    raise Refusal("That cannot be done now. /battle status shows the panel.")


def _candidates(view: View, verb: Verb) -> Iterator[BattleFighter]:
    fighters = (each for seat in SEATS for each in view.battle.roster(seat) if each.on_field)
    return (fighter for fighter in fighters if verb.on(fighter).is_legal(view.battle))


def _labels(view: View, fighters: list[BattleFighter]) -> dict[int, str]:
    """Short names, except where shortening would make two alike."""
    full = {fighter.id: view.names.plain_fighter(fighter.id) for fighter in fighters}
    short = {fighter_id: shorten(name, LONGEST_LABEL) for fighter_id, name in full.items()}
    uses = Counter(short.values())
    return {each: label if uses[label] == 1 else full[each] for each, label in short.items()}


def legend(view: View, fighters: list[BattleFighter]) -> str:
    colours: dict[Seat, str] = {0: "⬜", 1: "🟩"}
    seats = dict.fromkeys(fighter.seat for fighter in fighters)
    return " · ".join(f"{colours[seat]} {view.names.short_gang(seat)}" for seat in seats)

"""The prompts of set-up, and of any step that a document spells out."""

from collections.abc import Callable

from bot.battles import requests
from bot.battles.display.view import Ask, Asks, View
from bot.chat.message import Button, Choice, Control, Menu, Option
from bot.chat.text import escape
from rules.engine.agenda import prompt_id
from rules.engine.steps import Pick, Step
from rules.game.play import Answer
from rules.parts import instructions, tiles
from rules.parts.captives import ChooseCaptive
from rules.parts.hidden_contents import HideContents
from rules.parts.opening import ChooseHouseRules, ChooseRole
from rules.parts.scope import Scope

MOST_BUTTONS = 5


def _capital(text: object) -> str:
    return str(text)[0].upper() + str(text)[1:]


def _menu(view: View, step: Step, choice: Choice) -> Menu:
    return Menu(choice, Answer, {"prompt": prompt_id(view.battle, step)})


def _answers(view: View, step: Step, label: Callable[[Pick], str]) -> list[Control]:
    """Buttons for a few options. For more, the usual one and a menu."""
    options = step.options(view.battle)
    if len(options) <= MOST_BUTTONS:
        return list(view.picks(step, label))
    (usual,) = step.usual(view.battle)
    others = [Option(label(each), [each]) for each in options if each != usual]
    return [
        _menu(view, step, Choice("Or pick another", "picks", others)),
        view.usual(step, label(usual)),
    ]


def _role(view: View, step: ChooseRole) -> Ask:
    sides = view.battle.scenario.sides
    crews = "; ".join(f"{role} {side.crew[-1].selection}" for role, side in sides.items())
    return Ask("attack or defend?", [f"Crews: {crews}."], view.picks(step, _capital))


def _house_rules(view: View, step: ChooseHouseRules) -> Ask:
    rules = view.battle.scenario.house_rules
    options = [Option(_capital(name), name, text) for name, text in rules.items()]
    menu = _menu(view, step, Choice("Only these", "picks", options, len(options)))
    lines = [f"- {escape(_capital(text))}." for text in rules.values()]
    return Ask("which house rules?", lines, [menu, view.usual(step, "All of them")])


def _ask(view: View, step: instructions.Instructed, controls: list[Control]) -> Ask:
    text = view.text(step.scope(view.battle).fill(step.instruction.text))
    return Ask(escape(step.instruction.title or step.instruction.name or "set up"), text, controls)


def _read(view: View, step: instructions.Read) -> Ask:
    label = "Begin round 1" if step.ends_set_up(view.battle) else "Done"
    return _ask(view, step, [view.usual(step, label)])


def _choose(view: View, step: instructions.Choose) -> Ask:
    return _ask(view, step, _answers(view, step, lambda at: _capital(step.choices[int(at)])))


def _number(view: View, step: instructions.AskNumber) -> Ask:
    return _ask(view, step, _answers(view, step, str))


def _nominate(view: View, step: instructions.Nominate) -> Ask:
    return _ask(view, step, _answers(view, step, lambda each: view.names.plain_fighter(int(each))))


def _captive(view: View, step: ChooseCaptive) -> Ask:
    lines = ["The defender holds none of your fighters, so pick one. They return after the battle."]
    answers = _answers(view, step, lambda each: view.names.plain_fighter(int(each)))
    return Ask("who is the Captive?", lines, answers)


def _contents(view: View, step: HideContents) -> Ask:
    choose = Button("Choose in secret…", requests.AskPicks(prompt=prompt_id(view.battle, step)))
    lines = ["Decide what each casket holds. Only you can see it, under Caskets."]
    return Ask("fill the caskets", lines, [view.usual(step, "Fill them at random"), choose])


def _tile_text(view: View, step: tiles.TileStep) -> list[str]:
    return view.text(Scope(view.battle, step.seat).fill(step.text))


def _place_casket(view: View, step: tiles.PlaceCasket) -> Ask:
    buttons = view.picks(
        step, lambda tile: "Any tile" if tile == tiles.ANY_TILE else _capital(tile)
    )
    return Ask(f"place casket {step.number}", _tile_text(view, step), buttons)


def _zone(view: View, step: tiles.ChooseZone) -> Ask:
    return Ask("pick your deployment tile", _tile_text(view, step), view.picks(step, _capital))


ASKS: Asks = {
    ChooseRole: _role,
    ChooseHouseRules: _house_rules,
    ChooseCaptive: _captive,
    HideContents: _contents,
    instructions.Read: _read,
    instructions.Choose: _choose,
    instructions.AskNumber: _number,
    instructions.Nominate: _nominate,
    tiles.PlaceCasket: _place_casket,
    tiles.ChooseZone: _zone,
}

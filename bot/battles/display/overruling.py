"""The form in which players put their own dice in place of the referee's."""

from bot.battles.correction_requests import EnterDice
from bot.battles.display.view import View
from bot.chat.message import Button, Choice, Form, Option, Text
from rules.attacks.purposes import FIREPOWER
from rules.battle.purposes import INJURY
from rules.engine.events import Rolled
from rules.game.purposes import label_of

OVERRULE = Button("Change roll…", EnterDice())
MOST_OFFERED = 75
"""Three menus, which leaves a form room for its two boxes."""
_AS_A_D6 = {
    FIREPOWER.key: "As a D6: 1 is Ammo, 2-3 one hit, 4-5 two, 6 three",
    INJURY.key: "As a D6: 1-2 Flesh Wound, 3-5 Serious Injury, 6 Out of Action",
}


def roll_option(view: View, roll: Rolled) -> Option:
    names, parts = view.names, [label_of(roll.purpose)]
    if roll.fighter is not None:
        parts.append(names.plain_fighter(roll.fighter))
    if roll.seat is not None:
        parts.append(names.plain_gangs[roll.seat])
    if roll.casket is not None:
        parts.append(f"casket {roll.casket}")
    if roll.opposed:
        parts.append(" then ".join(names.plain_gangs))
    when = _AS_A_D6.get(roll.purpose) or (f"Round {roll.round}" if roll.round else "")
    return Option(f"{', '.join(parts)}: {' '.join(map(str, roll.dice))}", roll.key, when)


def ask_dice(view: View, roll: str | None) -> Form:
    options = [roll_option(view, each) for each in view.find_rolls()[:MOST_OFFERED]]
    chosen = roll or options[0].value
    options = [Option(o.label, o.value, o.description, o.value == chosen) for o in options]
    inputs: list[Choice | Text] = [
        Choice("Which roll", "roll", options),
        Text("The dice that count", "dice", hint="Each die, such as 3 4", required=True),
        Text("Reason", "reason", hint="If any. Everyone sees it"),
    ]
    return Form("Change a roll", inputs, EnterDice)

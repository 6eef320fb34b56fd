"""The help pages."""

from collections.abc import Iterable

from bot.chat.message import Button, Message, spread_cards
from bot.scenarios.requests import ShowScenario
from bot.server import requests
from rules.scenarios import rulebook

_PLAYING = """\
You move the miniatures. The referee runs set-up, rolls in public, prompts each End phase and \
pays the rewards.
1. Type `/looters start`, or `/battle start` for any scenario in `/scenario list`. Your opponent \
taps **Accept**. To practise alone, pick yourself as the opponent.
2. Follow the panel, the box at the bottom of the channel. Its ▶ line says whose move it is, and \
the blue button is the usual way on.
3. To shoot or fight, tap **Attack**. If you roll your own dice, tap **Out**, **Down** (Seriously \
Injured) or **Flesh** (a Flesh Wound) for each casualty.
4. When everyone has activated, tap **End Action phase**.
5. At the end, both players confirm the tally, and the rewards are paid. `/battle end` stops early.

No gang? You are given one. `/gang import` brings your own from Gyrinx, Munda Manager, YakTribe, \
a spreadsheet or a typed list.
A mistake? Until the tally is confirmed, **Undo** takes it back, and the same dice fall again. \
For a re-roll, tap **Change roll**. **More** names every fighter, and has **Correct** for when a \
skill or card changes a result.
Fair dice? They come from a secret number, the seed, which is revealed at the end so that they \
can be checked. Whoever hosts the bot could know them in advance."""

_RULINGS = """\
Where the rulebook is silent, the referee decides like this:
- A gang takes its Bottle test, fleeing, recovery and rallying in one go, Priority first.
- A gang forfeits only if it chose to bottle out, has begun to flee, and has nobody left on the \
battlefield.
- Fighters who flee count as Out of Action, except for victory in Ambush. They give no XP, and \
only the Seriously Injured among them can be hurt for good.
- Each Injury die that shows Out of Action rolls its own Lasting Injury.
- A kill is a Memorable Death. A fall, a trap, a recovery roll or the Horrors earn nobody XP.
- A beast comes and goes with its owner, and Bottle tests ignore it.
- Hangers-on fill places in a crew. Reinforcements keep coming until the gang flees as a whole.
- A sentry who spots someone stays alert, and raises the alarm only while standing.
- Looters: a trapped casket can be claimed.
- Forgotten Riches: only a forfeit lets the winner pick up the caskets that are left.
- Rescue Mission: Captives come home only by escaping, or if the defender forfeits.
- Last Stand: fallen attackers go back into the deck before the Bottle test."""

_LOOTERS = """\
The attacker raids the defender's turf, where four loot caskets stand.
- The attacker picks up to ten fighters. The defender starts with a few at random, and more arrive \
in each End phase.
- The attacker carries caskets to the escape route, which is one edge of the table, and taps \
**Claim** in the End phase. A gang that has bottled out can claim no more.
- The attacker wins by claiming more caskets than are left. A tie goes to the defender, and \
wiping the defender out claims nothing.
- Each casket claimed steals D3×10 credits from the defender's Stash.

Type `/looters start` to play."""

_RICHES = """\
Two crews race for five loot caskets in dark tunnels.
- When you carry a casket into your deployment zone, say so under **Caskets**. The enemy can \
steal it until the battle ends.
- When a fighter activates more than 8" from everyone else, tap **Horrors**. They may lose \
actions, or be attacked.
- The gang with more caskets at the end wins. One that holds a trap or ammo counts for nobody.
- Each casket pays D6×10 credits, even to the loser.

Type `/riches start` to play."""

_SCENARIOS = {rulebook.LOOTERS: _LOOTERS, rulebook.FORGOTTEN_RICHES: _RICHES}


def topics() -> dict[str, str]:
    """Each topic's title."""
    scenarios = {key: rulebook.scenario(key).name for key in _SCENARIOS}
    return {"playing": "How to play", "commands": "Commands", **scenarios, "rulings": "Rulings"}


def help_page(topic: str, commands: Iterable[tuple[str, str]]) -> list[Message]:
    if topic == "commands":
        text = "\n".join(f"`/{name}` {description}" for name, description in commands)
    else:
        text = {**_SCENARIOS, "rulings": _RULINGS}.get(topic, _PLAYING)
    titles = topics()
    buttons = [
        Button(title, requests.ShowHelp(topic=key)) for key, title in titles.items() if key != topic
    ]
    if topic in _SCENARIOS:
        buttons.insert(0, Button("Its full rules", ShowScenario(scenario=topic), "primary"))
    return spread_cards(titles.get(topic, "Help"), text.split("\n"), Message(controls=buttons))

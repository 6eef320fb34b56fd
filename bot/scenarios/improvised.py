"""A document for a scenario that has none: the referee runs the rounds, and players the rest."""

from dataclasses import dataclass

import tomli_w

from bot.scenarios.library import Document
from rules.game.checking import check
from rules.refusal import Refusal
from rules.scenarios.places import Flaw

_SET_UP = "Set up the battlefield, any loot caskets and both crews as your scenario says."
_REMINDER = "When your scenario says that the battle is over, use /battle end."


@dataclass(frozen=True)
class Side:
    """Named as in a document."""

    crew: str
    tactics: str
    home_turf: bool


def improvise(name: str, attacker: Side, defender: Side, *, roles: bool) -> Document:
    """Gangs that are treated alike have roles only if `roles` asks for them."""
    sides: dict[str, object] = {"both": vars(attacker)}
    if roles or attacker != defender:
        sides = {
            "roles": "attacker and defender",
            "attacker": vars(attacker),
            "defender": vars(defender),
        }
    text = tomli_w.dumps(
        {
            "name": name,
            **sides,
            "caskets": {"count": 2},  # saying so keeps the referee from placing them
            "deployment": [{"title": "deploy", "text": _SET_UP}],
            "reminders": [{"text": _REMINDER}],
            "ending": {"players_decide": True},
        }
    )
    try:
        return Document(name, text, check(text))
    except Flaw as flaw:  # its line would be of a file that the player has never seen
        raise Refusal(
            "That cannot be played: {cause}. Send the command again.", cause=flaw.details["cause"]
        ) from None

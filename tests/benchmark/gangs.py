"""Invented gangs, and the files that hold them."""

import csv
import io
import json
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count

from rules.gangs import MAX_FIGHTERS
from rules.names import MAX_NAME
from rules.weapons import read_weapons
from tests.bot.gangs.files.samples import workbook
from tests.standin import Attachment

STATS = {"cool": 7, "toughness": 3, "strength": 3, "intelligence": 7, "wounds": 1}
"""All are stated, so that the referee never has to ask for one."""
WEAPONS = ("Autogun 8 24 +1 - 3 - 1 4+ Rapid Fire (1)", "Fighting knife - E - - S -1 1 - Melee")
_COMBAT = {
    "weapon_skill": 4,
    "ballistic_skill": 4,
    "attacks": 1,
    "save": 6,
    "weapons": [weapon.model_dump(exclude_defaults=True) for weapon in read_weapons(WEAPONS)],
}
"""Only the JSON file has it, and that is what battles are played with."""

_WORDS = "Mära the Unwashed, Scourge of the Lower Sump and Terror of the Ash Wastes " * 2
_PASTED_NAME = 12  # or 100 lines would not fit in a form
_CARDS = 18
_STASHES = count(200)


@dataclass(frozen=True)
class Roster:
    size: int
    name_length: int
    padding: Callable[[], dict] = dict
    """Gives one fighter's further columns, which the referee ignores."""

    def name(self, start):
        return f"{start} {_WORDS}"[: self.name_length].strip()

    def fighters(self):
        roles = ["leader", "champion", "champion", *["ganger"] * (self.size - 3)]
        return [
            {"name": self.name(f"V{place:02}"), "role": role, "cost": 80} | STATS | self.padding()
            for place, role in enumerate(roles)
        ]

    def json(self):
        """Each has a Stash of its own, or a cache could take two gangs for one."""
        gang = {
            "name": self.name("Rats"),
            "credits": next(_STASHES),
            "fighters": [fighter | _COMBAT for fighter in self.fighters()],
            "tactics": [self.name(f"Card {number}") for number in range(_CARDS)],
        }
        return Attachment("gang.json", json.dumps(gang).encode())

    def csv(self, encoding="utf-8"):
        text = io.StringIO()
        csv.writer(text).writerows(self._rows())
        return Attachment("gang.csv", text.getvalue().encode(encoding))

    def xlsx(self):
        return Attachment("gang.xlsx", workbook(Roster=self._rows()))

    def lines(self):
        names = (fighter["name"][:_PASTED_NAME] for fighter in self.fighters())
        return "\n".join(f"{name}, Ganger, 80, 7+, 3" for name in names)

    def _rows(self):
        fighters = self.fighters()
        return [list(fighters[0]), *(list(fighter.values()) for fighter in fighters)]


USUAL = Roster(12, 12)
LARGEST = Roster(MAX_FIGHTERS, MAX_NAME)

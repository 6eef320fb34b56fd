"""Make the README's pictures from the demo: `python -m tests.browser.screenshots`."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from rules.engine.dice import SeededDice
from tests.bot import evenings
from tests.browser.demo_page import BrowserClub, open_demo
from tests.rules.driver import ScriptedDice

FOLDER = Path(__file__).parents[2] / "docs" / "images"
VIEWPORT = {"width": 560, "height": 1500}
MOMENTS = {
    evenings.looters: {
        "panel": ("Round 5", "Sump Dogs: your End phase"),
        "rewards": ("Rewards · Looters",),
    },
    evenings.riches: {"map": ("Both: deploy",)},
}
"""Each picture is of the first message of its battle that holds all these words."""


async def photograph(evening, moments):
    class Photographer(BrowserClub):
        async def after_action(self):
            for name, words in list(moments.items()):
                if all(each in self.panel for each in words):
                    del moments[name]
                    newest = self.page.locator(".channel-message").last
                    await newest.screenshot(path=FOLDER / f"{name}.png")

    dice = ScriptedDice()
    scripted = {name: staticmethod(getattr(dice, name)) for name in ("roll", "shuffle")}
    with TemporaryDirectory() as folder, patch.multiple(SeededDice, **scripted):
        async with open_demo(Path(folder, "demo.db"), dice, VIEWPORT, Photographer) as club:
            await evening(club, evenings.stock_crew("Rust Rats"), evenings.stock_crew("Sump Dogs"))
    assert not moments, f"never saw {moments}"


if __name__ == "__main__":
    for evening, moments in MOMENTS.items():
        asyncio.run(photograph(evening, moments))

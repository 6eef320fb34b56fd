"""Make the manual's pictures from the demo: `python -m tests.browser.screenshots`."""

import asyncio
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from tests.bot.first_battle import first_battle
from tests.bot.scripting import rolling
from tests.browser.demo_page import PHONE, BrowserClub, open_demo
from tests.rules.driver import ScriptedDice

FOLDER = Path(__file__).parents[2] / "docs" / "images"
TALL_PHONE = PHONE | {"height": 1500}
MOMENTS = {
    "challenge": "Accept the challenge?",
    "map": "Begin round 1",
    "attack": "Axle shoots Pox",
    "end-phase": "Sump Dogs: your End phase",
    "tally": "Both: check the final tally",
    "rewards": "Rewards · Looters",
}
"""Each picture is of the first panel that holds these words."""


class Photographer(BrowserClub):
    def __init__(self, *args):
        super().__init__(*args)
        self.awaited = dict(MOMENTS)

    async def after_action(self):
        for name, words in list(self.awaited.items()):
            if words in self.panel:
                del self.awaited[name]
                picture = await self.page.locator(".channel-message").last.screenshot()
                save_small(picture, FOLDER / f"{name}.png")


def save_small(picture, path):
    with Image.open(BytesIO(picture)) as image:
        image.quantize(method=Image.Quantize.FASTOCTREE).save(path, optimize=True)


async def photograph():
    dice = ScriptedDice()
    with TemporaryDirectory() as folder, rolling(dice):
        async with open_demo(Path(folder, "demo.db"), dice, TALL_PHONE, Photographer) as club:
            await first_battle(club)
    assert not club.awaited, f"never saw {club.awaited}"


if __name__ == "__main__":
    asyncio.run(photograph())

"""A bloody battle on a phone. After each step, all that a player needs is on one screen.

Set EVERY_PHONE_BATTLE to play all twelve scenarios in both editions, which takes minutes.
"""

import os
from itertools import product

import pytest

from rules.editions import EDITIONS
from rules.scenarios import rulebook
from tests.bot.club import labels
from tests.bot.evenings import FAIL, stock_crew
from tests.browser.demo_page import CHROMIUM, PHONE, BrowserClub, open_demo

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not on the PATH")

RATS, DOGS = stock_crew("Rust Rats"), stock_crew("Sump Dogs")
BATTLES = [("Looters", "2018")]
if os.environ.get("EVERY_PHONE_BATTLE"):
    BATTLES = list(product((rulebook.scenario(key).name for key in rulebook.KEYS), EDITIONS))
HIDDEN = """(message, needle) => {
    const view = document.getElementById("channel-timeline").getBoundingClientRect();
    const inView = (box) => box.top >= view.top - 1 && box.bottom <= view.bottom + 1;
    if (!needle) return [...message.querySelectorAll(".component-row")]
        .map((row) => !inView(row.getBoundingClientRect()));
    const walker = document.createTreeWalker(message, NodeFilter.SHOW_TEXT), found = [];
    while (walker.nextNode()) {
        const node = walker.currentNode, range = document.createRange();
        for (let at = -1; (at = node.data.indexOf(needle, at + 1)) >= 0; ) {
            range.setStart(node, at);
            range.setEnd(node, at + needle.length);
            if (range.getClientRects().length) found.push(!inView(range.getBoundingClientRect()));
        }
    }
    return found;
}"""
"""For each place where a message shows some text, or each row of controls: is it out of view?"""


class Watchful(BrowserClub):
    rolling_steps = summed_up = 0

    async def in_view(self, needle=""):
        hidden = await self.page.locator(".channel-message").last.evaluate(HIDDEN, needle)
        return bool(hidden) and not any(hidden)

    async def after_action(self):
        message = self.kim.panel
        card = message.embeds[-1]
        assert await self.in_view(), self.panel
        if "Back" in labels(message):  # a question that has taken the panel's place
            assert await self.in_view(card.title), self.panel
        elif card.title.startswith("Rewards"):
            assert await self.in_view("🏆"), self.panel
        elif card.description:
            assert await self.in_view("▶"), self.panel
            assert len(message.components) <= 3, self.panel
            assert len(card.description.split("\n")) <= 8, self.panel
            await self.check_result(message)

    async def check_result(self, message):
        if "In short" in self.panel:
            self.summed_up += 1
            assert await self.in_view("In short"), self.panel
        elif "🎲" in message.content:
            assert await self.in_view("🎲"), self.panel
        elif message.content and not message.attachments:  # or the new map is the result
            newest = [line for line in message.content.split("\n") if line[:2] != "-#"][-1]
            assert await self.in_view(newest.split()[0]), self.panel
        self.rolling_steps += "🎲" in message.content


async def bloodshed(club):
    """Two shots, seven casualties, a death among them, and then both gangs break."""
    kim, lou = club.kim, club.lou
    club.script("Hit", 1, 5)
    club.script("Noise of a shot", *[1] * 4)
    for label in ("Attack", RATS[0], DOGS[0], "Autogun", "Short, partial", "Again"):
        await kim.tap(label)
    club.script("Lasting Injury", 6, 6, 4, 6, 6, 1, 5, 1)
    await kim.record("Out", DOGS[1], DOGS[2])
    await kim.pick("Who took out", RATS[0])
    await lou.record("Out", RATS[1], RATS[2])
    await lou.record("Down", RATS[3], RATS[4], DOGS[3])
    await kim.record("Flesh", DOGS[4])
    club.script("Recovery", 6, 1, 3)
    club.script("Bottle test", 6, 6, 6)
    club.script("Cool check", *FAIL * 60)
    for _ in range(2):
        await club.until("End phase", "Battle report")
        await club.until("Action phase", "Battle report")
    if "Battle report" not in club.panel:  # Reinforcements can keep it going for a long time
        await kim.type("battle end")
        await club.until("Battle report")


@pytest.mark.parametrize(("scenario", "edition"), BATTLES)
async def test_the_newest_result_the_move_and_the_buttons_share_a_phone(
    tmp_path, dice, scenario, edition
):
    async with open_demo(tmp_path / "demo.db", dice, PHONE, Watchful) as club:
        assert "/looters start" in await club.page.inner_text("#channel-timeline")
        club.script("Defending crew", 3)
        await club.kim.type("battle start", scenario=scenario, edition=edition)
        await club.until("Action phase")

        await bloodshed(club)

        assert "Memorable Death" in club.panel
        assert club.rolling_steps >= 5
        assert club.summed_up

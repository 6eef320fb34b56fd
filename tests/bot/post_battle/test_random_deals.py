"""However two players haggle over a captive, one deal at most is made, and on its terms."""

from random import Random

import pytest

from tests.bot.post_battle.aftermaths import (
    CAPTURED,
    ask_ransom,
    captive_card,
    fight,
    fighter,
    stash,
    waive_rescue,
)

SALE_PRICE = 45
"""Half of Bolt's 85 credits, rounded up to a 5."""


class Haggle:
    """Kim's Bolt is held by Lou. It keeps every button that it is shown, and what should be so."""

    def __init__(self, club, chance, kims, lous):
        self.club, self.chance, self.kim, self.lou = club, chance, club.kim, club.lou
        self.kims, self.lous, self.status = kims, lous, "captured"
        self.price, self.for_sale = None, False
        self.buttons = []
        """Each as whose it is, its message, its label, and what a tap does while Bolt is held."""

    async def offer(self, price=None):
        """Some ransoms are more than Kim has."""
        self.price = price = price or self.chance.randint(1, self.kims * 3 // 2)
        await ask_ransom(self.lou, price)
        self.buttons.append((self.kim, self.kim.panel, "Pay", lambda: self._paid(price)))

    async def withdraw(self):
        await ask_ransom(self.lou, 0)
        self.price = None

    async def waive(self):
        if not self.for_sale:
            await waive_rescue(self.kim)
            self.for_sale = True

    async def ransom(self):
        await self.offer(self.chance.randint(1, self.kims))

    async def release(self):
        card = await captive_card(self.lou)
        self.buttons.append((self.lou, card.messages[-1], "Release", lambda: self._end("ready")))

    async def sale(self):
        await self.waive()
        question = await (await captive_card(self.lou)).tap("Sell")
        self.buttons.append((self.lou, question.messages[-1], "Sell", self._sold))

    async def rescue(self):
        """The buttons do nothing during the mission, and Bolt is freed in it."""
        await (await captive_card(self.kim)).tap("Rescue Mission")
        await self.club.until("Action phase")
        for player, message, label, _ in self.buttons:
            assert "in a battle" in await player.tap(label, on=message)
        await self.kim.slash(
            "battle correct", what="State", subject="Bolt", value="Escaped", reason="Ran for it"
        )
        await self.lou.tap("Agree")
        await self.club.finish()
        self._end("ready")

    async def tap(self, button):
        owner, message, label, effect = button
        if not message.flags.ephemeral:
            await self.lou.tap(label, on=message)  # not theirs to tap
        await owner.tap(label, on=message)
        if self.status == "captured":
            effect()

    async def assert_as_expected(self):
        assert (await stash(self.kim), await stash(self.lou)) == (self.kims, self.lous)
        assert (await fighter(self.kim))["status"] == self.status

    def _paid(self, price):
        if price == self.price and price <= self.kims:
            self._end("ready", kims=-price, lous=price)

    def _sold(self):
        self._end("sold", lous=SALE_PRICE)

    def _end(self, status, kims=0, lous=0):
        self.status, self.kims, self.lous = status, self.kims + kims, self.lous + lous


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("ending", ["ransom", "release", "sale", "rescue"])
async def test_random_offers_and_stale_taps_make_one_deal(club, ending, seed):
    chance = Random(f"{ending} {seed}")
    await fight(club, CAPTURED)
    haggle = Haggle(club, chance, await stash(club.kim), await stash(club.lou))

    await haggle.offer(haggle.kims + 1)
    await haggle.tap(haggle.buttons[0])
    moves = haggle.offer, haggle.withdraw, haggle.release, haggle.sale
    for move in chance.sample(moves, 3):
        await move()
    await haggle.assert_as_expected()

    await getattr(haggle, ending)()
    if ending != "rescue":
        await haggle.tap(haggle.buttons.pop())
    for button in chance.sample(haggle.buttons, len(haggle.buttons)):
        await haggle.tap(button)

    assert haggle.status != "captured"
    await haggle.assert_as_expected()

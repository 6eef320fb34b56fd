"""The demo in Chromium, with players who act through the page."""

import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright, expect

from bot.app.demo import demo
from tests.bot.club import BUTTON, MENU, Club, Player, label

CHROMIUM = (
    shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
)
DESKTOP, PHONE = {"width": 1280, "height": 900}, {"width": 390, "height": 720}


class BrowserPlayer(Player):
    """After each action, the newest message's buttons must be in view without scrolling."""

    @property
    def page(self):
        return self.club.page

    async def settled(self):
        await self.page.wait_for_function("() => window.simcordPreview?.ready")

    async def take_over(self):
        if await self.page.input_value("#viewer-picker") != str(self.id):
            await self.page.select_option("#viewer-picker", str(self.id))
            await self.page.wait_for_function(
                "id => window.simcordPreview.viewerId === id", arg=str(self.id)
            )
        await self.settled()

    @asynccontextmanager
    async def acting(self):
        await self.take_over()
        before = await self.page.evaluate("() => window.simcordPreview.publishedRevision")
        yield
        await self.page.wait_for_function(
            "n => window.simcordPreview.publishedRevision > n", arg=before
        )
        await self.settled()
        await self.page.mouse.move(0, 0)
        if not await self.page.locator(".modal-dialog").count():
            await expect(
                self._message(self.screen).locator(".component-row").last
            ).to_be_in_viewport()
        await self.club.after_action()

    def _message(self, message):
        return self.page.locator(f'.channel-message[data-message-id="{message.id}"]')

    async def slash(self, command):
        async with self.acting():
            await self.page.fill("#channel-composer-input", f"/{command}")
            await self.page.get_by_role("option", name=f"/{command}").first.click()
            await self.page.click("#send-message")

    async def type(self, command, **options):
        """Typing options is the simulator's business, so this command goes around the page."""
        await self.member.slash(self.channel, command, **options)
        async with self.acting():
            await self.club.preview.refresh()

    async def tap(self, text, *, on=None):
        message = on or self.panel
        name = label(self.control(message, text, BUTTON))
        async with self.acting():
            await self._message(message).get_by_role("button", name=name, exact=True).click()

    async def record(self, what, *fighters, on=None):
        for fighter in fighters:
            await self.tap(what, on=on)
            await self.tap(fighter, on=self.screen)

    async def pick(self, text, *picks, on=None):
        message = on or self.panel
        menu = self.control(message, text, MENU)
        async with self.acting():
            select = self._message(message).locator(".preview-select", has_text=label(menu))
            await select.get_by_role("combobox").click()
            for pick in picks:
                await self.page.get_by_role("option").get_by_text(pick, exact=True).click()
            if menu["max_values"] > 1:
                await self.page.get_by_role("button", name="Apply").click()


class BrowserClub(Club):
    def __init__(self, preview, page, database, dice):
        super().__init__(preview.env, database, dice, preview.channel)
        self.page, self.preview = page, preview
        self.kim, self.lou, self.arbitrator = (
            BrowserPlayer(self, each, self.channel) for each in preview.viewers
        )

    async def after_action(self):
        """For a subclass that wants to look at each screen."""


@asynccontextmanager
async def open_demo(database, dice, viewport, club=BrowserClub):
    async with demo(database) as preview, async_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update"]
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=quiet)
        page = await browser.new_page(viewport=viewport)
        await page.goto(preview.url)
        await page.wait_for_function("() => window.simcordPreview?.ready")
        yield club(preview, page, database, dice)
        await browser.close()

import pytest

from tests.browser.demo_page import CHROMIUM, PHONE, open_demo


@pytest.mark.skipif(not CHROMIUM, reason="Chromium is not on the PATH")
async def test_two_players_finish_a_battle_on_a_phone_with_the_panel_always_in_view(tmp_path, dice):
    async with open_demo(tmp_path / "demo.db", dice, PHONE) as club:
        assert "/looters start" in await club.page.inner_text("#channel-timeline")
        await club.kim.slash("looters start")
        await club.until("Round 1 · Action phase")
        await club.kim.pick("Out of Action", "Murk", "Newt", "Ooze")
        await club.kim.pick("Out of Action", "Pox", "Quag")
        await club.kim.tap("End Action phase")
        await club.kim.pick("Claim caskets", "Casket 1", "Casket 2", "Casket 3")
        club.script("Bottle test", 6, 6)
        club.script("Cool check", 1, 2)
        await club.until("Battle report")

        assert "Rust Rats win" in await club.page.locator(".channel-message").last.inner_text()

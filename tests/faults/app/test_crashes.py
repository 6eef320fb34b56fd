"""kill -9, a few times. `python -m tests.soak kills` does it as often as you like."""

import asyncio

from tests.faults.battle import SCENARIOS, Battle, until
from tests.faults.process import on_shared_loop
from tests.soak.crashes import PAYOUT, PLAY, Club, lose_answers, restart
from tests.soak.deals import DEALS

pytestmark = on_shared_loop


async def test_battles_payouts_and_deals_survive_being_killed_at_random(own_standin, own_bot):
    club = Club(own_standin, own_bot, seed=1)
    for kinds in [PLAY], DEALS, [PLAY], [PAYOUT]:
        await club.kill_during(*kinds)
    await club.close()

    assert club.in_flight[PLAY]


async def test_what_was_saved_but_never_shown_is_shown_after_a_restart(own_standin, own_bot):
    guild = own_standin.add_guild()
    battles = [Battle(guild.add_channel(), SCENARIOS[n % 2], seed=n) for n in range(4)]
    by_command, by_panel, paid, accepted = battles
    await asyncio.gather(by_command.begin(), by_panel.begin(), paid.begin(), accepted.challenge())
    await paid.play(until=paid.about_to_pay)

    lose_answers(own_standin)
    counts = {battle: len(battle.saved_moves(own_bot.database)) for battle in battles}
    fallen = {battle: battle.take_out()[1] for battle in (by_command, by_panel)}
    paid.lou.click(paid.panel)
    accepted.lou.click(accepted.panel)
    await until(
        paid.channel,
        lambda: all(len(b.saved_moves(own_bot.database)) == n + 1 for b, n in counts.items()),
    )
    await restart(own_standin, own_bot)
    assert not paid.closed
    assert not any(battle.rolls_for(name) for battle, name in fallen.items())

    await by_command.status()
    await by_panel.shows(by_panel.take_out()[0])  # Kim saw nothing happen, and tries again
    await paid.shows(paid.lou.click(paid.panel))
    await accepted.shows(accepted.lou.click(accepted.panel))

    for battle, count in counts.items():
        assert len(battle.saved_moves(own_bot.database)) == count + 1
    for battle, name in fallen.items():
        assert battle.rolls_for(name)
        await battle.settles_on_one_panel()
    assert paid.closed
    await paid.assert_paid_once()
    await accepted.play(until=accepted.in_action_phase)

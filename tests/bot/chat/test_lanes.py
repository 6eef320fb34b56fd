import asyncio

from bot.chat.sending.lanes import Lane


async def test_a_lane_that_is_entered_twice_takes_one_place_until_it_is_left_twice():
    lanes = asyncio.Semaphore(1)
    lane = Lane(lanes)
    async with asyncio.timeout(5), lane:
        async with lane:
            assert lanes.locked()
        assert lanes.locked()
    assert not lanes.locked()

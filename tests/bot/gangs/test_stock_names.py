"""Stock fighters can be told apart at a glance, and on a button."""

from itertools import pairwise

from rules.campaign.stock import STOCK_NAMES, stock_gang


def test_gangs_handed_out_together_have_short_names_that_share_no_initial():
    for gangs in pairwise(STOCK_NAMES):
        names = [fighter.name for gang in gangs for fighter in stock_gang(gang).fighters]

        assert len({name[0] for name in names}) == len(names)
        assert max(map(len, names)) <= 8

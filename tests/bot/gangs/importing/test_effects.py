from bot.gangs.importing.effects import Key, effects_of
from rules.editions import EDITIONS
from rules.engine.outcome import Account, Award, GangOutcome


def redone(field, account, amount):
    outcome = GangOutcome(0, (), account, account, (), leader_bonus_unpaid=False)
    return effects_of(outcome, (), {}, {}, EDITIONS["2018"])[Key(field)].redo(amount)


def test_winnings_count_though_the_stash_was_unknown_when_they_were_won():
    assert redone("credits", Account(None, (Award("loot", 60),), None), 30) == 90


def test_a_loss_stops_at_no_credits_and_at_one_reputation():
    loss = Account(50, (Award("lost", -20),), 30)

    assert (redone("credits", loss, 5), redone("reputation", loss, 5)) == (0, 1)

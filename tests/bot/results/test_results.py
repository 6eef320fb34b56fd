"""/battle record, the standings and their seasons."""

import pytest

from tests.faults.process import query

ROSTER = "Axle, leader, 200\nBolt, ganger, 60"


@pytest.fixture(autouse=True)
async def gangs(club):
    await club.kim.paste("Rats", ROSTER, credits=5, reputation=30)
    await club.lou.paste("Dogs", ROSTER, credits=50, reputation=2)


async def report(club, winner="me", **amounts):
    options = {"opponent": club.lou, "scenario": "Pit fight", "winner": winner, **amounts}
    return await club.kim.slash("battle record", **options)


async def record(club, winner):
    await report(club, winner)
    await club.lou.tap("Agree")


async def test_an_agreed_game_changes_both_gangs_once_and_as_it_says(club):
    await club.lou.slash("gang fighter edit", fighter="Bolt", status="recovery")
    asked = await report(club, credits="D6x10", opponent_credits="-20", opponent_reputation="-5")
    (proposal,) = asked.messages
    await club.restart()
    said = await club.lou.tap("Agree")

    rats, dogs = await club.kim.gang(), await club.lou.gang()
    assert rats["credits"] in range(15, 66, 10)
    assert f"Credits 5 → **{rats['credits']}**" in said
    assert (dogs["credits"], dogs["reputation"]) == (30, 1)
    assert "Fit again: Bolt" in said
    assert dogs["fighters"][1].get("status", "ready") == "ready"
    assert "lost against Rats" in await club.lou.slash("gang history")
    assert not next(each for each in club.channel.history() if each.id == proposal.id).components

    await club.begin("riches")
    assert "first battle together" not in await club.finish()


async def test_only_the_opponent_or_an_arbitrator_agrees(club, manager):
    await report(club)
    for player in club.kim, club.sam:
        assert "Only the player of Dogs" in await player.tap("Agree")
    assert "Only the players" in await club.sam.tap("Decline")
    assert "Agreed by max as arbitrator" in await manager.tap("Agree")


async def test_an_arbitrator_who_reports_and_agrees_is_named_for_both(club, manager):
    options = {"gang": "Rats", "opponent": club.lou, "scenario": "Pit fight", "winner": "me"}

    await manager.slash("battle record", **options)
    assert "Agreed by lou, and counted" in await club.lou.tap("Agree")
    assert "arbitrator" not in await club.kim.slash("gang history")

    await manager.slash("battle record", **options)
    assert "Reported and agreed by max as arbitrator" in await manager.tap("Agree")
    for player in club.kim, club.lou:
        assert "Agreed by an arbitrator" in await player.slash("gang history")


async def test_an_arbitrator_who_played_cannot_agree_by_reporting_for_the_other_side(club, manager):
    await manager.paste("Bats", ROSTER)
    options = {"gang": "Rats", "opponent": manager, "scenario": "Pit fight", "winner": "opponent"}

    assert f"<@{club.kim.id}>, do you agree?" in await manager.slash("battle record", **options)
    assert "Only the player of Rats" in await manager.tap("Agree")
    assert "Bats beat Rats" in await club.kim.tap("Agree")


async def test_a_fighter_hurt_after_the_report_stays_in_recovery(club):
    await club.lou.slash("gang fighter edit", fighter="Axle", status="recovery")
    await report(club)
    await club.lou.slash("gang fighter edit", fighter="Bolt", status="recovery")

    assert "Fit again: Axle\n" in await club.lou.tap("Agree")
    assert (await club.lou.gang())["fighters"][1]["status"] == "recovery"


async def test_a_game_reported_twice_counts_once(club):
    first = await report(club)
    assert "replaces" in await report(club, "draw")
    assert "no longer waiting" in await club.lou.tap("Agree", on=first.messages[-1])
    assert "Nothing changed" in await club.lou.tap("Decline")
    assert "point ·" not in await club.sam.slash("standings")


async def test_if_one_gang_cannot_change_then_neither_does(club):
    await report(club, credits="40")
    elsewhere = club.server.create_text_channel("elsewhere")
    await club.sam.at(elsewhere).slash("riches start")
    await club.lou.at(elsewhere).tap("Accept")

    assert "Dogs are in a battle" in await club.lou.tap("Agree")
    assert (await club.kim.gang())["credits"] == 5


async def test_what_cannot_be_recorded_is_refused_at_once(club):
    for options in (
        {"credits": "lots"},
        {"credits": "2 injury"},
        {"opponent": club.kim},
        {"opponent": club.sam},
    ):
        assert (await report(club, **options)).private


@pytest.mark.parametrize("who", ["kim", "lou"])
async def test_either_player_being_forgotten_erases_what_was_typed(club, who):
    await record(club, "me")
    await report(club)
    await (await getattr(club, who).slash("forget-me")).tap("Erase")

    assert not query(club.database, "SELECT * FROM reported_games")
    assert not query(club.database, "SELECT * FROM ledger WHERE reason IS NOT NULL")


async def test_results_rank_the_gangs_and_a_veteran_has_no_head_start(club):
    assert "1. " not in await club.sam.slash("standings")
    await record(club, "draw")
    assert (await club.sam.slash("standings")).text.count("**1. ") == 2
    await record(club, "opponent")

    table = await club.sam.slash("standings")
    assert "**1. Dogs** · lou\n4 points · 1 won, 1 drawn, 0 lost" in table
    assert "**2. Rats** · kim\n1 point · " in table


async def test_a_new_season_keeps_the_old_table_and_the_histories(club, manager):
    await record(club, "me")
    await club.sam.slash("standings")
    assert "Only an arbitrator" in await club.sam.tap("New season")
    question, again = await manager.tap("New season"), await manager.tap("New season")
    await question.tap("Start season 2")
    assert "ended already" in await again.tap("Start season 2")
    await record(club, "opponent")

    table = await club.sam.slash("standings")
    assert "**1. Dogs** · lou\n3 points · 1 won, 0 drawn, 0 lost" in table
    assert "**1. Rats** · kim\n3 points · 1 won, 0 drawn, 0 lost" in await table.tap("Season 1")
    assert "won against Dogs" in await club.kim.slash("gang history")


async def test_an_amended_winner_counts_in_the_season_of_its_game(club, manager):
    await record(club, "me")
    await (await (await manager.slash("standings")).tap("New season")).tap("Start season 2")
    (game,) = await manager.suggestions("battle amend", "battle")
    await manager.slash("battle amend", battle=game, winner="Dogs", reason="A miscount")

    ended = await club.sam.slash("standings", season=1)
    assert "**1. Dogs** · lou\n3 points · 1 won, 0 drawn, 0 lost" in ended
    assert "**2. Rats** · kim\n0 points · 0 won, 0 drawn, 1 lost" in ended
    assert (await club.sam.slash("standings")).text.count("No game yet") == 2

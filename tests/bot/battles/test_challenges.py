"""From the start command to the first prompt."""

from tests.bot.club import labels

DAYS = 24 * 60 * 60


def pinged(club):
    answer = [each for each in club.env.http_requests if each.path.endswith("callback")][-1]
    allowed = answer.json["data"]["allowed_mentions"]
    assert not allowed["parse"]
    return allowed.get("users", [])


async def test_the_challenged_player_alone_is_pinged(club):
    await club.kim.slash("looters start", opponent=club.lou)

    assert pinged(club) == [club.lou.id]


async def test_a_player_is_pinged_once_when_the_move_becomes_theirs(club):
    await club.begin(until="deploy the defence")
    assert pinged(club) == [club.lou.id]

    await club.kim.slash("battle status")

    assert pinged(club) == []


async def test_anyone_but_the_challenger_may_accept_an_open_challenge(club):
    await club.kim.slash("looters start")

    assert "your own challenge" in await club.kim.tap("Accept")
    assert "pick the battlefield" in await club.sam.tap("Accept")


async def test_only_the_named_opponent_may_accept(club):
    await club.kim.slash("looters start", opponent=club.lou)

    assert "for another player" in await club.sam.tap("Accept")
    assert "Only the players" in await club.sam.tap("Decline")


async def test_declining_or_withdrawing_frees_the_channel(club):
    for player, verb in ((club.lou, "declines"), (club.kim, "withdraws")):
        await club.kim.slash("looters start", opponent=club.lou)
        assert verb in await player.tap("Decline or withdraw")
        assert not any(each.components for each in club.channel.history())


async def test_a_challenge_left_for_three_days_gives_way_to_a_new_one(club):
    await club.kim.slash("looters start", opponent=club.lou)
    assert "already has a battle" in await club.sam.slash("riches start")

    await club.env.advance_time(3 * DAYS)

    assert "Forgotten Riches · Challenge" in await club.sam.slash("riches start")
    assert "went unanswered for three days" in club.story
    assert "Looters · Challenge" not in club.story
    assert sum(bool(each.components) for each in club.channel.history()) == 1


async def test_a_bot_cannot_be_challenged(club):
    robot = club.server.add_member(club.env.create_user("robot", bot=True))

    assert "A bot cannot play" in await club.kim.slash("looters start", opponent=robot)


async def test_the_winner_of_a_roll_off_picks_its_role(club):
    club.script("Roll-off for roles", 3, 3, 2, 5)
    await club.begin(attacker="roll-off", until="attack or defend?")
    await club.lou.tap("Defend")

    assert "[3] · Sump Dogs [3] → **a tie**" in club.story
    assert "**Rust Rats** attacker" in club.panel


async def test_a_player_with_several_gangs_picks_one_on_accepting(club):
    await club.lou.paste("Firsts", "Ann, Leader")
    await club.lou.paste("Seconds", "Bea, Leader", credits=0)
    await club.kim.slash("looters start")

    await (await club.lou.tap("Accept")).pick("Gang", "Seconds")

    assert club.gang_names[1] == "Seconds"
    assert "Pick a gang\nFirsts\nSeconds" in await club.lou.slash("gang show")


async def test_the_challenge_shows_stash_and_absences_and_can_put_both_right(club):
    await club.lou.paste("Queens", "Ann, Leader\nBea\nCat", credits=55)
    await club.lou.slash("gang fighter edit", fighter="Bea", status="recovery")
    await club.kim.slash("looters start", opponent=club.lou)
    assert "Stash 55\nUnavailable: Bea (in Recovery)" in club.panel

    await (await club.lou.tap("Stash and absences")).submit(stash="70", absent=["Cat"])

    assert "Stash 70\nUnavailable: Cat (in Recovery)" in club.panel
    assert club.story.count("Hash of the dice seed") == 1


async def test_a_gang_with_nobody_to_field_can_neither_start_nor_accept(club):
    await club.lou.paste("Doctors", "Doc, Hanger-on")
    assert "nobody who can be picked" in await club.lou.slash("looters start")

    await club.kim.slash("looters start")

    assert "nobody who can be picked" in await club.lou.tap("Accept")
    assert "Accept" in labels(club.kim.panel)


async def test_a_gang_fights_one_battle_at_a_time(club):
    elsewhere = club.server.create_text_channel("elsewhere")
    await club.begin(until="pick the battlefield")

    assert f"in a battle in <#{club.channel.id}>" in await club.kim.at(elsewhere).slash(
        "riches start"
    )
    await club.sam.at(elsewhere).slash("riches start")
    assert "in a battle" in await club.lou.at(elsewhere).tap("Accept")


async def test_an_import_takes_the_stock_gangs_place_in_an_open_challenge(club):
    await club.kim.slash("looters start")
    await club.kim.paste("Iron Rats", "Vex, Leader", credits=0)
    await club.lou.tap("Accept")

    assert club.gang_names[0] == "Iron Rats"
    assert "Rust Rats" not in await club.kim.slash("gang list")


async def test_server_defaults_apply_unless_the_challenge_says_otherwise(club, manager):
    assert "Manage Server" in await club.kim.slash("settings", edition="2023")
    await manager.slash("settings", edition="2023", house_rules="Looters only")

    challenge = await club.kim.slash("looters start")
    assert "2023 rules · House rule" in challenge
    await club.kim.tap("Withdraw")
    assert "House rule" not in await club.kim.slash("riches start")
    await club.kim.slash("battle abandon")
    assert "2018 rules\n" in await club.kim.slash("looters start", edition="2018", house_rule=False)


async def test_one_lasting_injury_is_a_setting_that_a_challenge_names_and_keeps(club, manager):
    assert "One Lasting Injury a casualty: off" in await club.kim.slash("settings")
    assert "Lasting Injury" not in await club.kim.slash("looters start")
    await club.kim.tap("Withdraw")

    assert "a casualty: on" in await manager.slash("settings", one_lasting_injury=True)
    assert "House rule: one Lasting Injury" in await club.kim.slash("looters start")
    assert "a casualty: off" in await manager.slash("settings", one_lasting_injury=False)
    await club.lou.tap("Accept")

    live = await club.env.bot.referee.look(club.channel.id)
    assert live.log.battle.terms.one_injury


async def test_the_call_to_move_comes_before_the_dice_where_a_lock_screen_shows_it(club):
    await club.begin(until="deploy the defence")

    assert club.kim.panel.content.startswith(f"<@{club.lou.id}>, deploy the defence\n")
    assert "🎲" in club.kim.panel.content

"""What players see of a message: the one that it replies to, and its embeds or the lack of them."""

from tests.faults.battle import Battle, offers, private_reply, until
from tests.faults.process import on_shared_loop

pytestmark = on_shared_loop


def quoted(channel):
    return [message.reply_to for message in channel.messages if message.reply_to]


def hints(messages):
    return [each for each in messages if "link previews" in each.shown(link_previews=False)]


async def private_confirmation(battle):
    more = await private_reply(battle.kim.click(battle.panel, "More…"))
    return await private_reply(battle.kim.click(more, "Stop the battle…"))


async def test_no_message_replies_to_a_panel_that_was_deleted(battle):
    await battle.status()
    untapped = battle.panel
    await battle.status()
    tapped = battle.panel
    await battle.shows(battle.kim.click(tapped))
    await battle.settles_on_one_panel()

    assert untapped.deleted
    assert tapped in quoted(battle.channel)
    assert not any(message.deleted for message in quoted(battle.channel))


async def test_a_public_result_does_not_reply_to_a_private_message(battle):
    await battle.shows(battle.kim.click(await private_confirmation(battle), "End it here"))

    await battle.settles_on_one_panel()
    assert not any(message.private_to for message in quoted(battle.channel))


async def test_a_played_card_does_not_reply_to_the_hand(guild):
    battle = await Battle(guild.add_channel()).challenge()
    kim, channel = battle.kim, battle.channel
    await private_reply(kim.command(channel, "gang edit", tactics="Ambush; Blackout; Cave-in"))
    await battle.play(until=lambda: "choose your tactics cards" in battle.panel.text)
    await battle.shows(kim.click(battle.panel, "Draw at random: The Kims"))
    await battle.play(until=battle.in_action_phase)
    hand = await private_reply(kim.command(channel, "tactics hand"))
    card = offers(hand, "PlayCard")["options"][0]["label"]

    await battle.shows(kim.pick(hand, "Play a card", card))

    assert card in battle.panel.content
    assert hand not in quoted(channel)


async def test_where_the_bot_may_not_post_a_private_tap_is_still_answered(battle):
    battle.channel.bot_permissions.embed_links = False
    tap = battle.kim.click(await private_confirmation(battle), "End it here")

    await battle.shows(tap)
    assert "send" not in [call.route for call in tap.calls]


async def test_a_private_tap_is_answered_when_the_channel_refuses_after_all(standin, battle):
    standin.faults.refuse("send", 50013)
    await battle.shows(battle.kim.click(await private_confirmation(battle), "End it here"))


async def test_a_challenge_names_link_previews_until_it_is_accepted(guild):
    battle = await Battle(guild.add_channel()).challenge()
    assert hints(battle.channel.messages) == [battle.panel]

    await battle.play(until=battle.in_action_phase)
    await until(battle.channel, lambda: not hints(battle.channel.messages))


async def test_practice_and_help_name_link_previews_once(guild):
    battle = Battle(guild.add_channel())
    battle.kim.command(battle.channel, "looters start", opponent=battle.kim)
    await until(battle.channel, lambda: battle.panels)

    assert len(hints(battle.channel.messages)) == 1
    assert hints([await private_reply(battle.lou.command(battle.channel, "help"))])

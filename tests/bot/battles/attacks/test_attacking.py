"""Attacks by command and by taps."""

import pytest

from bot.battles.report_file import Report
from tests.bot.battles.attacks.armed import begin, taps
from tests.bot.club import labels, words
from tests.bot.importing import by_name

GRAZE = {"Hit": [4], "Firepower": [2], "Wound": [1]}


def script(club, dice):
    for purpose, faces in dice.items():
        club.script(purpose, *faces)


async def test_one_command_rolls_a_shot_from_the_hit_to_the_lasting_injury(club):
    await club.begin()
    dice = {"Hit": [5], "Firepower": [4], "Wound": [4, 1], "Save": [3], "Injury": [6]}
    script(club, dice | {"Lasting Injury": [5, 2]})

    answer = await club.kim.slash(
        "attack", attacker="Axle", target="Pox", weapon="autogun", cover="partial"
    )

    assert len(answer.messages) == 1
    assert answer.messages[0].content.split("\n")[:6] == [
        "🎯 **Axle shoots Pox**: Autogun, short range, partial cover",
        "🎲 Axle: Hit [5] +1 range −1 cover, needs 3+ · Firepower [2] → **2 hits**",
        "🎲 Pox: Wound [4] [1], needs 4+ · Save [3], needs 6+ · Injury [6] → **Out of Action**",
        "💀 Pox: **Out of Action**",
        "🎯 Axle is credited with Pox",
        "🎲 Lasting Injury, Pox: [5] [2] = 52 → **Eye Injury (Recovery, BS worse by 1)**",
    ]
    await club.finish()
    assert by_name(await club.kim.gang(), "xp")["Axle"] == 2
    assert by_name(await club.lou.gang(), "ballistic_skill")["Pox"] == 5


async def test_a_shot_is_five_taps_and_the_same_again_is_one(club):
    await club.begin()
    script(club, GRAZE)
    club.taps, before = 0, len(club.channel.history())

    await taps(club.kim, "Attack", "Dent", "Pox", "Lasgun", "Long, full")
    club.dice.queued.clear()
    again = await club.kim.tap("Again")

    assert (club.taps, len(club.channel.history()) - before) == (6, 2)
    assert "Dent shoots Pox**: Lasgun, long range, full cover" in again


async def test_the_longest_way_to_a_shot_is_eight_taps(club):
    await begin(club)
    club.taps = 0

    form = await taps(club.kim, "Attack", "Soot", "Eel", "Autogun", "Aim", "Engaged", "Short")
    answer = await form.submit(**{"101": "5+"})

    assert club.taps == 8
    assert "+1 range +1 aim −1 Engaged" in answer


async def test_a_charge_has_two_weapons_and_the_reaction_is_two_taps(club):
    await club.begin()
    club.script("Hit", 1, 1, 1, 1, 1)
    charge = await taps(club.kim, "Attack", "Axle", "Pox", "Knife", "Charge")
    reaction = await taps(club.lou, "Hit back", "Hit back")

    assert "Hit (Knife) [1] [1] [1], needs 3+" in charge
    assert "Hit (Stub gun) [1], needs 3+" in charge
    assert "Pox hits back at Axle**: Unarmed" in reaction
    assert not {"🗡️ Hit back", "🔁 Again"} & set(labels(club.kim.panel))


async def test_a_private_button_that_is_tapped_twice_rolls_once(club):
    await club.begin()
    aiming = await (await club.kim.slash("attack", attacker="Dent", target="Murk")).tap("Lasgun")
    script(club, GRAZE)
    await aiming.tap("Short")

    assert "rolled already" in await aiming.tap("Short")


async def test_nerve_tests_are_offered_for_the_friends_of_the_fallen(club):
    await club.begin()
    club.script("Save", 1)
    club.script("Injury", 3)
    await club.kim.slash("attack", attacker="Dent", target="Pox", weapon="Lasgun")
    club.script("Nerve test", 3, 3, 2, 3)

    answer = await (await club.lou.tap("Nerve")).submit(fighters=["Quag", "Ooze"], friends=["1"])

    assert "Quag: [2] [3] + 1 for friends = 6, needs 7+ → **Broken**" in answer
    assert "Ooze: [3] [3] + 1 for friends = 7, needs 6+ → **holds**" in answer


async def test_players_with_their_own_dice_are_offered_none_of_it(club):
    await club.begin()
    await club.kim.record("Down", "Pox")
    assert not {"😱 Nerve…", "🔁 Again"} & set(labels(club.kim.panel))


async def test_a_doubtful_result_names_the_doubt_and_waits_for_apply(club):
    await begin(club)
    script(club, {"Firepower": [4], "Save": [1, 1], "Injury": [6]})
    form = await club.kim.slash("attack", attacker="Ash", target="Brine", weapon="Autogun")
    assert "Mesh armour" in repr(form)

    held = await form.submit(**{"100": "5+"})

    assert "Brine: **Out of Action**" in words(club.kim.panel)
    assert "has not applied True Grit" in held
    assert "Lasting Injury" not in club.story
    changed = await club.lou.pick("Change the result", "Brine: Seriously Injured")
    assert "Brine: **Seriously Injured**" in changed


async def test_a_template_names_its_targets_in_one_command(club):
    await begin(club)
    script(club, {"Wound": [1, 1], "Blaze": [4, 3]})

    answer = await club.kim.slash(
        "attack", attacker="Clinker", target="Kelp", weapon="Flamer", others="silt"
    )

    assert "Kelp: **on fire**" in answer
    assert "Silt: **Pinned**" in answer
    assert "Kelp (Pinned, on fire)" in await club.sam.tap("More")
    club.script("Wound", 1)
    assert "Kelp is hit: Strength 3, AP -1" in await (await club.lou.tap("More")).tap("Burns")


async def test_a_blast_that_misses_asks_who_is_under_it(club):
    await begin(club)
    script(club, {"Hit": [1], "Scatter": [3], "Direction": [9], "Distance": [4]})
    missed = await taps(club.kim, "Attack", "Ash", "Kelp", "Frag", "Fire")
    assert "9 o'clock" in missed

    landed = await club.kim.pick("Everyone under it", "Weed", "Coke")

    assert "Weed: **Out of Action**" in landed
    assert "credited with Coke" not in landed


async def test_one_tap_shows_what_is_remembered_and_another_changes_it(club):
    await club.begin()
    script(club, {"Firepower": [1], "Ammo test": [1], "Save": [1]})
    await club.kim.slash("attack", attacker="Bolt", target="Murk", weapon="Autogun")
    await club.restart()

    more = await club.lou.tap("More")

    assert "Murk (1 Wound left, Pinned)" in more
    assert "Bolt (Autogun out of ammo, activated)" in more
    assert "Murk: no longer Pinned" in await more.tap("Murk: 🧍 Stands up")
    assert "Bolt, Autogun: reloaded" in await (await club.kim.tap("More")).tap("Reload")


async def test_none_of_it_outlives_the_battle(club):
    await club.begin()
    script(club, {"Firepower": [1], "Ammo test": [1], "Save": [1]})
    await club.kim.slash("attack", attacker="Bolt", target="Murk", weapon="Autogun")
    await club.finish()
    await club.begin()
    assert "(" not in (await club.lou.tap("More")).messages[0].content


async def test_a_fighters_card_sets_the_rest_and_rolls_a_hit(club):
    await club.begin()

    async def condition():
        card = await (await club.lou.tap("More")).pick("A fighter", "Murk")
        return await card.tap("Wounds, ammo")

    assert "Murk: 1 Wound left" in await (await condition()).tap("1 Wound left")
    assert "out of ammo" in await (await condition()).tap("Stub gun is out")
    form = await (await condition()).tap("A hit")
    assert "Murk: **Out of Action**" in await form.submit(strength="4", ap="-2")


async def test_a_hit_and_injury_dice_have_commands(club):
    await club.begin()
    assert "Axle is credited" in await club.kim.slash(
        "hit", fighter="Pox", strength=3, ap=-1, by="Axle"
    )
    club.script("Injury", 1, 3)
    answer = await club.kim.slash("fighter injury", fighter="Quag", dice=2)
    assert "Flesh Wound and Serious Injury" in answer


@pytest.mark.parametrize("dice", [None])
async def test_attacks_are_undone_by_agreement_and_their_dice_verify(club):
    await club.begin()
    attacker = next(iter(await club.kim.suggestions("attack", "attacker")))
    target = next(iter(await club.kim.suggestions("attack", "target", attacker=attacker)))
    shot = {"attacker": attacker, "target": target, "weapon": "Autogun", "modifier": 3}
    first = await club.kim.slash("attack", **shot)
    rolls = [line for line in first.messages[0].content.split("\n") if line.startswith("🎲")]
    await club.kim.tap("Undo")
    await club.lou.tap("Agree")

    second = await club.kim.slash("attack", **shot)

    assert all(line in second for line in rolls)
    await club.finish()
    report = Report.read(await (await club.sam.slash("battle report")).file("battle.json"))
    assert list(report.faults()) == []


async def test_a_spectator_cannot_attack(club):
    await club.begin()
    for answer in (
        await club.sam.tap("Attack"),
        await club.sam.slash("attack", attacker="Axle", target="Pox", weapon="new 1 2 - - 3 - 1 -"),
    ):
        assert answer.private
        assert "Spectators can look" in answer


async def test_the_sabotage_target_can_be_attacked(club):
    await club.begin("Sabotage")
    script(club, {"Hit": [2], "Hit on the target": [6], "The target's save": [1]})
    answer = await taps(club.kim, "Attack", "Dent", "The target", "Lasgun", "Long")
    assert "+2 target" in answer
    assert "The alarm is raised" in answer

"""A wrong document is refused with its line, the key, the cause and the likely fix.

In each example, ¶ ends a line and ☞ marks the line at fault.
"""

import pytest

from rules.game.checking import check
from rules.refusal import Refusal

ROLES = 'roles = "attacker and defender"¶'
STEP = '[[deployment]]¶name = "fog"¶'
CHOICE = STEP + 'choose = ["Thin", "Thick"]¶'
ROLL = STEP + 'roll = "D6"¶'
PICK = ROLES + STEP + 'who = "defender"¶pick = "own fighter"¶'
TABLE = ROLL + 'table = { 1-3 = "no", 4-6 = "yes" }¶'
REWARD = "[[rewards]]¶credits = 5¶"
ACTIVATION = '[activation]¶name = "Gas"¶button = "Gas"¶'
DEED = '[deeds.bombs]¶label = "Bomb"¶'
EIGHT = f"when = {['round'] * 8}¶"

SHAPE = [
    ('☞sumary = "A"', "sumary", "no such key here. Did you mean summary?"),
    ("[ending]¶☞xyz = 1", "ending.xyz", "Use one of: after_round, when, players_decide"),
    ("[ending]¶☞" + ROLES, "ending.roles", "Move it to the top of the file"),
    ("☞home_turf = true", "home_turf", "Move it under [both], [attacker] or [defender]"),
    ('[[victory]]¶☞name = "A"', "victory.name", "Use one of: winner, when, reason"),
    ('☞summary = "A"¶Summary = "B"', "Summary", "twice, in two spellings"),
    ('[house_rules]¶☞fog = "A"¶FOG = "B"', "house_rules.FOG", "twice, in two spellings"),
    ("☞[[victory]]", "victory.winner", "missing. Add a line that begins winner ="),
    ("☞caskets.worthless = []", "caskets.count", "missing"),
    ('☞"a.b" = 1', "a.b", "no such key"),
    ('summary = """¶[note]¶a = b"""¶☞a = 1', "a", "no such key"),
    ("☞summary = 3", "summary", "one text, in quotes"),
    ('☞summary = " "', "summary", "blank"),
    (f'☞summary = "{"a" * 401}"', "summary", "401 characters, and there is room for 400"),
    ('☞roles = "yes"', "roles", 'must be "attacker and defender" or "none"'),
    ("[[deployment]]¶☞standard = false", "deployment.standard", "must be true."),
    ('[both]¶☞relic = "maybe"', "both.relic", "true or false"),
    ('[ending]¶☞after_round = "six"', "ending.after_round", "whole number"),
    ("[ending]¶☞after_round = nan", "ending.after_round", "whole number"),
    ("[ending]¶☞after_round = 0", "ending.after_round", "at least 1"),
    ("[ending]¶☞after_round = 21", "ending.after_round", "at most 20"),
    ("☞caskets = 3", "caskets", "the heading [caskets]"),
    ("☞[[ending]]", "ending", "the heading [ending]"),
    ("☞[rewards]¶credits = 5", "rewards", "double brackets: [[rewards]]"),
    (STEP + '☞choose = "a"', "deployment.choose", 'choose = ["one", "two"]'),
    (STEP + '☞choose = ["a"]', "deployment.choose", "at least 2"),
    ("☞" + '[[reminders]]¶text = "a"¶' * 5, "reminders", "room for 4"),
    ('☞[deeds."büro"]¶label = "A"', "deeds.büro", "letters from a to z"),
    ('[house_rules]¶☞half_light = "A"', "house_rules.half_light", "so a name cannot"),
]
AMOUNTS = [
    (REWARD + '[[rewards]]¶☞credits = "D20"', "rewards.credits", "no D20. Use D3 or D6"),
    ('[[rewards]]¶☞credits = "6D6"', "rewards.credits", "1 to 5 dice"),
    ("[[rewards]]¶☞credits = 1001", "rewards.credits", "at most 1,000"),
    ("[[rewards]]¶☞credits = 1.5", "rewards.credits", "whole number, or dice"),
    ('[[rewards]]¶☞credits = "1 5"', "rewards.credits", "whole number, or dice"),
    ('[[rewards]]¶☞credits = "-D3+1"', "rewards.credits", "cannot have a +"),
    (STEP + "☞roll = 3", "deployment.roll", "write dice"),
    ("☞" + STEP + 'ask = "1+"', "deployment", "ask can offer 21 numbers"),
    (ROLL + '☞table = { 1+ = "a", 6 = "b" }', "deployment.table", "two rows cover 6"),
    (STEP + '☞ask = "5-1"', "deployment.ask", "a range such as"),
    (ROLL + '☞table = { 1-3 = "a", 3-6 = "b" }', "deployment.table", "two rows cover 3"),
    (ROLL + '☞table = { 1-3 = "a", 5-6 = "b" }', "deployment.table", "no row covers 4"),
    (ROLL + "[deployment.table]¶☞1-6 = 3", "deployment.table.1-6", "in quotes"),
    ("☞" + ROLL + 'table = { 1-5 = "a" }', "deployment", "D6 can roll 6"),
    ('[both]¶☞crew = "ten"', "both.crew", "custom 10, random D3+4"),
    ('[both]¶☞crew = "custom D6x2"', "both.crew", "dice such as D3+4"),
    ('[both]¶☞crew = "custom 0"', "both.crew", "at least one fighter"),
    ('[both]¶☞crew = "custom 3 when first_battle"', "both.crew", "a crew that has no when"),
    (f"[both]¶☞crew = {['custom'] * 7}", "both.crew", "at most 6 crews"),
    ('[both]¶☞tactics = "random D3"', "both.tactics", "as a number"),
    ('[both]¶☞tactics = "custom 21"', "both.tactics", "at most 20 cards"),
    ('[both]¶☞reinforcements = { count = "x" }', "both.reinforcements.count", 'write "round"'),
]
PARTS = [
    ("☞[both]¶crew_sizes = { 1 = 2 }", "both", "needs a crew with dice"),
    ("☞" + ROLL + "ask = 1", "deployment", "split ask and roll into two"),
    ("☞[[deployment]]", "deployment", "needs a text"),
    ('☞[[deployment]]¶roll = "D6"', "deployment", "needs a name"),
    ("☞" + CHOICE + "plus = 1", "deployment", "need dice beside them"),
    ("☞" + STEP + 'ask = "0-21"', "deployment", "21 numbers at most"),
    ("☞" + STEP + 'choose = ["a", "A"]', "deployment", "choices are the same"),
    ("☞[caskets]¶count = 2¶hidden.ammo = 1", "caskets", "add up to the count"),
    ('☞[caskets]¶count = 1¶hidden.ammo = 1¶carry_to = "zone"', "caskets", "leave out carry_to"),
    ("☞" + ACTIVATION, "activation", "either a table or failed_cool_check"),
    (
        "☞" + ACTIVATION + 'failed_cool_check = "a"¶hit = { on = 1, strength = 3 }',
        "activation",
        "a hit needs a table",
    ),
    ("☞[[rewards]]", "rewards", "needs credits, reputation or xp"),
    ("☞[[rewards]]¶xp = 1", "rewards", "xp and fighters go together"),
    ("☞[[rewards]]¶reputation = 1¶from_enemy = true", "rewards", "needs credits to take"),
    ("☞[attacker]", "attacker", "needs roles"),
    (REWARD + '☞to = "defender"', "rewards.to", "needs roles"),
    (ROLL + '☞who = "atacker"', "deployment.who", "Did you mean attacker?"),
    ("[[end_phase]]¶☞standard = true", "end_phase.standard", "belongs in [[deployment]]"),
    (STEP + '☞pick = "enemy fighter"', "deployment.pick", "say which gang picks"),
    (
        '[[battlefield]]¶name = "a"¶who = "each"¶☞pick = "enemy fighter"',
        "battlefield.pick",
        "no crews yet",
    ),
    (STEP + 'roll_off = "a"¶☞who = "each"', "deployment.who", "leave this out"),
    ('[[deployment]]¶☞tiles = "zones"', "deployment.tiles", "seven tiles take 5 caskets"),
    (ROLES + '☞map = "looters"', "map", "4 caskets and the choice escape_route"),
    ("☞" + ROLL + 'title = "bottle TEST"', "deployment", "has a roll called Bottle test"),
    (ROLES + "[both]¶☞sentries = true", "both.sentries", "only [defender]"),
    ("[both]¶☞cards_after_alarm = true", "both.cards_after_alarm", "no alarm unless"),
]
NAMES = [
    ('[[deployment]]¶☞name = "tally"¶ask = 1', "deployment.name", "uses the name tally itself"),
    (
        '[[deployment]]¶☞name = "leaders"¶who = "each"¶pick = "own fighter"',
        "deployment.name",
        "uses the name leaders",
    ),
    ('[[deployment]]¶☞name = "deployment_0"¶ask = 1', "deployment.name", "uses the name"),
    (ROLL + '[[end_phase]]¶☞name = "Fog"¶ask = 1', "end_phase.name", "else in the file is called"),
    (REWARD + '☞per = "gang.standng"', "rewards.per", "Did you mean gang.standing?"),
    (REWARD + '☞per = "xyz"', "rewards.per", "no counter xyz. Use one of the referee's"),
    (REWARD + '☞per = "standng"', "rewards.per", "mean gang.standing?"),
    (REWARD + '☞per = "enemey.out"', "rewards.per", "Did you mean enemy.out?"),
    (REWARD + '☞per = "gang.rond"', "rewards.per", "mean round?"),
    (DEED + REWARD + '☞per = "gang.mines"', "rewards.per", "This file has: bombs."),
    (REWARD + '☞per = "standing"', "rewards.per", "say whose standing"),
    (REWARD + '☞per = "gang.round"', "rewards.per", "write it alone"),
    (REWARD + '☞per = "attacker.out"', "rewards.per", "no attacker without roles"),
    (REWARD + '☞when = "alarm"', "rewards.when", "without sentries"),
    (REWARD + '☞when = "draw and first_battle"', "rewards.when", "List conditions"),
    (REWARD + '☞when = "round > 1 and round < 4"', "rewards.when", "List conditions"),
    (REWARD + '☞when = "round => 1"', "rewards.when", "by one of >= <="),
    (REWARD + '☞when = "round >"', "rewards.when", "incomplete"),
    (REWARD + "☞when = 3", "rewards.when", "a condition in quotes"),
    (CHOICE + REWARD + '☞when = "fog = Thik"', "rewards.when", "never thik. Did you mean thick?"),
    (CHOICE + REWARD + '☞when = "fog = 2"', "rewards.when", "Use one of: thick, thin"),
    (CHOICE + REWARD + '☞when = "fog > Thin"', "rewards.when", "by = or !="),
    ('[[rewards]]¶xp = 1¶☞fighters = "leaders"', "rewards.fighters", "Did you mean leader?"),
    ('[[rewards]]¶xp = 1¶☞fighters = "escaped"', "rewards.fighters", "without an escape"),
    ('☞standing = "{rond}"', "standing", "Did you mean round?"),
    ('☞standing = "{defender}"', "standing", "no defender without roles"),
    ('[[victory]]¶winner = "gang"¶☞reason = "{gang}"', "victory.reason", "Take out {gang}"),
]
NUMBERS = [
    (CHOICE + REWARD + '☞when = "fog"', "rewards.when", 'Test it with when = "fog = Thin"'),
    (CHOICE + REWARD + '☞when = "not fog"', "rewards.when", "a choice, and not a number"),
    (CHOICE + REWARD + '☞when = "round > fog"', "rewards.when", "a choice, and not a number"),
    (CHOICE + REWARD + '☞per = "fog"', "rewards.per", "For a number, use ask"),
    (CHOICE + REWARD + '☞when = "half fog = thin"', "rewards.when", "without half"),
    (CHOICE + '[[end_phase]]¶name = "a"¶roll = "D6"¶☞plus = "fog"', "end_phase.plus", "a choice"),
    (TABLE + REWARD + '☞when = "fog"', "rewards.when", "a result on a table"),
    (TABLE + REWARD + '☞per = "fog"', "rewards.per", "or compare its total"),
    (PICK + REWARD + '☞when = "fog"', "rewards.when", "Use fog_lost or fog_escaped"),
    (PICK + REWARD + '☞when = "fog > 1"', "rewards.when", "a fighter, and not a number"),
    (STEP + 'roll_off = "a"¶' + REWARD + '☞when = "fog"', "rewards.when", "say who won fog"),
]
PICKS = [
    (PICK + '[attacker]¶escape = {}¶[ending]¶☞when = "fog_escaped"', "ending.when", "that fighter"),
    (PICK + '☞[deeds.fog_escaped]¶label = "A"', "deeds.fog_escaped", "already counts"),
    (
        PICK + '[[rewards]]¶to = "attacker"¶xp = 1¶☞fighters = "fog"',
        "rewards.fighters",
        "not the attacker's",
    ),
]
TIMING = [
    ('[ending]¶☞when = "gang.won"', "ending.when", "known only to [[rewards]]"),
    ('[ending]¶after_round = 3¶☞when = "not time_up"', "ending.when", "once the battle is over"),
    (
        '[ending]¶after_round = 1¶☞when = "gang.points = 0"¶[[points]]¶points = 1¶when = "time_up"',
        "ending.when",
        "so they cannot end it",
    ),
    ('[[after_battle]]¶name = "a"¶ask = 1¶[ending]¶☞when = "not a"', "ending.when", "its step"),
    ('[[points]]¶points = 1¶☞per = "enemy.points"', "points.per", "cannot be scored for points"),
    (ROLL + '[both]¶☞crew = ["custom 2 when fog", "custom"]', "both.crew", "until its step"),
    ('[both]¶☞vehicles = "gang.crew"', "both.vehicles", "once the crews are chosen"),
    ('[[deployment]]¶☞text = "{fog}"¶' + ROLL, "deployment.text", "Put that step before this"),
    (ROLL + '☞plus = "fog"', "deployment.plus", "not known until its step"),
]
EARLIEST = [
    ('[[rewards]]¶☞credits = "D8"¶[both]¶crew = "ten"', "rewards.credits", "no D8"),
    ('[[rewards]]¶☞credits = "D4"¶colour = 1¶[endng]', "rewards.credits", "no D4"),
    ('[deeds.bombs]¶☞lable = "Bomb"', "deeds.bombs.lable", "Did you mean label?"),
    ('[ending]¶☞when = "draw"¶' + REWARD + 'to = "attacker"', "ending.when", "draw is known only"),
    (REWARD + '☞per = "abc"¶[ending]¶when = "xyz"', "rewards.per", "no counter abc"),
    (
        '[ending]¶when = "round > 2"¶[[after_battle]]¶☞name = "round"¶ask = 1',
        "after_battle.name",
        "uses the name round",
    ),
]
EXTENT = [
    (f"[ending]¶☞when = {['round or round'] * 5}", "ending.when", "room for 8 conditions"),
    (f'[ending]¶☞when = "{"a" * 241}"', "ending.when", "room for 240 characters"),
    (f'☞standing = "{"{round}" * 7}"', "standing", "at most 6 blanks"),
    (f'☞standing = "{"{gang.names}" * 3}"', "standing", "filled in it could have 405"),
    ((REWARD + EIGHT) * 18 + REWARD + "☞" + EIGHT, "rewards.when", "room for 150 conditions"),
    (
        "[[points]]¶points = 1¶" + (REWARD + 'per = "gang.points"¶') * 20 + REWARD
        + '☞per = "gang.points"',
        "rewards.per",
        "room for 20 mentions of points",
    ),
    (
        '[[rewards]]¶credits = "D6"¶per = 2¶' * 8 + '[[rewards]]¶credits = "D6"¶☞per = 2',
        "rewards.per",
        "room for 8 rolls",
    ),
    ('[[rewards]]¶xp = "D3"¶fighters = "crew"¶☞per = 2', "rewards.per", "Give xp as a number"),
    ("[[points]]¶points = 1¶" + DEED + '☞when = "gang.points"', "deeds.bombs.when", "may do"),
]  # fmt: skip


def document(example):
    return 'name = "Toll Gate"\n' + example.replace("¶", "\n").replace("☞", "")


@pytest.mark.parametrize(
    ("example", "key", "cause"),
    [
        pytest.param(*each, id=each[2])
        for each in (
            *SHAPE,
            *AMOUNTS,
            *PARTS,
            *NAMES,
            *NUMBERS,
            *PICKS,
            *TIMING,
            *EARLIEST,
            *EXTENT,
        )
    ],
)
def test_it_is_refused(example, key, cause):
    line = 2 + example.partition("☞")[0].count("¶")

    with pytest.raises(Refusal) as raised:
        check(document(example))

    assert str(raised.value).startswith(f"Line {line}, {key}: ")
    assert cause in str(raised.value)


@pytest.mark.parametrize(
    "counter", ["fog_rescued", "gang.newcomer", "caskets_claimed", "ammo_unopened", "gang.wounded"]
)
def test_a_name_that_is_no_slip_for_another_gets_no_guess(counter):
    pick = STEP + 'who = "each"¶pick = "random fighter"¶'

    with pytest.raises(Refusal, match="there is no counter") as raised:
        check(document(f'{pick}{REWARD}when = "{counter}"'))

    assert "Did you mean" not in str(raised.value)


@pytest.mark.parametrize(
    "example",
    [
        ROLL + 'text = "It is {fog} inches."',
        ROLL + 'table = { 1-6 = "a" }¶' + REWARD + 'when = ["fog = a", "fog > round"]',
        STEP + 'choose = ["Alarm", "Draw"]¶[ending]¶when = "fog = Draw"',
        STEP + 'choose = ["Yes", "No"]¶' + REWARD + 'when = ["fog", "fog < 2", "fog != no"]',
        '[deeds.cargo_escaped]¶label = "A"',
        '[[end_phase]]¶name = "gas"¶roll = "D6"¶when = "gas < 10"',
        '[[points]]¶points = 1¶per = "enemy.out"¶[ending]¶when = "gang.points >= 5"',
        REWARD + 'reason = "capture"',
    ],
)
def test_what_only_looks_wrong_is_accepted(example):
    assert check(document(example))

import pytest

from rules.gangs import Fighter, Role, Status
from tests.bot.gangs.files.samples import fighters, imported, notes, read, refusal

VEX = Fighter(name="Vex", role=Role.LEADER, cost=245)


@pytest.mark.parametrize(
    "text",
    [
        "Vex, Leader, 245",
        "Vex\tGang Queen\t245",
        "Vex, 245, leader,",
        "Vex - Gang Queen - 245¢",
        "Vex – Gang Queen (Leader) – 245 cr",
        "Vex (Leader) 245 credits",
        "Vex [Gang Queen] (245)",
        "Vex: Leader, cost 245",
        "Vex Leader 245",
        "Vex   Gang Queen   245",
        "Leaders\nVex\n245¢",
        "Leader: Vex, 245",
        "Leader - Vex - 245",
        "- Vex, Leader, 245",
        "• **Vex** - Leader - 245¢",
        "12) Vex; Leader; 245",
        "1\tVex\tLeader\t245",
        "Leader: Vex (Gang Queen) 245",
        "Leader: Vex 245",
        "1.Vex.....Leader.....245",
        "Leaders (1)\nVex - 245",
        "Vex, Leader, 245\nSkills: Overseer\nStash: lasgun",
        "Rats (Escher) - 1000 credits\nVex, Leader, 245",
        "Vex Gang Queen 245",
        "Vex Leader 245¢",
        "Vex (Leader, 245)",
        "Vex (Leader): 245",
        "Vex - Leader, 245",
        "Vex, Leader 245",
        "Vex, Leader, 245\xa0credits",
        "Vex\xa0-\xa0Leader\xa0-\xa0245",
        "Vex\nLeader\n245\u202fcredits",
        "Vex\nLeader\nCredits: 245",
        "Name: Vex\nType: Gang Queen\nCost: 245",
        "Name: Vex, Role: Leader, Cost: 245",
        "Vex, Leader, 245\nTotal spent: 245\nExported on 4 May",
        "Vex\nGang Queen (Leader)\n245¢",
        "Vex\nEscher Gang Queen\n245 credits",
        "Vex 245¢\nGang Queen (Leader)",
        "Fighters:\nVex, Leader, 245\n-----\nTotal: 245",
        "Leader\nVex, 245",
    ],
)
def test_one_fighter_however_typed(text):
    assert fighters(text) == (VEX,)


@pytest.mark.parametrize(
    ("details", "expected"),
    [
        ("245, 5+, 3", {"cool": 5, "toughness": 3}),
        ("245, 5, 3", {"cool": 5, "toughness": 3}),
        ("245, , 4", {"toughness": 4}),
        (", 5, 4", {"cost": 0, "cool": 5, "toughness": 4}),
        ("5+, 4", {"cost": 0, "cool": 5, "toughness": 4}),
        ("245¢, T4, 6 XP, dead", {"toughness": 4, "xp": 6, "status": Status.DEAD}),
        ("245, 4\xa0XP", {"xp": 4}),
        ("245, WS 3+, BS 4+", {"weapon_skill": 3, "ballistic_skill": 4}),
        ("245, Int 8+, Cl: 6+", {"intelligence": 8, "cool": 6}),
    ],
)
def test_numbers_count_by_their_label_or_their_place(details, expected):
    assert fighters(f"Vex, Leader, {details}") == (VEX.model_copy(update=expected),)


def test_names_alone_are_gangers_with_assumed_roles():
    names = [
        "Vex",
        "47",
        "Ghost",
        "Mary (the Red)",
        "Bob the Champion",
        "Ganger 2",
        "T800",
        "Unit T4",
        "Agent 47",
        "Tommy Gun",
        "Jo-Jo",
    ]
    merged = imported("\n".join(names))
    assert merged.gang.fighters == tuple(Fighter(name=name) for name in names)
    assert merged.assumed_roles == set(range(len(names)))


@pytest.mark.parametrize("name", ["47", "Ghost", "Beast", "Total", "Unit 5C", "Mary (2)", "Dead"])
def test_a_name_that_looks_like_something_else(name):
    found = fighters(f"Vex, Leader, 245\n{name}, Juve, 30")
    assert found == (VEX, Fighter(name=name, role=Role.JUVE, cost=30))


def test_headings_give_roles_to_the_lines_below():
    found = fighters("Leader:\nVex\n\nChampions\nMara\nLu, Juve\nJo")
    assert [each.role for each in found] == ["leader", "champion", "juve", "champion"]


def test_a_first_line_that_stands_apart_names_the_gang():
    reading = read("Sump Queens\n\nVex, Leader, 245\nStash: 60\nReputation 4")
    assert (reading.name, reading.credits, reading.reputation) == ("Sump Queens", 60, 4)
    assert len(reading.entries) == 1


def test_words_that_were_not_used_are_listed():
    assert "mesh armour" in notes("Vex, mesh armour, Leader, 245")


@pytest.mark.parametrize(
    "line",
    [
        "Mara, Tam, Orr",
        "Gangers: Mara, Tam",
        "Mara - 1,200¢",
        "Mara - Champion - 1,200¢",
        "Mara, Champion, 1,200",
        "Mara, Champion, 120, 6+, 3, 2",
        "Mara, Champion, 120, 4+, 3+, 6+",
        '5" 3+ 3+ 3 3 2',
        "https://example.com/list/1",
    ],
)
def test_an_unclear_line_is_refused_by_its_number(line):
    assert "Row 3" in refusal(f"Vex, Leader\n\n{line}")


@pytest.mark.parametrize(
    "text",
    [
        "Nails - Bruiser - stub cannon, brute cleaver - 95",
        "Nails - Ganger - 95¢, stub cannon, brute cleaver",
        "Nails, Bruiser, stub cannon (20), brute cleaver (20¢), 95",
        "Nails, stub cannon, Bruiser, brute cleaver, 95",
        "Nails (Bruiser) with stub cannon and brute cleaver 95",
        "Nails (stub cannon, brute cleaver) - Bruiser - 95",
        "Nails | Bruiser | stub cannon + brute cleaver | 95",
        "Nails, Bruiser, 95\n- stub cannon (20)\n- brute cleaver",
        "Nails, Bruiser, 95\nWeapons: stub cannon, brute cleaver",
        "Nails: stub cannon, brute cleaver, 95",
    ],
)
def test_weapons_are_neither_name_nor_role(text):
    (nails,) = fighters(text)
    assert (nails.name, nails.role, nails.cost) == ("Nails", Role.GANGER, 95)
    assert [each.name for each in nails.weapons] == ["stub cannon", "brute cleaver"]


@pytest.mark.parametrize(
    "facts",
    [
        "Stash 120, Rep 5",
        "Stash 120 Rep 5",
        "Rep: 5 | Credits: 120",
        "Stash - 120¢\nReputation = 5",
        "Rating 245, Credits left 120, Rep 5",
        "Credits: 120\nRep: 5",
    ],
)
@pytest.mark.parametrize("layout", ["Rats\n{}\nVex, Leader, 245", "Rats\n\nVex, Leader, 245\n{}"])
def test_the_gangs_own_values_however_typed(layout, facts):
    gang = imported(layout.format(facts)).gang
    assert (gang.name, gang.credits, gang.reputation, gang.fighters) == ("Rats", 120, 5, (VEX,))


def test_credits_are_a_cost_only_where_it_is_the_one_that_is_missing():
    cards = imported("Vex\nLeader\nCredits: 245\n\nLu\nJuve\nCredits: 30").gang
    assert ([each.cost for each in cards.fighters], cards.credits) == ([245, 30], None)
    assert read("Vex, Leader\nLu, Juve\nCredits: 30").credits == 30


def test_a_line_of_endless_values_is_refused_at_once():
    assert "Row 1" in refusal(("Total: " + "1." * 50 + " 1c" * 95 + "\n") * 2_000)

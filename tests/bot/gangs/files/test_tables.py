import csv
import io

import pytest

from rules.gangs import NO_SAVE, Role, Status
from tests.bot.gangs.files.samples import (
    FIGHTERS,
    HEADER,
    ROWS,
    fighters,
    imported,
    notes,
    read,
    refusal,
    workbook,
)

LAYOUTS = {
    "plain": [HEADER, *ROWS],
    "no header": ROWS,
    "title": [["Iron Rats"], [], HEADER, *ROWS],
    "blank rows": [HEADER, [], *ROWS[:2], [""] * 5, *ROWS[2:], []],
    "total": [HEADER, *ROWS, ["Total", "", 1560]],
    "total beside the sum": [HEADER, *ROWS, ["", "Gang rating:", 1560]],
    "bare sum": [HEADER, *ROWS, ["", "", 1560]],
    "reversed columns": [row[::-1] for row in [HEADER, *ROWS]],
    "margin": [["", *row] for row in [HEADER, *ROWS]],
    "synonyms": [["FIGHTER", " category", "Rating (¢)", "Cl", "t"], *ROWS],
    "more synonyms": [["Fighter name", "Type", "Credits", "COOL", "T"], *ROWS],
    "repeated header": [HEADER, *ROWS[:2], HEADER, *ROWS[2:]],
    "other columns": [["#", *HEADER, "Paint"], *([1, *row, "red; gold"] for row in ROWS)],
    "header in capitals": [HEADER, *ROWS[:2], [each.upper() for each in HEADER], *ROWS[2:]],
    "another header": [HEADER, *ROWS[:2], HEADER[::-1], *(row[::-1] for row in ROWS[2:])],
    "total spent": [HEADER, *ROWS, ["Total spent", "", 1560]],
    "a weapon's row": [HEADER, ROWS[0], ["", "Lasgun", 15], *ROWS[1:]],
    "items below": [HEADER, *ROWS, [], ["Item", "Cost"], ["Lasgun", 15]],
    "units": [HEADER, *([name, role, f"{cost:,}¢", *rest] for name, role, cost, *rest in ROWS)],
}


def table(rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue()


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("separator", ",;\t|")
def test_every_layout_gives_the_same_gang(layout, separator):
    assert fighters(table(LAYOUTS[layout], separator).encode()) == FIGHTERS


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_gang_in_a_workbook(layout):
    assert fighters(workbook(Gang=LAYOUTS[layout])) == FIGHTERS


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_excels_encodings_keep_accents(encoding):
    assert fighters(table(LAYOUTS["units"]).encode(encoding)) == FIGHTERS


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1251"])
def test_excels_encodings_keep_cyrillic(encoding):
    text = "Name;Role\r\nБорис Бритва;Leader\r\nКрыса;Juve\r\n"
    assert [each.name for each in fighters(text.encode(encoding))] == ["Борис Бритва", "Крыса"]


@pytest.mark.parametrize(
    "text",
    [
        "sep=;\nName;Cost\nVex;245,00",
        "Name,Cost\rVex,245.0\r",
        "| Name | Cost |\n|---|--:|\n| Vex | 245 credits |",
        "```\nName, Cost\nVex, ¢245\n```",
    ],
)
def test_other_tools_habits(text):
    assert [(each.name, each.cost) for each in fighters(text)] == [("Vex", 245)]
    assert read(text).name is None


def test_the_gangs_own_values_are_read_above_and_below_the_table():
    gang = imported("Sump Queens\nStash: 1,200\n\nName,Cost\nVex,245\nReputation,7").gang
    assert (gang.name, gang.credits, gang.reputation) == ("Sump Queens", 1200, 7)
    assert len(gang.fighters) == 1


def test_a_role_column_outranks_a_type_column_which_fills_its_gaps():
    found = fighters("Name,Type,Role\nVex,Gang Sister,Champion\nLu,Little Sister,")
    assert [each.role for each in found] == [Role.CHAMPION, Role.JUVE]


def test_section_rows_give_the_roles_below_them():
    found = fighters("Name,Cost\nLeader,\nVex,245\nJuves,\nLu,30\nJo,30")
    assert [each.role for each in found] == [Role.LEADER, Role.JUVE, Role.JUVE]


def test_a_fighter_may_be_called_total():
    found = fighters("Name,Role,Cost\nTotal,Juve,30\nTotal Recall,,40\nTotal,,70")
    assert [each.name for each in found] == ["Total", "Total Recall"]


def test_a_fighter_whose_words_are_headings_starts_no_table():
    assert len(fighters("Name,Role\nVex,Leader\nPrice,Ganger\nLu,Juve")) == 3


def test_quotes_in_a_name_are_kept_and_an_open_one_swallows_nobody():
    found = fighters('Name,Cost\n"Knuckles" Jo,50\n"Lu,30\nTam,20')
    assert [each.name for each in found] == ['"Knuckles" Jo', '"Lu', "Tam"]


def test_status_and_placeholders():
    (vex,) = fighters("Name,Status,Cool,XP,Injuries\nVex,In Recovery,-,N/A,none")
    assert (vex.status, vex.cool, vex.xp, vex.injuries) == (Status.RECOVERY, None, 0, ())


def test_a_save_is_a_number_or_none_and_a_blank_is_unknown():
    found = fighters("Name,Save\nVex,5+\nLu,None\nJo,-\nTam,")
    assert [each.save for each in found] == [5, NO_SAVE, None, None]


@pytest.mark.parametrize("cell", ["6+ (5+)", "yes", "no", "0", "120", "for a plasma gun"])
def test_a_save_column_that_holds_anything_else_is_skipped_whole(cell):
    text = f"Name,Role,Save\nVex,Leader,5\nLu,Juve,{cell}"
    saved = imported("Name,Save\nVex,4+").gang

    assert [each.save for each in fighters(text)] == [None, None]
    assert [each.save for each in imported(text, saved).gang.fighters] == [4, None]
    assert f"not plain saves such as 5+ or none: {cell}." in notes(text)


def test_of_two_save_columns_the_first_is_read():
    text = "Name,Save,Save (field)\nVex,6+,5+"
    assert fighters(text)[0].save == 6
    assert "Columns not used: Save (field)." in notes(text)


def test_what_is_skipped_is_said():
    said = notes("Name,Cots\nVex,245\nTotal,245")
    assert "Cots" in said
    assert "Total" in said


def test_the_sheet_with_the_roster_is_found_and_named():
    file = workbook(Gear=[["Name", "Cost"], ["Lasgun", 15]], Crew=[HEADER, *ROWS], Notes=[["x"]])
    assert fighters(file) == FIGHTERS
    assert "Crew" in notes(file)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Name,Cost\nVex,245\n\nLu,lots", ["Row 4", "cost", "lots"]),
        ("Name,Cost\nVex,-5", ["Row 2", "-5"]),
        ("Name,Cost\nVex,12.5", ["Row 2", "12.5"]),
        ("Name,Cost\nVex,120.000", ["Row 2", "120.000"]),
        ("Name,Cost\nVex,1,200", ["Row 2", "more cells"]),
        ("Name,Cool\nVex,45", ["Row 2", "cool", "1 to 20"]),
        ("Name,Status\nVex,asleep", ["Row 2", "asleep", "recovery"]),
        ("Name,Role,Cost\n,Leader,245", ["Row 2", "no name"]),
        ("Name,Cost\n" + "x" * 101 + ",5", ["Row 2", "100 characters"]),
        ("Who,Role,Cost\nVex,Leader,245", ["Row 1", "Name"]),
        ("Name,Cost,cost\nVex,1,2", ["Row 1", "two columns"]),
        ("Name,Gang\nVex,Rats\nLu,Queens", ["Row 3", "Rats", "Queens"]),
        ("Name,Cost\n", ["no fighters"]),
    ],
)
def test_a_refusal_names_the_row_and_the_cause(text, expected):
    said = refusal(text)
    assert [each for each in expected if each not in said] == []


def test_a_guessed_encoding_is_said():
    assert "UTF-8" in notes("Name,Role\nRenée,Leader".encode("cp1252"))
    assert "UTF-8" not in notes("Name,Role\nRenée,Leader".encode())


def test_the_first_accent_may_come_late_in_a_big_file():
    text = "Name,Notes\n" + "".join(f"Rat {n},{'x' * 4000}\n" for n in range(60)) + "Zoë,"
    assert fighters(text.encode())[-1].name == "Zoë"


@pytest.mark.parametrize("heading", ["Name", "Vehicle"])
def test_vehicles_under_a_header_of_their_own(heading):
    reading = read(f"Name,Type,Cost\nVex,Leader,245\n{heading},Type,Cost,HP\nRig,Wolfquad,70,2")
    assert reading.name is None
    assert [each.fighter.role for each in reading.entries] == [Role.LEADER, Role.VEHICLE]


@pytest.mark.parametrize(
    "above",
    [
        "Gang Name,Credits,Reputation\nRats 2,120,5",
        "Name,House,Stash,Rep\nRats 2,Escher,120,5\n",
        "Exported: 2026-01-04 12:00\nRats 2\nStash 120, Rep 5",
        "Source: club\nRats 2\nStash,120\nRep,5",
        "Player: Dave\nGang: Rats 2\nCredits,120,Reputation,5",
    ],
)
def test_what_stands_above_the_table(above):
    gang = imported(f"{above}\nName,Cost\nVex,245").gang
    assert (gang.name, gang.credits, gang.reputation, len(gang.fighters)) == ("Rats 2", 120, 5, 1)


@pytest.mark.parametrize("layout", ["plain", "no header", "more synonyms"])
def test_a_sheet_with_only_a_header_is_passed_over(layout):
    assert fighters(workbook(Template=[HEADER], Gang=LAYOUTS[layout])) == FIGHTERS

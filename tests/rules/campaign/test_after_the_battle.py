import pytest

from rules.campaign import captives, doc, income, succession, trade
from rules.campaign.sequence import Bill, Step, actors, advancing, begin, next_step
from rules.editions import EDITIONS
from rules.gangs import Fighter, Gang
from rules.refusal import Refusal

HURT = Fighter(name="Bolt", status="critical", injuries=("Critical Injury",), strength=3)
LEADER, CHAMPION = Fighter(name="Vex", role="leader"), Fighter(name="Ash", role="champion")


def dice(*faces):
    left = list(faces)
    return lambda sides: left.pop(0)


def gang(*fighters, **accounts):
    return Gang(name="Irons", fighters=fighters, **{"credits": 100} | accounts)


def being(fighter, status):
    return Fighter(**dict(fighter) | {"status": status})


def progress(irons, edition="2023"):
    return begin(irons, edition, "", casual=False)


def treated(edition, *faces):
    bill = Bill(patient="Bolt", price=70)
    after, _ = doc.treat(gang(HURT), bill, EDITIONS[edition], dice(*faces))
    assert after.credits == 30
    return after.fighters[0]


def test_income_rolls_each_source_of_the_line():
    earned = income.roll(income.read_line("D6x10 Settlement;\n2D6x10 Mine Workings"), dice(4, 1, 2))
    assert [(e.source, e.credits) for e in earned] == [("Settlement", 40), ("Mine Workings", 30)]


def test_a_flat_income_pays_its_amount():
    earned = income.roll(income.read_line("10; 20 Stipend; D6x10 Farm"), dice(4))
    assert [(e.source, e.credits) for e in earned] == [("", 10), ("Stipend", 20), ("Farm", 40)]


@pytest.mark.parametrize("line", ["Settlement", "D6x10 Farm, D6x10 Mine", "D1", "D6;" * 13])
def test_an_income_line_that_cannot_be_rolled_whole_is_refused(line):
    with pytest.raises(Refusal):
        income.read_line(line)


@pytest.mark.parametrize(
    "line",
    [
        *("6D6 4+", "6D6 Mine 4+", "6D6 >=4", "D6 10", "2D6 kh1", "D6 /2", "D6 times 10"),
        *("D6x10 Farm +10", "D6x10 Farm (x2)", "D6x10 Farm, 20 Stipend", "10 per fighter"),
    ],
)
def test_no_part_of_an_amount_is_taken_for_the_name_of_a_source(line):
    with pytest.raises(Refusal):
        income.read_line(line)


@pytest.mark.parametrize("name", ["Sector-7", "Level 3 Mine", "13th Sump", "(Farm)", "B Block"])
def test_a_source_may_have_a_number_or_brackets_in_its_name(name):
    (earned,) = income.roll(income.read_line(f"D6x10 {name}"), dice(4))
    assert (earned.source, earned.credits) == (name, 40)


@pytest.mark.parametrize("status", ["dead", "captured", "critical", "recovery", "convalescence"])
def test_an_unfit_champion_has_no_action(status):
    irons = gang(LEADER, being(CHAMPION, status), Fighter(name="Cog"))
    assert actors(irons, progress(irons)) == [LEADER]


def test_convalescence_costs_no_action_in_2018():
    irons = gang(being(CHAMPION, "convalescence"))
    assert actors(irons, progress(irons, "2018"))


def test_the_doc_takes_one_action_and_asks_2d6_times_10():
    irons = gang(LEADER, CHAMPION, HURT)
    after, quoted = doc.quote(irons, progress(irons), HURT, dice(4, 3))
    assert (quoted.price, actors(irons, after), next_step(irons, after)) == (
        70,
        [LEADER],
        Step.BILL,
    )


@pytest.mark.parametrize(("face", "status"), [(1, "dead"), (6, "recovery")])
def test_a_paid_doc_kills_on_a_1_and_cures_on_a_6(face, status):
    after = treated("2018", face)
    assert (after.status, after.injuries) == (status, ())


def test_2018_d6s_of_3_then_5_leave_a_spinal_injury_and_no_critical_one():
    after = treated("2018", 3, 5)
    assert (after.status, after.injuries, after.strength) == ("recovery", ("Spinal Injury",), 2)


def test_2023_rolls_again_on_captured_critical_injury_and_memorable_death():
    after = treated("2023", 2, 5, 5, 6, 1, 6, 6, 4, 4)
    assert (after.status, after.injuries) == ("recovery", ("Eye Injury",))


def test_multiple_injuries_from_the_doc_are_rolled_out():
    assert treated("2023", 5, 5, 4, 2, 4, 4, 2, 2, 4, 5).injuries == ("Eye Injury", "Hand Injury")


def test_a_lesson_learned_from_the_doc_pays_its_xp():
    assert treated("2023", 5, 1, 1, 2).xp == 2


def test_leader_and_champion_at_reputation_12_with_1_and_3_find_rarity_8():
    assert trade.roll(gang(reputation=12), [LEADER, CHAMPION], dice(1, 3)).rarity == 8


def test_a_ganger_with_6_xp_is_due_an_advancement():
    due, short = Fighter(name="Cog", xp=6), Fighter(name="Dent", xp=5)
    assert advancing(gang(due, short, Fighter(name="Ash", role="champion", xp=9))) == [due]


def test_champions_are_offered_first_once_the_leader_is_dead():
    cog = Fighter(name="Cog")
    assert succession.heirs(gang(being(LEADER, "dead"), cog, CHAMPION)) == [CHAMPION, cog]
    assert not succession.heirs(gang(being(LEADER, "captured"), cog, CHAMPION))


@pytest.mark.parametrize(("cost", "price"), [(85, 45), (80, 40), (81, 45)])
def test_a_captive_sells_for_half_their_cost_rounded_up_to_5(cost, price):
    assert captives.sale_price(Fighter(name="Bolt", cost=cost)) == price


def test_a_casual_gang_with_no_injury_is_asked_nothing():
    irons = gang(LEADER)
    assert next_step(irons, begin(irons, "2023", None, casual=True)) is None

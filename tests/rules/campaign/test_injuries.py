import pytest

from rules.campaign.injuries import with_injury, without_injury
from rules.editions import EDITIONS, lasting
from rules.gangs import Fighter
from rules.refusal import Refusal


@pytest.mark.parametrize(
    ("edition", "injuries", "stat", "before", "after"),
    [
        ("2018", ["Eye Injury"] * 2, "ballistic_skill", 5, 6),
        ("2018", ["Hand Injury"], "weapon_skill", 3, 4),
        ("2018", ["Hobbled"] * 2, "movement", 2, 1),
        ("2018", ["Humiliated"] * 3, "leadership", 10, 12),
        ("2023", ["Head Injury"] * 2, "willpower", 9, 10),
        ("2023", ["Partially Deafened"] * 2, "leadership", 7, 8),
    ],
)
def test_injuries_worsen_a_number_as_far_as_its_cap(edition, injuries, stat, before, after):
    assert EDITIONS[edition].stats_after({stat: before}, injuries) == {stat: after}


@pytest.mark.parametrize("name", ["Impressive Scars", "Partially Deafened", "Hobbled"])
@pytest.mark.parametrize("had", [0, 1])
def test_removing_an_injury_undoes_adding_it(name, had):
    edition = EDITIONS["2023"]
    fighter = Fighter(name="Vex", cool=7, leadership=7, movement=5, injuries=[name] * had)
    assert without_injury(with_injury(fighter, name, edition), name, edition) == fighter


def test_only_the_doc_takes_a_critical_injury_off_the_card():
    patient = Fighter(name="Vex", status="critical", injuries=["Critical Injury"])
    with pytest.raises(Refusal, match="see the Doc"):
        without_injury(patient, "Critical Injury", EDITIONS["2018"])


def test_being_captured_or_out_cold_does_not_last():
    assert lasting(["Captured", "Out Cold", "Hobbled"]) == ("Hobbled",)

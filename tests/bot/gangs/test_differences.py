import pytest

from bot.gangs.differences import differences
from rules.gangs import STATS, CardNumbers, Fighter, Gang

VEX = Fighter(name="Vex")
OTHER = Fighter(
    name="VEX",
    role="leader",
    cost=1,
    xp=1,
    status="captured",
    owner="Orr",
    captor="Queens",
    injuries=["Hobbled"],
    skills=["Dodge"],
    gear=["Mesh armour"],
    weapons=[{"name": "Autogun"}],
    **dict.fromkeys(("save", *STATS, *CardNumbers.model_fields), 3),
)


@pytest.mark.parametrize(
    ("old", "new"),
    [(VEX, OTHER), (Gang(name="A"), Gang(name="B", credits=1, reputation=2, tactics=["Ambush"]))],
)
def test_every_field_is_compared(old, new):
    fields = type(old).model_fields.keys() - {"fighters"}
    assert {each.field for each in differences(old, new)} == fields
    assert differences(new, new) == []

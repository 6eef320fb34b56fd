from rules.gangs import STATS, Characteristics, Fighter


def test_each_characteristic_has_a_field():
    assert tuple(Characteristics.model_fields) == STATS


def test_a_fighters_fields_keep_the_order_that_exports_show():
    assert list(Fighter.model_fields) == [
        *("name", "role", "cost", "xp", "status"),
        *("cool", "toughness", "strength", "intelligence", "wounds"),
        *("owner", "captor", "injuries"),
        *("movement", "weapon_skill", "ballistic_skill", "initiative", "attacks"),
        *("leadership", "willpower", "skills", "gear", "weapons", "save"),
    ]

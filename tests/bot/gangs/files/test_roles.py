import pytest

from bot.gangs.files.fighter_types import TYPES
from bot.gangs.files.roles import guess_role
from rules.gangs import Role

KNOWN = {
    Role.LEADER: "Charter Master; Cawdor Word Keeper; Master of Shadows; Cult Alpha; "
    "Palanite Captain; Van Saar Prime; Kha’tragi Chieftain; Outcast Leader; Sump Witch (Leader)",
    Role.CHAMPION: "Drill Master; Hybrid Acolyte Early Gen; deathmaiden; Forge Boss; "
    "Phantom (Psyker); Orrus Spyre Hunter; Subjugator Sergeant; Champion (Specialist)",
    Role.SPECIALIST: "Specialist; Tek Specialist; Specialist Bruiser; Ganger (Specialist)",
    Role.GANGER: "Gang Sister; Redemptionist Brethren; Neophyte Early Gen; Outcast Hive Scum",
    Role.JUVE: "Little Sister; Shadow; Palanite Rookie Patrolman",
    Role.PROSPECT: "Way-Brethren; Forge-Born",
    Role.BRUTE: "Ambot; Goliath 'Zerker; Piscean Spektor; Sump Beast",
    Role.HANGER_ON: "Rogue Doc; Brute Handler; Hanger on; Whisper Merchant",
    Role.HIRED_GUN: "Bounty Hunter; Hive Scum; House Agent; HIRED_GUN",
    Role.BEAST: "Pet; Cephalopod Spektor; Caryatid Prime; Psychic Familiar",
    Role.VEHICLE: "Cargo-8 Ridgehauler; Orlock Outrider Quad; Escher Helion",
}


@pytest.mark.parametrize("role", Role)
def test_known_types(role):
    kinds = [*KNOWN[role].split("; "), role.value]
    assert {kind: guess_role(kind) for kind in kinds} == dict.fromkeys(kinds, (role, True))


def test_no_type_in_the_table_hides_another():
    for types in TYPES.values():
        for role, kinds in types.items():
            for kind in kinds.split(","):
                assert guess_role(kind) == (role, True), kind


@pytest.mark.parametrize("kind", ["", "Sump Wizard", "Rat Queen", "Leader/Champion"])
def test_a_keyword_is_not_enough_to_be_sure(kind):
    assert not guess_role(kind).sure

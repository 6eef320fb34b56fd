"""Everything that differs between the 2018 and 2023 rules."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from rules.gangs import D6_TARGETS, MAX_CHARACTERISTIC, TWO_D6_TARGETS, AnyStat, S, Status

EditionName = Literal["2018", "2023"]
WORST_D6_TARGET = 6


@dataclass(frozen=True)
class Injury:
    name: str
    status: Status = Status.READY
    effect: str = ""
    """What the owner changes on the fighter's card, beyond `status`."""
    changes: Mapping[AnyStat, int] = field(default_factory=dict)
    on_repeat: Mapping[AnyStat, int] | None = None
    """What it changes instead for a fighter who has had it before."""

    def changes_for(self, earlier: Iterable[str]) -> Mapping[AnyStat, int]:
        if self.on_repeat is not None and self.name in earlier:
            return self.on_repeat
        return self.changes


@dataclass(frozen=True)
class Edition:
    name: EditionName
    deck_raises_threshold: bool
    champions_inspire_anyone: bool
    staying_down_wounds: bool
    assist_spares_wound: bool
    second_serious_injury_wounds: bool
    exhausted_cache_is_removed: bool
    last_gang_takes_captive: bool
    convalescents_have_actions: bool
    """A Leader or Champion in Convalescence still has a post-battle action."""
    doc_rolls_d66: bool
    """Otherwise the injury that the Doc leaves is one of 51 to 56, by a D6."""
    worst_target: int
    injury_table: Mapping[int, Injury]
    """Each result under the highest D66 that gives it."""

    def injury_for(self, d66: int) -> Injury:
        return next(injury for top, injury in self.injury_table.items() if d66 <= top)

    @property
    def injuries(self) -> dict[str, Injury]:
        return {injury.name: injury for injury in self.injury_table.values()}

    def stats_after(
        self, stats: Mapping[S, int], injuries: Iterable[str], earlier: Iterable[str] = ()
    ) -> dict[S, int]:
        """Characteristics once these injuries have left their mark."""
        after, suffered = dict(stats), set(earlier)
        for name in injuries:
            changes = self.injuries[name].changes_for(suffered)
            after = {s: self.changed(s, value, changes.get(s, 0)) for s, value in after.items()}
            suffered.add(name)
        return after

    def changed(self, stat: AnyStat, value: int, change: int) -> int:
        """No number falls below 1, and none rises past its cap."""
        if stat in TWO_D6_TARGETS:
            cap = self.worst_target
        else:
            cap = WORST_D6_TARGET if stat in D6_TARGETS else MAX_CHARACTERISTIC
        return value if change > 0 and value >= cap else max(1, value + change)


LESSON_LEARNED = Injury("Lesson Learned", Status.RECOVERY, "+D3 XP")
OUT_COLD = Injury("Out Cold")
MULTIPLE_INJURIES = Injury("Multiple Injuries", effect="D3 more rolls")
CAPTURED = Injury("Captured", Status.CAPTURED)
CRITICAL_INJURY = Injury("Critical Injury", Status.CRITICAL)
MEMORABLE_DEATH = Injury("Memorable Death", Status.DEAD)

NOT_AMONG_MULTIPLE = (OUT_COLD, MULTIPLE_INJURIES, CAPTURED, CRITICAL_INJURY, MEMORABLE_DEATH)
"""What is rolled again when it comes up as one of Multiple Injuries."""
_HUMILIATED = Injury(
    "Humiliated", Status.RECOVERY, "Ld and Cool worse by 1", {"leadership": 1, "cool": 1}
)
_HEAD = Injury(
    "Head Injury", Status.RECOVERY, "Int and Wil worse by 1", {"intelligence": 1, "willpower": 1}
)
_EYE = Injury("Eye Injury", Status.RECOVERY, "BS worse by 1", {"ballistic_skill": 1})
_HAND = Injury("Hand Injury", Status.RECOVERY, "WS worse by 1", {"weapon_skill": 1})
_HOBBLED = Injury("Hobbled", Status.RECOVERY, "-1 Move", {"movement": -1})
_SPINAL = Injury("Spinal Injury", Status.RECOVERY, "-1 Strength", {"strength": -1})
_ENFEEBLED = Injury("Enfeebled", Status.RECOVERY, "-1 Toughness", {"toughness": -1})


def lasting(injuries: Iterable[str]) -> tuple[str, ...]:
    """Those that stay on a fighter's card."""
    return tuple(name for name in injuries if name not in (OUT_COLD.name, CAPTURED.name))


EDITIONS: dict[EditionName, Edition] = {
    "2018": Edition(
        name="2018",
        deck_raises_threshold=False,
        champions_inspire_anyone=False,
        staying_down_wounds=False,
        assist_spares_wound=False,
        second_serious_injury_wounds=False,
        exhausted_cache_is_removed=False,
        last_gang_takes_captive=True,
        convalescents_have_actions=True,
        doc_rolls_d66=False,
        worst_target=12,
        injury_table={
            11: LESSON_LEARNED,
            26: OUT_COLD,
            45: Injury("Grievous Injury", Status.RECOVERY),
            46: _HUMILIATED,
            51: _HEAD,
            52: _EYE,
            53: _HAND,
            54: _HOBBLED,
            55: _SPINAL,
            56: _ENFEEBLED,
            65: CRITICAL_INJURY,
            66: MEMORABLE_DEATH,
        },
    ),
    "2023": Edition(
        name="2023",
        deck_raises_threshold=True,
        champions_inspire_anyone=True,
        staying_down_wounds=True,
        assist_spares_wound=True,
        second_serious_injury_wounds=True,
        exhausted_cache_is_removed=True,
        last_gang_takes_captive=False,
        convalescents_have_actions=False,
        doc_rolls_d66=True,
        worst_target=10,
        injury_table={
            11: replace(LESSON_LEARNED, status=Status.CONVALESCENCE),
            12: Injury(
                "Impressive Scars",
                effect="Cool better by 1, the first time",
                changes={"cool": -1},
                on_repeat={},
            ),
            13: Injury("Horrid Scars", effect="gains Fearsome"),
            14: Injury("Bitter Enmity", effect="Berserker against this gang"),
            26: OUT_COLD,
            36: Injury("Convalescence", Status.CONVALESCENCE),
            41: Injury("Old Battle Wound"),
            42: Injury(
                "Partially Deafened",
                effect="Ld worse by 1 on a repeat",
                on_repeat={"leadership": 1},
            ),
            43: replace(_HUMILIATED, status=Status.CONVALESCENCE),
            44: _EYE,
            45: _HAND,
            46: _HOBBLED,
            51: _SPINAL,
            52: _ENFEEBLED,
            53: _HEAD,
            54: MULTIPLE_INJURIES,
            56: CAPTURED,
            65: CRITICAL_INJURY,
            66: MEMORABLE_DEATH,
        },
    ),
}

"""The form that asks for the characteristics that an attack lacks, and reading its boxes."""

import re
from collections.abc import Iterator, Sequence

from bot.battles.attack_requests import WithNumbers
from bot.battles.display.view import View
from bot.chat.amounts import as_number, read_save
from bot.chat.message import Form, Text
from bot.chat.text import shorten
from bot.gangs.numbers import number_text, stat_name
from rules.attacks.numbers import Given, Need
from rules.engine.state import seat_of
from rules.gangs import D6_TARGETS, MAX_CHARACTERISTIC, BattleStat
from rules.kit.armour import usual_save
from rules.refusal import Refusal

MOST_BOXES = 5
_EXAMPLES: dict[BattleStat, int] = {
    "weapon_skill": 4,
    "ballistic_skill": 4,
    "attacks": 1,
    "save": 5,
}


def _by_fighter(missing: Sequence[Need]) -> dict[int, list[BattleStat]]:
    stats: dict[int, list[BattleStat]] = {}
    for fighter, stat in missing:
        stats.setdefault(fighter, []).append(stat)
    return stats


def _example(view: View, fighter: int, stats: Sequence[BattleStat]) -> str:
    likely = _EXAMPLES | view.battle.fighters[fighter].assumed
    example = " ".join(number_text(stat, likely[stat]) for stat in stats)
    return f"Such as {example}" + (", or none for no armour" if "save" in stats else "")


def _box(view: View, fighter: int, stats: Sequence[BattleStat]) -> Text:
    """If only the save is missing, the box names the armour and holds its usual one."""
    kit, asked, usual = view.names.kit(fighter), ", ".join(map(stat_name, stats)), None
    if stats == ["save"] and kit.armour:
        asked, usual = f"Save in {shorten(', '.join(kit.armour), 22)}", usual_save(kit.gear)
    name = shorten(view.names.plain_fighter(fighter), max(6, 43 - len(asked)))
    default = number_text("save", usual) if usual else ""
    hint = _example(view, fighter, stats)
    return Text(f"{name}: {asked}", str(fighter), default, hint, required=True)


def numbers_form(view: View, missing: Sequence[Need], request: WithNumbers) -> Form:
    boxes = [_box(view, fighter, stats) for fighter, stats in _by_fighter(missing).items()]
    if len(boxes) > MOST_BOXES:
        raise Refusal(
            "The numbers of more than {most} of those fighters are not known yet. Name fewer, and "
            "use /hit for the rest.",
            most=MOST_BOXES,
        )
    fields = request.model_dump(exclude_defaults=True, exclude={"numbers"})
    return Form("The referee asks this once", boxes, type(request), fields)


def read_numbers(view: View, missing: Sequence[Need], request: WithNumbers) -> Iterator[Given]:
    """A gang keeps its save whoever gives it, and its other numbers if its own player does."""
    for fighter, stats in _by_fighter(missing).items():
        words = re.findall(r"[^\s,;/]+", request.numbers.get(fighter, "").replace(" +", "+"))
        values = list(map(_read, stats, words))
        if len(words) != len(stats) or None in values:
            raise Refusal(
                "For {fighter}, give {stats}. {example}.",
                fighter=fighter,
                stats=", then ".join(map(stat_name, stats)),
                example=_example(view, fighter, stats),
            )
        is_own = seat_of(fighter) in view.reader.speaks_for
        for stat, value in zip(stats, filter(None, values), strict=True):
            yield Given(fighter, stat, value, lasting=is_own or stat == "save")


def _read(stat: BattleStat, word: str) -> int | None:
    if stat == "save":
        return read_save(word)
    value = as_number(word) or 0
    return value if 1 <= value <= (6 if stat in D6_TARGETS else MAX_CHARACTERISTIC) else None

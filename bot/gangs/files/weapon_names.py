"""Weapons and gear, known by the last word of their names. The words are model-labelled."""

import re

from bot.gangs.files.roles import guess_role

_WEAPONS = (
    "gun|pistol|rifle|carbine|cannon|bolter|stubber|flamer|melta|launcher|thrower|grenade|laser"
    "|long.las|webber|needler|blunderbuss|crossbow|revolver|weapon|knife|knive|dagger|sword|blade"
    "|axe|cleaver|glaive|hammer|maul|club|flail|whip|claw|fist|pick|spear|lance|polearm|stave"
    "|staff|baton|saw|drill|cutter|knuckle|spud.jacker|renderizer|bomb"
    "|eviscerator|exterminator|blasting charge|demo charge"
)
_MAKES = re.compile(
    r"las|auto|stub|bolt|plasma|melta|shot|heavy|chain|power|fighting|frag|krak|mesh|flak",
    re.IGNORECASE,
)
_GEAR = "armou?r|carapace|undersuit|respirator|goggle|shield|sight|ammo|round|stimm.slug stash"


def _ends_with(words: str, text: str) -> bool:
    named = re.search(rf"(?:{words})s?(?: ?[x×] ?\d)?$", text, re.IGNORECASE)
    return bool(named) and "the" not in text.lower().split() and not guess_role(text).sure


def is_weapon(text: str) -> bool:
    """True of `stub gun` and `brute cleaver`, but not of `Hired Gun` or `Mack the Knife`."""
    return _ends_with(_WEAPONS, text)


def mentions_weapon(item: str) -> bool:
    """For an item that is known to be equipment, such as `Shotgun - Solid/Scatter`."""
    return re.search(rf"(?:{_WEAPONS})s?\b", item, re.IGNORECASE) is not None


def is_equipment(text: str) -> bool:
    return _ends_with(f"{_WEAPONS}|{_GEAR}", text)


def is_only_equipment(text: str) -> bool:
    """Equipment that is nobody's name, as `Hammer` or `Sally Blade` could be."""
    return is_equipment(text) and (not text.istitle() or _MAKES.match(text) is not None)

"""The rolls and draws that any battle can have."""

from collections.abc import Collection

from rules.engine.purposes import Purpose, draw
from rules.gangs import MAX_FIGHTERS

SEVERAL = range(1, MAX_FIGHTERS + 1)

PRIORITY = Purpose("Priority", "Priority", dice=(2,))
BOTTLE_TEST = Purpose("Bottle test", "Bottle test", "seat", dice=(1, 2))
COOL_CHECK = Purpose("Cool check", "Cool check", "fighter", dice=(2,))
NERVE_TEST = Purpose("Nerve test", "Nerve test", "fighter", dice=(2,))
RALLY_TEST = Purpose("Rally test", "Rally test", "fighter", dice=(2,))
RECOVERY = Purpose("Recovery", "Recovery", "fighter", dice=(1, 2))
BYPASS = Purpose("Bypass", "Bypass", "fighter", dice=(2,))
SMASH = Purpose("Smash", "Smash", "fighter")
CONTENTS = Purpose("Contents", "Contents", "casket", once=True)
CREDITS_FOUND = Purpose("Credits found", "Credits found", "casket", once=True)
LASTING_INJURY = Purpose(
    "Lasting Injury", "Lasting Injury", "fighter", dice=(2,), tens_and_units=True, once=True
)
MORE_INJURIES = Purpose("Multiple Injuries", "Multiple Injuries", "fighter", sides=3, once=True)
LESSON = Purpose("Lesson Learned", "Lesson Learned", "fighter", SEVERAL, sides=3, once=True)
SUCCUMBING = Purpose("Succumbing", "Succumbing", "fighter", once=True)
CAPTURE = Purpose("Capture", "Capture", "seat", dice=(2,), once=True)
ESCAPE = Purpose("Escape from capture", "Escape from capture", "fighter", once=True)
CAPTIVE = draw("Captive", "Captive")
RANDOM_CARDS = draw("Tactics cards", "Tactics cards")
CUSTOM_CARDS = draw("Custom tactics cards", "Custom tactics cards")

MANY = range(2000)
"""More dice than any attack can come to. With none, a roll says why it is not made."""


def of_attack(key: str, dice: Collection[int] = (1,), sides: int = 6) -> Purpose:
    return Purpose(key, key, "fighter", dice, sides, of_attack=True)


SCATTERSHOT = of_attack("Scattershot", MANY)
WOUND = of_attack("Wound", MANY)
SAVE = of_attack("Save", MANY)
INJURY = of_attack("Injury", MANY)
PULVERISE = of_attack("Pulverise")
RAD_PHAGE = of_attack("Rad-phage")
BLAZE = of_attack("Blaze")

SHARED = (
    PRIORITY, BOTTLE_TEST, COOL_CHECK, NERVE_TEST, RALLY_TEST, RECOVERY, BYPASS, SMASH, CONTENTS,
    CREDITS_FOUND, LASTING_INJURY, MORE_INJURIES, LESSON, SUCCUMBING, CAPTURE, ESCAPE, CAPTIVE,
    RANDOM_CARDS, CUSTOM_CARDS, SCATTERSHOT, WOUND, SAVE, INJURY, PULVERISE, RAD_PHAGE, BLAZE,
)  # fmt: skip

"""A weapon's profile, in one line."""

from bot.chat.text import escape, listed
from rules.weapons import NONE, Profile


def profile_text(profile: Profile) -> str:
    """A column that holds only dashes is left out."""
    columns = {
        "Rng": (profile.short, profile.long),
        "Acc": (profile.accuracy_short, profile.accuracy_long),
        "Str": (profile.strength,),
        "AP": (profile.ap,),
        "D": (profile.damage,),
        "Am": (profile.ammo,),
    }
    parts = [
        escape(f"{heading} {'/'.join(values)}")
        for heading, values in columns.items()
        if set(values) != {NONE}
    ]
    return " · ".join(filter(None, (*parts, listed([*map(escape, profile.traits)]))))

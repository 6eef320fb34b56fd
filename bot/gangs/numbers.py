"""A fighter's characteristics, as a card prints them."""

from rules.gangs import D6_TARGETS, NO_SAVE, TWO_D6_TARGETS, AnyStat, Fighter

_ROWS: tuple[dict[AnyStat, str], ...] = (
    {"movement": "M", "weapon_skill": "WS", "ballistic_skill": "BS"},
    {"strength": "S", "toughness": "T", "wounds": "W", "initiative": "I", "attacks": "A"},
    {"leadership": "Ld", "cool": "Cl", "willpower": "Wil", "intelligence": "Int"},
)
SHORT_NAMES: dict[str, str] = {stat: short for row in _ROWS for stat, short in row.items()}


def stat_name(stat: str) -> str:
    return SHORT_NAMES[stat] if stat.endswith("_skill") else stat.capitalize()


def number_text(stat: str, value: object) -> str:
    if value is None:
        return "–"
    if stat == "save":
        return f"{value}+" if isinstance(value, int) and value < NO_SAVE else "none"
    if stat == "movement":
        return f'{value}"'
    return f"{value}+" if stat in (*D6_TARGETS, *TWO_D6_TARGETS) else str(value)


def number_lines(fighter: Fighter) -> list[str]:
    """All twelve, in rows that fit a phone, and the armour save if a player has given it."""
    lines = [
        " · ".join(f"{row[stat]} **{number_text(stat, getattr(fighter, stat))}**" for stat in row)
        for row in _ROWS
    ]
    if fighter.save:
        lines.append(f"Save **{number_text('save', fighter.save)}**")
    return lines

"""The words that people put above a column, or before a value."""

import re
from collections.abc import Sequence
from functools import lru_cache

from rules.names import MAX_NAME

# Where a table has two words for one field, such as Cost and Credits, the earlier one here wins.
_SYNONYMS = {
    "name": "name, fighter name, ganger name, model name, character name, fighter, fighters, "
    "model, character, member, ganger, nom, nombre, nome, имя",
    "role": "role, fighter role, category, fighter category, rank, position, class, "
    "rolle, rôle, rol, роль",
    "type": "type, fighter type, ganger type, typ, tipo, тип",
    "cost": "total cost, cost, fighter cost, rating, value, total value, credits, credit, creds, "
    "cr, points, pts, price, total, kosten, coût, coste, стоимость, цена",
    "xp": "xp, exp, experience, current xp, опыт",
    "status": "status, state, condition, статус",
    "cool": "cool, cl",
    "toughness": "toughness, t, tough",
    "strength": "strength, s, str",
    "intelligence": "intelligence, int",
    "wounds": "wounds, w",
    "movement": "movement, m",
    "weapon_skill": "weapon skill, ws",
    "ballistic_skill": "ballistic skill, bs",
    "initiative": "initiative, i",
    "attacks": "attacks, a",
    "leadership": "leadership, ld",
    "willpower": "willpower, wil",
    "skills": "skills",
    "gear": "gear, wargear",
    "weapons": "weapons",
    "save": "armour save, armor save, save",
    "owner": "owner",
    "captor": "captor, captured by",
    "injuries": "injuries, lasting injuries, injury",
    "gang": "gang name, gang",
    "credits": "stash, gang credits, stash credits",
    "reputation": "reputation, rep",
    "tactics": "tactics, tactics cards, tactics deck",
}


def key(heading: str) -> str:
    """A heading without its case, punctuation or unit: `Cost (¢):` is `cost`."""
    return _key(heading[:MAX_NAME])


@lru_cache(maxsize=1024)  # each fighter of a JSON file repeats the same ones
def _key(heading: str) -> str:
    return re.sub(r"\(.*\)|[\W_]", "", heading.casefold())


_WORDS = {key(word): field for field, words in _SYNONYMS.items() for word in words.split(",")}


def field_of(heading: str) -> str | None:
    return _WORDS.get(key(heading))


def find_columns(headings: Sequence[str]) -> dict[str, int]:
    """Which column holds each field."""
    places: dict[str, int] = {}
    for at, heading in enumerate(headings):
        if heading:
            places.setdefault(key(heading), at)
    # Backwards, so that a field's earlier word overwrites its later ones.
    return {field: places[word] for word, field in reversed(_WORDS.items()) if word in places}

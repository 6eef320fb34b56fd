"""Whether text is a roster at all. The lists of words are model-labelled."""

import re
from collections.abc import Sequence

from bot.chat.amounts import as_number
from bot.gangs.files.limits import clip
from bot.gangs.files.lists.details import has_role, is_word, labelled
from bot.gangs.files.weapon_names import is_equipment, is_only_equipment
from rules.refusal import Refusal

_LONGEST_NAME = 7  # words
_PARTICLES = re.compile(r"the|of|o|in|and|v[ao]n|de[lr]?|d[aiou]|l[ae]|[ae]l|zu|bin|ibn")
_SPEECH = re.compile(r"\b(?:I|[Ww]e|[Yy]ou|it|my|is|are|was|has|have|can|will|to|at|for)\b(?!-)")
_NEVER = re.compile(r"https?://|\d:\d\d|\d{4}-\d\d-\d\d|\bWS\s+BS\b|^\d\" ")
_HEADING = re.compile(r"(?:round|turn|game|chapter|page|step) \d+\b", re.IGNORECASE)
_CODE = re.compile(r"[={}<>\\©]|\w\(|: |\w\?$|^\d+ ?(?:x|k?g|m?l)? [a-z]")
_EVERYDAY = re.compile(
    r"(?:home|about|contact|menu|search|(?:log|sign) ?(?:in|out|up)|register|setting|help|faq|blog"
    r"|news|shop|cart|account|profile|privacy|terms|cookie|toggle|dashboard|download|forum|gang"
    r"|campaign|rule|hi|hey|hello|thanks|ok|okay|yes|yeah|lol|sure|sorry|good|nice"
    r"|milk|egg|bread|butter|cheese|apple|banana|coffee|tea|rice|pasta|flour|sugar|chicken|onion"
    r"|potatoe|tomatoe|carrot|beer|soap|toilet|paint|glue|primer|dice|import|return)s?\b",
    re.IGNORECASE,
)


def is_stray(parts: Sequence[str]) -> bool:
    """Whether a typed line can be no fighter. With a role and a number, nearly any name will do."""
    name, *details = parts
    if _NEVER.search(name):
        return True
    if has_role(details):
        return _is_sentence(name) and all(map(is_word, details))
    return _is_sentence(name) or bool(_CODE.search(name) or _HEADING.match(name))


def require_roster(fighters: Sequence[Sequence[str]]) -> None:
    """Refuse if the doubtful lines are over a third of all, and outnumber the convincing ones."""
    convincing = list(map(_is_convincing, fighters))
    doubtful = [
        parts
        for parts, is_convincing in zip(fighters, convincing, strict=True)
        if not is_convincing and _is_doubtful(parts, len(fighters))
    ]
    if len(doubtful) > max(sum(convincing), len(fighters) / 3):
        raise no_roster(", ".join(filter(None, doubtful[0])))


def _is_convincing(parts: Sequence[str]) -> bool:
    name, *details = parts
    if is_stray(parts):
        return False
    if has_role(details):
        return not (any(map(_is_remark, details)) and all(map(is_word, details)))
    fields = {found[0] for part in details if (found := labelled(part))} - {"status", "cost"}
    return not is_equipment(name) and (bool(fields) or any(map(is_equipment, details)))


def _is_doubtful(parts: Sequence[str], among: int) -> bool:
    name, *details = parts
    if is_stray(parts) or is_only_equipment(name) or _EVERYDAY.match(name):
        return True
    if any(_is_remark(part) or _NEVER.search(part) or _is_price(part) for part in details):
        return True
    # One or two like `Alice, Manager` may be fighters of a type that we do not know.
    return among > 2 and "".join(details).isalpha() and all(map(is_word, details))


def _is_remark(part: str) -> bool:
    """Whether a detail goes on from the name as a sentence does: `Vex (Leader) shot Mara`."""
    is_known = not is_word(part) or is_equipment(part) or has_role([part])
    return not is_known and _is_sentence(f"Vex {part}" if part[0].islower() else part)


def _is_price(part: str) -> bool:
    """Real money or a quantity. A fighter's cost is a multiple of five."""
    return bool(re.search("[$£€]", part) or (part.isdecimal() and (as_number(part) or 0) % 5))


def _is_sentence(text: str) -> bool:
    words = text.split()
    plain = [w for w in words[1:] if w[0].islower() and not _PARTICLES.fullmatch(w)]
    if not plain or (is_equipment(text) and len(words) < 4):
        return len(words) > _LONGEST_NAME
    is_cased = not text[1:].islower()  # `Vex shot Mara`, unlike `Big bad bob`
    return is_cased or len(words) > 3 or text[-1] in ".!?" or _SPEECH.search(text) is not None


def no_roster(example: str) -> Refusal:
    return Refusal(
        "This does not look like a gang's roster: “{example}” does not read as a fighter. "
        "Send only the fighters, each with a role, like `Vex, Leader, 245`.",
        example=clip(example),
    )

"""The lines above a card's characteristics: name, type, cost, status, owner and captor."""

import re
from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import NamedTuple

from bot.gangs.files.cards import views
from bot.gangs.files.limits import clip
from bot.gangs.files.roles import guess_role
from rules.campaign.captives import SOLD_STATUS
from rules.gangs import Role, Status

_LONGEST = 12  # lines
_COST = re.compile(r"(?:Rating: )?(-?\d[\d,]*|\*)(?:¢| credits)?", re.IGNORECASE)
_KIND = re.compile(r"(?P<type>.+)(?: \((?=.*\)$)| [•·] )(?P<role>[^\d()]+)\)?")
_TIE = re.compile(r"(?:Owned by:? (?P<owner>.+)|Captured by:? (?P<captor>.+))")
_BADGES: dict[str, str] = {
    **{each.value: each for each in Status if each is not Status.READY},
    "sold to guilders": SOLD_STATUS,
    "in repair": Status.RECOVERY,
}


class Head(NamedTuple):
    start: int
    """The place of the name."""
    values: dict[str, object]
    view: views.View

    @property
    def name(self) -> str:
        """Short enough to quote."""
        return clip(str(self.values["name"]))


def join_costs(text: str) -> str:
    """Munda Manager puts the unit on a line of its own, which leaves a cost like the name 47."""
    # Above a roster's rating, the same two lines are a fighter's number and name.
    return re.sub(r"^(-?\d+|\*)\nCredits$(?!\nRating: \d)", r"\1 credits", text, flags=re.MULTILINE)


def is_cost(line: str) -> bool:
    return _COST.fullmatch(line.strip()) is not None and not line.strip().isdecimal()


def is_kind(line: str) -> bool:
    """Whether the line is a type with a role that we know, as in `Gunner (Ganger)`."""
    found = _KIND.fullmatch(line)
    return found is not None and guess_role(found["role"]).sure


def stray_head(lines: Sequence[str]) -> str | None:
    """A type beside a cost, which among lines with no header is what is left of a broken card."""
    pairs = (pair for pair in pairwise(lines) if any(map(is_cost, pair)))
    return next((line for pair in pairs for line in pair if is_kind(line)), None)


def read_kind(line: str) -> dict[str, object]:
    found = _KIND.fullmatch(line)
    return dict(found.groupdict()) if found else {"type": line}


def read_head(lines: Sequence[str], names: Collection[object]) -> Head | None:
    """The head with which the lines end. `names` are the fighters above, who may own this one."""
    upwards = [at for at in reversed(range(len(lines))[-_LONGEST:]) if not _TIE.match(lines[at])]
    cost = next((at for at in upwards if is_cost(lines[at])), None)
    near = [at for at in upwards if cost is None or at >= cost - 2]
    kinds = [at for at in near if _KIND.fullmatch(lines[at])]
    kinds += [at for at in near if guess_role(lines[at]).sure]
    # A pet's owner may have brackets in their name.
    kind = next((at for at in kinds if lines[at].strip() not in names or is_kind(lines[at])), None)
    if kind is None:
        return None
    values = read_kind(lines[kind])
    is_beast = guess_role(lines[kind]).role is Role.BEAST
    start = min(kind, kind if cost is None else cost) - 1
    while start > 0 and (_status(lines[start]) or _is_owner(lines[start], lines[kind], names)):
        start -= 1
    if start < 0:
        return None
    for line in lines[start + 1 :]:
        if tie := _TIE.fullmatch(line.strip()):
            values |= {field: name for field, name in tie.groupdict().items() if name}
        elif status := _status(line):
            values["status"] = status
        elif is_beast and _is_owner(line, lines[kind], names):
            values.setdefault("owner", line.strip())
    if "captor" in values:
        values["status"] = Status.CAPTURED
    if cost is not None:
        # A pet's price is on its owner.
        values["cost"] = re.sub(r"^-.*|\*", "0", _COST.findall(lines[cost])[0])
    view = views.TYPED if cost is None else _view(lines[cost], lines[kind], cost < kind)
    return Head(start, values | {"name": lines[start].strip()}, view)


def _status(line: str) -> str | None:
    return _BADGES.get(line.strip().lower())


def _is_owner(line: str, kind: str, names: Collection[object]) -> bool:
    """Gyrinx names a pet's owner or a vehicle's crew after an icon, which is copied as a space."""
    is_owned = guess_role(kind).role in (Role.BEAST, Role.VEHICLE)
    return is_owned and (line.startswith(" ") or line in names)


def _view(cost: str, kind: str, cost_first: bool) -> views.View:
    if cost.startswith("Rating"):
        return views.MUNDA_ROSTER
    if not _KIND.fullmatch(kind):
        return views.TYPED
    if not cost.endswith("¢"):
        return views.MUNDA_CARDS
    if " · " in kind:
        return views.GYRINX_CLASSIC
    return views.GYRINX_PAGE if cost_first else views.GYRINX_PRINT

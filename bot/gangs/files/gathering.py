"""A reading in the making. Every format hands its values to this, to be checked in one way."""

from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from bot.chat.amounts import as_number
from bot.gangs.files import cells
from bot.gangs.files.limits import MAX_LINE, clip, note
from bot.gangs.files.reading import FighterLine, Reading
from bot.gangs.files.roles import guess_role
from rules.campaign.captives import SOLD_STATUS, sold
from rules.gangs import (
    CARD_STATS,
    MAX_AMOUNT,
    MAX_CARDS,
    MAX_FIGHTERS,
    MAX_LISTED,
    NO_SAVE,
    STATS,
    Fighter,
    Gang,
    Status,
)
from rules.names import MAX_NAME
from rules.refusal import Refusal

CHARACTERISTICS = (*STATS, *CARD_STATS)
INCHES = '"”″'
_EQUIPMENT = ("skills", "gear", "weapons")
_AMOUNTS = ("cost", "xp", "credits", "reputation")
_ADVICE: dict[str, str] = {
    **dict.fromkeys(_AMOUNTS, f"Write a whole number from 0 to {MAX_AMOUNT:,}."),
    **dict.fromkeys(CHARACTERISTICS, "Write a number from 1 to 20, such as 7+, or leave it blank."),
    **dict.fromkeys(
        _EQUIPMENT,
        f"List at most {MAX_LISTED}, of up to {MAX_NAME} characters each and "
        f"{2 * MAX_LINE:,} in all.",
    ),
    "status": f"Write one of: {', '.join(Status)}, {SOLD_STATUS}.",
}
_NAME_ADVICE = f"A name needs 1 to {MAX_NAME} characters."
_FIGHTER_FIELDS = frozenset(Fighter.model_fields)
_NO_SAVES = "The Save column was not used, because these are not plain saves such as 5+ or none"


class Gathering:
    def __init__(self) -> None:
        self.entries: list[FighterLine] = []
        self.facts: dict[str, Any] = {}
        self._remarks: defaultdict[str, list[str]] = defaultdict(list)

    def add_fighter(self, where: str, values: Mapping[str, Any], *, absent: bool = False) -> None:
        """Add a fighter. An omitted field is absent from `values`; a `type` stands for a role."""
        if len(self.entries) == MAX_FIGHTERS:
            raise Refusal(
                "{where}: a gang can have at most {most} fighters. Remove some and try again.",
                where=where,
                most=MAX_FIGHTERS,
            )
        if not values.get("name"):
            raise Refusal("{where} has no name. Name the fighter, or remove it.", where=where)
        kinds = [str(values[field]) for field in ("role", "type") if field in values]
        guess = max(map(guess_role, kinds or [""]), key=lambda each: each.sure)
        stated = {
            field: _checked(where, field, value)
            for field, value in values.items()
            if field in _FIGHTER_FIELDS and field not in ("role", "save")
        }
        if "save" in values:
            stated["save"] = self._save(str(values["save"]).strip())
        fighter = Fighter(**stated, role=guess.role)
        entry = FighterLine(
            fighter=sold(fighter) if cells.says_sold(str(values.get("status"))) else fighter,
            stated=frozenset(stated),
            unknown_type=clip(kinds[0]) if kinds else None,
            absent=absent,
        )
        self.entries.append(entry.with_role(guess.role) if guess.sure else entry)

    def _save(self, cell: str) -> int | None:
        """It never refuses, since a player's own column may be called Save and mean anything."""
        if _says_none(cell):
            return NO_SAVE
        if is_characteristic(cell):
            return as_number(cell)
        self.remark(_NO_SAVES, cell)
        return None

    def add_fact(self, where: str, field: str, value: object) -> None:
        """State the gang's `name`, `credits`, `reputation` or `tactics`."""
        checked = _checked(where, field, value)
        if self.facts.setdefault(field, checked) != checked:
            raise Refusal(
                "{where} gives the gang's {field} as “{new}”, but it was “{old}” above. "
                "Keep one gang in a file.",
                where=where,
                field=field,
                new=clip(str(checked)),
                old=clip(str(self.facts[field])),
            )

    def add_title(self, where: str, title: str) -> None:
        self.add_fact(where, "name", title.removeprefix("# "))

    def remark(self, label: str, text: str) -> None:
        """Tell the player what was done with some text. Remarks with one label make one note."""
        self._remarks[label].append(clip(text))

    def finish(self, omits: tuple[Status, ...] = ()) -> Reading:
        notes = [each for label, items in self._remarks.items() for each in note(label, items)]
        entries = self.entries
        if _NO_SAVES in self._remarks:  # its other cells may look like saves only by chance
            entries = [each.with_values(save=None).silent_on("save") for each in entries]
        return Reading(**self.facts, entries=tuple(entries), notes=tuple(notes), omits=omits)


def _checked(where: str, field: str, written: object) -> Any:
    """The value that a field holds when it is written like this."""
    if field == "tactics" and isinstance(written, list) and len(written) > MAX_CARDS:
        raise Refusal(
            "{where} lists more than {most} tactics cards. Remove some and try again.",
            where=where,
            most=MAX_CARDS,
        )
    model = Fighter if field in _FIGHTER_FIELDS else Gang
    if len(str(written)) <= 2 * MAX_LINE:  # checking a name walks every character of it
        with suppress(ValueError):
            checked = model.model_validate({"name": "Someone", field: _parsed(field, written)})
            return getattr(checked, field)
    raise cells.bad_value(where, field, written, _ADVICE.get(field, _NAME_ADVICE))


def _parsed(field: str, written: object) -> object:
    """What is not understood comes back as a value that the model rejects."""
    text = str(written).strip()
    if field in _AMOUNTS or field in CHARACTERISTICS:
        number = as_number(text.rstrip(INCHES))
        return -1 if number is None else number
    if field == "status":
        return cells.as_status(text)
    if field == "weapons" and not isinstance(written, list):
        return cells.split_weapons(text)
    if field in ("injuries", "tactics", "skills", "gear"):
        items = written if isinstance(written, list) else cells.split_list(text)
        return [each for each in items if field != "injuries" or not _is_capture(each)]
    if field in ("owner", "captor") and not text:
        return None
    return text if type(written) is int else written


def _is_capture(injury: object) -> bool:
    """Managers list it among the injuries, where it would outlast the captivity."""
    return cells.as_status(str(injury).strip()) is Status.CAPTURED


def _says_none(cell: str) -> bool:
    return cell.casefold() == "none"


def is_characteristic(cell: str) -> bool:
    """A vehicle or a Chaos Spawn has a dash, 0 or a die where it lacks one."""
    return 1 <= (as_number(cell.rstrip(INCHES)) or 0) <= 20


def is_stated(field: str, cell: str) -> bool:
    """Whether a cell says anything. For a few fields a blank does: it says that there is none."""
    if field == "save" and _says_none(cell):
        return True
    blank_is_none = field in ("name", "owner", "captor", "injuries", *_EQUIPMENT)
    return blank_is_none or not cells.is_blank(cell)

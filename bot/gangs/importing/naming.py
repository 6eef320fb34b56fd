"""Which gang a paste is of, when its form came with a name already filled in."""

from bot.gangs.files.limits import clip, note
from bot.gangs.files.reading import Reading
from rules.gangs import Gang, Role
from rules.names import name_key

UNNAMED = "Unnamed gang"


def named_paste(reading: Reading, typed: str, offered: Gang | None) -> tuple[str, Reading]:
    """The gang's name, and the reading without a first line that turns out to be that name.

    `offered` is the gang whose name the form was filled in with. A name that was merely left in
    the box gives way to one in the paste. With none in either, the name is empty.
    """
    left_in = offered if offered and name_key(offered.name) == name_key(typed) else None
    title = _lone_first_line(reading)
    if title and (
        name_key(title) == name_key(typed) or (left_in and _is_another_gang(reading, left_in))
    ):
        notes = (*note("Read as the gang's name", [clip(title)]), *reading.notes)
        changes = {"name": title, "entries": reading.entries[1:], "notes": notes}
        reading = reading.model_copy(update=changes)
    if reading.name and (left_in or not typed):
        return reading.name, reading
    return typed, reading


def _lone_first_line(reading: Reading) -> str | None:
    if reading.name or len(reading.entries) < 2:
        return None
    first = reading.entries[0]
    return first.fighter.name if first.stated == {"name"} and not first.unknown_type else None


def _is_another_gang(reading: Reading, gang: Gang) -> bool:
    """Whether the first line is none of this gang's fighters, and the Leader is new to it too."""
    first, *rest = (entry.fighter for entry in reading.entries)
    leaders = [each for each in rest if each.role is Role.LEADER]
    return bool(leaders) and all(gang.place_of(each.name) is None for each in (first, *leaders))

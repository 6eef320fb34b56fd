"""A file read against what has happened to the saved gang: its last import, battles and edits.

A file includes the gang's first so many battles. A value of the file's is stale if it is just what
one would expect of such a file, and then the saved value stands. Any other is news, and the
battles that the file lacks are done to it again.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from pydantic import BaseModel

from bot.gangs.files.limits import clip, note
from bot.gangs.files.reading import GANG_FIELDS, FighterLine, Reading
from bot.gangs.importing.effects import Effects, Key
from rules.gangs import Fighter, Gang, Status
from rules.names import name_key

MOST_OTHER_SOURCES = 3


class LastImport(BaseModel):
    """What a gang's last import said. A stored format."""

    reading: Reading = Reading()
    included: int = 0
    """How many of the gang's battles it included."""
    fought: int = 0
    """How many the gang had fought by then."""
    others: tuple["LastImport", ...] = ()
    """The last imports from other sources, such as a paste between two files. Newest first."""

    def most_like(self, reading: Reading) -> "LastImport":
        """The remembered import that this one carries on from."""
        keys = _values(reading).keys()

        def likeness(remembered: LastImport) -> float:
            said = _values(remembered.reading).keys()
            return len(keys & said) / max(1, len(keys | said))

        return max((self, *self.others), key=likeness)

    def then(self, newest: "LastImport") -> "LastImport":
        earlier = (self.model_copy(update={"others": ()}), *self.others)
        others = [e for e in earlier if e.reading.entries and not _same_source(e, newest)]
        return newest.model_copy(update={"others": tuple(others[:MOST_OTHER_SOURCES])})


def _same_source(first: LastImport, second: LastImport) -> bool:
    """Whether two imports give the same columns, and have a fighter in common."""
    one, two = (_values(each.reading).keys() for each in (first, second))
    same_fields = {key.field for key in one} == {key.field for key in two}
    return same_fields and any(key.field == "name" for key in one & two)


@dataclass(frozen=True)
class Comparison:
    reading: Reading
    """With its fighters told apart."""
    saved: Gang | None
    last: LastImport
    battles: Sequence[Effects]
    """All that the gang has fought, oldest first."""

    @cached_property
    def _says(self) -> dict[Key, Any]:
        return _values(self.reading)

    @cached_property
    def _said(self) -> dict[Key, Any]:
        return _values(self.last.reading)

    @cached_property
    def is_unchanged(self) -> bool:
        """Whether the file says nothing that the last one did not."""
        return bool(self._said) and self._says.items() <= self._said.items()

    @cached_property
    def likeliest(self) -> int:
        """How many battles the file seems to include."""
        if self.is_unchanged:
            return self.last.included
        return max(range(len(self.battles) + 1), key=self._fit)

    @cached_property
    def answers(self) -> range:
        """How many battles it may include. There is one answer if asking would change nothing."""
        fewest, most = min(self.likeliest, self.last.included), len(self.battles)
        if not self.is_unchanged and fewest < most:
            likely = self.up_to_date(self.likeliest)
            if any(self.up_to_date(other) != likely for other in (fewest, most)):
                return range(fewest, most + 1)
        return range(self.likeliest, self.likeliest + 1)

    def up_to_date(self, included: int) -> Reading:
        """What the file would say if it had been kept up with the saved gang."""
        saved = {name_key(each.name): each for each in self.saved.fighters} if self.saved else {}
        entries, left_out = [], []
        for entry in self.reading.entries:
            fighter = saved.get(name_key(entry.fighter.name))
            if fighter is None and self._was_removed(entry, included):
                left_out.append(clip(entry.fighter.name))
            else:
                entries.append(self._entry(entry, fighter, included))
        facts = self._current(_gang_values(self.reading), self.saved, included)
        notes = note(
            "Left out, as removed or renamed here (Add fighters… brings one back)", left_out
        )
        return self.reading.model_copy(
            update={**facts, "entries": tuple(entries), "notes": (*notes, *self.reading.notes)}
        )

    def overruled(self, included: int) -> list[Key]:
        """The file's values that give way to the saved ones, where no battle explains it."""
        current = _values(self.up_to_date(included))
        return [
            key
            for key, value in self._says.items()
            if key in current and current[key] != _redone(key, value, self.battles[included:])
        ]

    def _entry(self, entry: FighterLine, saved: Fighter | None, included: int) -> FighterLine:
        values = self._current(_fighter_values(entry), saved, included)
        current = entry.with_values(**values)
        if current.fighter.status is entry.fighter.status:
            return current
        # The file's captor went with the status that it gave.
        return current.silent_on("captor")

    def _current(
        self, values: Mapping[Key, Any], saved: Gang | Fighter | None, included: int
    ) -> dict[str, Any]:
        """Some of the file's values, by field, as they should now stand."""
        current = {}
        for key, value in values.items():
            if saved and self._gives_way(key, getattr(saved, key.field), included):
                current[key.field] = getattr(saved, key.field)
            else:
                current[key.field] = _redone(key, value, self.battles[included:])
        return current

    def _gives_way(self, key: Key, saved: object, included: int) -> bool:
        if saved is Status.DEAD:  # a file that was never told of a death does not undo it
            return any(self._is_stale(key, count) for count in range(included + 1))
        if key.field == "tactics" and not self._said.get(key):
            return not self._says[key] or self._is_stale(key, included)  # older than the deck
        return saved is not None and self._is_stale(key, included)

    def _was_removed(self, entry: FighterLine, included: int) -> bool:
        return all(self._is_stale(key, included) for key in _fighter_values(entry))

    def _is_stale(self, key: Key, included: int) -> bool:
        # What the gang held before its last import is no guide: that import may have changed it.
        return self._says[key] in self._expected(key, included, since=self.last.fought)

    def _expected(self, key: Key, included: int, since: int = 0) -> list[Any]:
        """What a file with this many battles would say, if its player had changed nothing else.

        That is what the last file said with those battles entered, or what the gang held between
        two battles. Its first `since` battles are passed over.
        """
        expected = []
        if key in self._said and included >= self.last.included:
            entered = self.battles[self.last.included : included]
            expected.append(_redone(key, self._said[key], entered))
        if included > since and (effect := self.battles[included - 1].get(key)):
            expected.append(effect.after)
        if since <= included < len(self.battles) and (effect := self.battles[included].get(key)):
            expected.append(effect.before)
        return expected

    @cached_property
    def _evidence(self) -> dict[Key, Any]:
        """The file's values that some battle changed."""
        return {
            key: value
            for key, value in self._says.items()
            if any(key in each and each[key].before != each[key].after for each in self.battles)
        }

    def _fit(self, included: int) -> tuple[int, bool, int]:
        """How well the file fits this many battles: by exact values, then by near numbers."""
        # Files seldom go back in time, so one coincidence is not enough to say that this one has.
        is_older = included < self.last.included
        exact = -1 if is_older else 0
        distance = 0
        for key, value in self._evidence.items():
            expected = self._expected(key, included)
            if self.saved and key.fighter is None and included == len(self.battles):
                expected.append(getattr(self.saved, key.field))  # with all entered here since
            if value in expected:
                exact += 1
            gaps = (abs(value - each) for each in expected if isinstance(each, int))
            distance += min(gaps, default=0)
        return exact, not is_older, -distance


def _redone(key: Key, value: Any, battles: Iterable[Effects]) -> Any:
    for effects in battles:
        if key in effects:
            value = effects[key].redo(value)
    return value


def _values(reading: Reading) -> dict[Key, Any]:
    """All that a file states."""
    values = _gang_values(reading)
    for entry in reading.entries:
        values |= _fighter_values(entry)
    return values


def _gang_values(reading: Reading) -> dict[Key, Any]:
    stated = reading.model_dump(include=GANG_FIELDS, exclude_none=True)
    return {Key(field): value for field, value in stated.items()}


def _fighter_values(entry: FighterLine) -> dict[Key, Any]:
    fighter = name_key(entry.fighter.name)
    stated = entry.stated - {"captor"}
    return {Key(field, fighter): value for field, value in entry.fighter if field in stated}

"""What saving a draft would do to a gang as it now stands. The preview and Save both go by it."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import starmap

from bot.gangs.files import Reading
from bot.gangs.files.reading import FighterLine
from bot.gangs.importing.drafts import Draft
from bot.gangs.importing.effects import Effects, Key
from bot.gangs.importing.merging import Merged, merge
from bot.gangs.importing.reconciling import Comparison, LastImport
from bot.records.gangs import HistoryRow, SavedGang
from rules.engine.outcome import Award
from rules.gangs import Fighter, Status
from rules.names import name_key

IMPORTED = "Imported"


@dataclass(frozen=True)
class Fought:
    history: HistoryRow
    effects: Effects


@dataclass(frozen=True)
class Past:
    last_import: LastImport = field(default_factory=LastImport)
    battles: Sequence[Fought] = ()
    """Oldest first."""
    entered: Mapping[str, Sequence[Award]] = field(default_factory=dict)
    """What moved credits or Reputation between battles, since an import last changed that field."""


@dataclass(frozen=True)
class Plan:
    draft: Draft
    saved: SavedGang | None
    past: Past
    """Empty for a new gang, and for fighters to add, which are taken at their word."""

    @cached_property
    def _as_read(self) -> Reading:
        return self.draft.contents.reading.told_apart()

    @cached_property
    def _unexplained(self) -> dict[int, str]:
        """The file's absent fighters by their places in it, unless the saved gang says why."""
        saved = self.saved.gang.fighters if self.saved else ()
        away = {name_key(each.name) for each in saved if not each.status.can_fight}
        return {
            place: entry.fighter.name
            for place, entry in enumerate(self._as_read.entries)
            if entry.absent and name_key(entry.fighter.name) not in away
        }

    @property
    def unsure(self) -> dict[int, str]:
        """Those who may be dead or in Recovery. The same file again needs no new answer."""
        return {} if self.comparison.is_unchanged else self._unexplained

    def _with_status(self, place: int, entry: FighterLine) -> FighterLine:
        if not entry.absent:
            return entry
        if place not in self._unexplained:
            return entry.silent_on("status")
        status = Status.DEAD if entry.fighter.name in self.draft.contents.dead else Status.RECOVERY
        return entry.stating(status=status)

    @cached_property
    def comparison(self) -> Comparison:
        entries = tuple(starmap(self._with_status, enumerate(self._as_read.entries)))
        reading = self._as_read.model_copy(update={"entries": entries})
        return Comparison(
            reading,
            self.saved.gang if self.saved else None,
            self.past.last_import.most_like(reading),
            [battle.effects for battle in self.past.battles],
        )

    @property
    def has_question(self) -> bool:
        """Whether it matters which battles the file includes."""
        return len(self.comparison.answers) > 1

    @property
    def answer(self) -> int | None:
        """How many the player says that it includes, unless another has been fought since."""
        answer = self.draft.contents.answer
        if answer and answer.fought == len(self.past.battles):
            return answer.included if answer.included in self.comparison.answers else None
        return None

    @property
    def included(self) -> int:
        return self.comparison.likeliest if self.answer is None else self.answer

    @cached_property
    def reading(self) -> Reading:
        return self.comparison.up_to_date(self.included).with_roles(self.draft.contents.roles)

    @cached_property
    def merged(self) -> Merged:
        if self.saved is None:
            return merge(self.reading, self.draft.name, None)
        return merge(self.reading, self.saved.name, self.saved.gang, self.draft.contents.retiring)

    @property
    def gone(self) -> list[Fighter]:
        """The living who have gone from the file, and so may be retired."""
        return [] if self._may_hide_the_living else self._missing

    @property
    def out_of_view(self) -> list[Fighter]:
        """The living who are not in the file, but may be in the gang that it shows."""
        return self._missing if self._may_hide_the_living else []

    @property
    def _may_hide_the_living(self) -> bool:
        return any(status is not Status.DEAD for status in self.reading.omits)

    @property
    def _missing(self) -> list[Fighter]:
        if self.draft.contents.adding:
            return []
        return [each for each in self.merged.unlisted if each.status is not Status.DEAD]

    @property
    def kept(self) -> list[Key]:
        """The saved values that stand although the file differs, and not because of a battle."""
        put_right = {Key("role", name_key(name)) for name in self.draft.contents.roles}
        return [key for key in self.comparison.overruled(self.included) if key not in put_right]

    @property
    def fingerprint(self) -> str:
        """Tells this plan from any that would start from another gang, or save another."""
        start = (self.saved.id, self.saved.sheet) if self.saved else None
        whole = repr((start, len(self.past.battles), self.merged.gang.model_dump_json()))
        return hashlib.sha256(whole.encode()).hexdigest()[:16]

    @property
    def last_import(self) -> LastImport:
        """What the gang should remember once this is saved."""
        newest = LastImport(
            reading=self.comparison.reading.to_remember(),
            included=self.included,
            fought=len(self.past.battles),
        )
        return self.past.last_import.then(newest)

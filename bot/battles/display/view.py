"""What display code is given: a battle as one reader may see it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from bot.battles import requests
from bot.battles.display.names import Names
from bot.chat.message import Button, Choice, Control, Menu, Option
from rules.battle.caskets import OpenCasket
from rules.engine.actions import Action, FightersAction
from rules.engine.agenda import prompt_id
from rules.engine.decide import Actor, may_take
from rules.engine.entries import Entry
from rules.engine.events import Blank, Rolled
from rules.engine.state import Battle, BattleFighter, Seat
from rules.engine.steps import Pick, Step
from rules.game.play import Answer

BACK = Button("Back", requests.ShowMore())


class View(NamedTuple):
    battle: Battle
    """Without the secrets that are not the reader's."""
    reader: Actor
    names: Names
    users: tuple[int | None, ...]
    undoable: int | None
    pending: Entry | None
    """The proposal that waits for agreement."""
    lapsed: Entry | None
    """The proposal that has just lapsed, if it could be made again."""
    find_rolls: Callable[[], Sequence[Rolled]]
    """Those that can be overruled, which few screens need."""
    just_rolled: bool
    """The last action rolled for more than a roll-off, and can be overruled."""
    recently_moved: tuple[int, ...]
    """Fighters whose state changed in the last few moves, the newest first."""
    just_attacked: bool
    """An attack or a hit was the last thing to happen, but for its Nerve tests."""
    just_fallen: tuple[int, ...]
    """Those whom it left Seriously Injured or Out of Action."""

    @property
    def changes_gangs(self) -> bool:
        """False for a practice battle or a friendly."""
        return self.users[0] != self.users[1] and not self.battle.terms.friendly

    def allows(self, action: Action) -> bool:
        """Whether the reader could take this action now."""
        return may_take(self.battle, self.reader, action)

    def legal(self, buttons: Iterable[Button]) -> list[Button]:
        """The buttons that the reader could tap now."""
        return [b for b in buttons if not isinstance(b.request, Action) or self.allows(b.request)]

    def can_open(self, fighter: BattleFighter) -> bool:
        return fighter.on_field and any(
            self.allows(OpenCasket(fighter=fighter.id, casket=each)) for each in self.battle.caskets
        )

    def options(self, fighters: Iterable[BattleFighter]) -> list[Option]:
        return [
            Option(
                self.names.plain_fighter(fighter.id),
                fighter.id,
                f"{fighter.role.capitalize()} · {self.names.plain_gangs[fighter.seat]}",
            )
            for fighter in fighters
        ]

    def fighters_menu(
        self, label: str, kind: type[FightersAction], seat: Seat | None = None, **fields: Any
    ) -> Menu:
        """A menu of everyone, or everyone in one gang, to whom the action can happen."""
        battle = self.battle
        fighters = [
            fighter
            for fighter in battle.fighters.values()
            if fighter.on_field
            and seat in (None, fighter.seat)
            and kind(fighters=(fighter.id,), **fields).is_legal(battle)
        ]
        return Menu(Choice(label, "fighters", self.options(fighters), len(fighters)), kind, fields)

    def text(self, pieces: Iterable[str | Blank]) -> list[str]:
        """The lines of a scenario's text, with its blanks filled in."""
        return self.names.filled(pieces, self.battle.on_field)

    def usual(self, step: Step, label: str) -> Button:
        """A prompt's primary button."""
        answer = Answer(prompt=prompt_id(self.battle, step))
        if step.needs_agreement:  # so that nobody agrees to what they have not seen
            answer = answer.model_copy(update={"as_of": self.undoable})
        return Button(label, answer, "primary")

    def pick(self, step: Step, label: str, pick: Pick) -> Button:
        return Button(label, Answer(prompt=prompt_id(self.battle, step), picks=(pick,)))

    def picks(self, step: Step, label: Callable[[Pick], str]) -> list[Button]:
        """A button for each of a prompt's options, the first of which is the usual one."""
        first, *rest = step.options(self.battle)
        return [self.usual(step, label(first)), *(self.pick(step, label(p), p) for p in rest)]


class Ask(NamedTuple):
    """A prompt in words: what is wanted, what to do on the table, and how to answer."""

    title: str
    lines: Sequence[str]
    controls: Sequence[Control]


Asks = Mapping[type[Step], Callable[[View, Any], Ask]]
"""The wording of each kind of prompt."""

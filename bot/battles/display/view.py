"""What display code is given: a battle as one reader may see it, and its scenario's wording."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar

from bot.battles.display.names import Names
from bot.chat.message import Button, Choice, Control, Menu, Option
from rules.battle.caskets import OpenCasket
from rules.engine.actions import Action, FightersAction
from rules.engine.agenda import prompt_id
from rules.engine.decide import Actor, may_take
from rules.engine.entries import Entry
from rules.engine.events import Event, Rolled
from rules.engine.state import Battle, BattleFighter, Casket, Seat
from rules.engine.steps import Pick, Step
from rules.game.play import Answer


@dataclass(frozen=True)
class View:
    battle: Battle
    """Without the secrets that are not the reader's."""
    reader: Actor
    names: Names
    users: tuple[int | None, ...]
    presenter: "Presenter"
    undoable: int | None
    pending: Entry | None
    """The proposal that waits for agreement."""
    lapsed: Entry | None
    """The proposal that has just lapsed, if it could be made again."""
    rolls: Sequence[Rolled]
    """Those that can be overruled."""
    just_rolled: bool
    """The last action rolled for more than a roll-off."""
    recently_moved: tuple[int, ...]
    """Fighters whose state changed in the last few entries, the newest first."""

    def allows(self, action: Action) -> bool:
        """Whether the reader could take this action now."""
        return may_take(self.battle, self.reader, action)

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


@dataclass(frozen=True)
class Ask:
    """A prompt in words: what is wanted, what to do on the table, and how to answer."""

    title: str
    lines: Sequence[str]
    controls: Sequence[Control]


@dataclass(frozen=True)
class Verb:
    """Something that happens to a fighter on the table, as a button that asks who."""

    label: str
    question: str
    kind: type[FightersAction]
    fields: Mapping[str, Any] = field(default_factory=dict)
    seen: Callable[[BattleFighter], Mapping[str, Any]] = lambda _: {}
    """Fields that say how the fighter was, so that a double tap counts once."""
    hint: Callable[[View], str] = lambda _: ""

    def on(self, fighter: BattleFighter) -> FightersAction:
        return self.kind(fighters=(fighter.id,), **self.fields, **self.seen(fighter))


Asks = Mapping[type[Step], Callable[[View, Any], Ask]]
Picture = tuple[Callable[..., bytes], tuple[Any, ...]]
"""A drawing function and its arguments, which are compared to see if the picture has changed."""


class Presenter:
    """All that is said and shown about one scenario. Each hook may be left as it is."""

    summary: ClassVar[str]
    house_rule: ClassVar[str]
    asks: ClassVar[Asks]
    """Wording for the scenario's own prompts, and for Deployment."""
    forfeit: ClassVar[str] = "the battle ends at once."
    """What a forfeit costs, told to the gang that would."""
    quiet_steps: ClassVar[Mapping[str, str]] = {}
    """The record of each of its prompts, for when the answer leaves nothing else to tell."""

    verbs: ClassVar[Mapping[str, Verb]] = {}
    action_verbs: ClassVar[Sequence[str]] = ()
    """Those of its verbs that have a button in the Action phase."""

    def terms(self, decisions: Mapping[str, int | str], players: Sequence[str]) -> list[str]:
        """What the challenge has already settled."""
        return []

    def record(self, names: Names, event: Event) -> str | None:
        """The line for a fact, or None for the shared wording, if there is any."""
        return None

    def badge(self, view: View, seat: Seat) -> str:
        """What goes before a gang's name on the panel."""
        return ""

    def standing(self, view: View, seat: Seat) -> str:
        """A gang's part in the scenario, in a word or two."""
        return ""

    def objective(self, view: View) -> str:
        """How the battle stands, in one short line."""
        return ""

    def condition(self, view: View, fighter: BattleFighter) -> str:
        """What the scenario has done to a fighter for this round."""
        return ""

    def casket_place(self, view: View, casket: Casket) -> str:
        """Where a casket is, if that is worth saying."""
        return "" if casket.holder is None else f"held by {view.names.gang(casket.holder)}"

    def claim_label(self, view: View, seat: Seat, number: int) -> str:
        return f"{number} is held by {view.names.plain_gangs[seat]}"

    def caution(self, view: View, seat: Seat) -> str:
        """What to bear in mind before handing this gang a casket at the tally."""
        return ""

    def warning(self, view: View) -> str:
        """What players in the Action phase must not overlook."""
        return ""

    def cost_of_fleeing(self, view: View, seat: Seat) -> str:
        """What fleeing as a whole costs this gang in this scenario, short of a forfeit."""
        return ""

    def tally(self, view: View) -> tuple[list[str], list[Control]]:
        """What the scenario adds to the final tally."""
        return [], []

    def fighter_buttons(self, fighter: BattleFighter) -> list[Button]:
        """The scenario's own actions on a fighter. Those that are not legal are dropped."""
        return []

    def cost_of_bottling(self, view: View, seat: Seat) -> str:
        """What bottling out costs this gang in this scenario, if anything."""
        return ""

    def picture(self, battle: Battle) -> Picture | None:
        return None

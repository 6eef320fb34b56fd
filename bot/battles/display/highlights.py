"""A run of rolls in brief, for when the record is too long to share a phone with the panel."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from math import ceil

from bot.battles.display.parts.records import HIDDEN
from bot.battles.display.screens import STATE_WORDS
from bot.battles.display.story.lines import Line, in_chat
from bot.battles.display.view import View
from bot.chat.message import Button, Menu, Message
from bot.chat.text import escape, listed
from rules.battle.injuries import worst_status
from rules.battle.purposes import LASTING_INJURY, PRIORITY, WOUND
from rules.engine.combat import THE_TARGET
from rules.engine.events import (
    AmmoSet,
    CasketChanged,
    ConditionSet,
    Decided,
    DeedsSet,
    Event,
    FleshWoundsSet,
    InjuriesSet,
    Rolled,
    StateChanged,
)
from rules.engine.state import ALARM, State
from rules.game.purposes import label_of
from rules.gangs import Status
from rules.parts.counters import DESTROYED, TARGET_WOUNDS, wounds_left
from rules.words import plural

PHONE_WIDTH = 36
"""Characters in a line."""
PHONE_HEIGHT = 21
"""Lines on the screen. A line of controls is as tall as two."""
BUTTONS_ACROSS = 2.5
LONGEST = 125
_TURNS = {ALARM: "**the alarm is raised**", DESTROYED: "**the target is destroyed**"}


def with_highlights(
    panel: Message, view: View, events: Sequence[Event], record: Sequence[Line]
) -> Message:
    """The panel, headed by the injuries and the other rolls if any would be out of sight."""
    first = next((at for at, line in enumerate(record) if line.kind == "roll"), len(record))
    height = _height(in_chat(record[first:])) + _panel_height(panel)
    fits = not panel.files and height <= PHONE_HEIGHT
    if fits or not panel.card:
        return panel
    parts = [
        *_turns(events),
        *_injuries(view, events),
        *_attack(view, events),
        *_rolls(view, events),
    ]
    if not parts:
        return panel
    text = f"🎲 **In short**: {listed(parts, LONGEST, ' · ')}\n{panel.card.text}"
    return panel._replace(card=panel.card._replace(text=text))


def _height(lines: Iterable[str]) -> int:
    return sum(ceil(len(line.replace("**", "").replace("~~", "")) / PHONE_WIDTH) for line in lines)


def _panel_height(panel: Message) -> int:
    menus = sum(isinstance(each, Menu) and bool(each.choice.options) for each in panel.controls)
    buttons = sum(isinstance(each, Button) for each in panel.controls)
    text = panel.card.text.split("\n") if panel.card else []
    return 2 + _height(text) + 2 * (menus + ceil(buttons / BUTTONS_ACROSS))


def _turns(events: Iterable[Event]) -> Iterator[str]:
    """What changes the course of the scenario."""
    for event in events:
        if isinstance(event, Decided) and event.value and event.topic in _TURNS:
            yield _TURNS[event.topic]
        elif isinstance(event, CasketChanged) and event.was_hidden:
            yield f"casket {event.casket} holds **{HIDDEN[event.contents]}**"


def _injuries(view: View, events: Iterable[Event]) -> Iterator[str]:
    injuries = {each.fighter: each.injuries for each in events if isinstance(each, InjuriesSet)}
    gravity = {
        fighter: list(Status).index(worst_status(view.battle.edition, names))
        for fighter, names in injuries.items()
        if names
    }
    for fighter in sorted(gravity, key=gravity.__getitem__, reverse=True):
        skull = "💀 " if view.battle.fighters[fighter].state is State.OUT else ""
        yield f"{skull}{view.names.short_fighter(fighter)}, **{', '.join(injuries[fighter])}**"


def _attack(view: View, events: Sequence[Event]) -> Iterator[str]:
    """The gravest thing that it did to each fighter who has no Lasting Injury to show for it."""
    is_attack = any(isinstance(each, Rolled) and each.attack for each in events)
    if not is_attack or view.battle.pending:  # then the prompt tells of it
        return
    effects = _effects(view, events)
    if not effects and not any(isinstance(each, InjuriesSet) for each in events):
        yield "**no harm done**"
    for fighter, effect in effects.items():
        yield f"{view.names.short_fighter(fighter)}, **{effect}**"
    emptied = (each.fighter for each in events if isinstance(each, AmmoSet) and each.reloads_on)
    for fighter in dict.fromkeys(emptied):
        yield f"{view.names.short_fighter(fighter)}, **out of ammo**"


def _effects(view: View, events: Sequence[Event]) -> dict[int, str]:
    effects: dict[int, str] = {}
    for event in events:
        match event:
            case Rolled(purpose=WOUND.key, fighter=int(fighter)):
                effects[fighter] = "unhurt"
            case ConditionSet(fighter, "pinned", round_) if round_:
                effects[fighter] = effects.get(fighter, "unhurt").replace("unhurt", "Pinned")
            case ConditionSet(fighter, "ablaze", True):
                hurt = effects.get(fighter, "unhurt")
                effects[fighter] = "on fire" if hurt == "unhurt" else f"{hurt}, on fire"
            case DeedsSet(deed) if deed == TARGET_WOUNDS:
                effects[THE_TARGET] = f"{plural(wounds_left(view.battle), 'Wound')} left"
            case ConditionSet(fighter, "counted_wounds", left) if not event.by_roll:
                effects[fighter] = f"{plural(left, 'Wound')} left"
            case FleshWoundsSet(fighter, total):
                effects[fighter] = plural(total, "Flesh Wound")
            case StateChanged((fighter,), State.INJURED | State.OUT as state):
                effects[fighter] = STATE_WORDS[state]
            case InjuriesSet(fighter, injuries) if injuries:
                effects.pop(fighter, None)
    return effects


def _rolls(view: View, events: Iterable[Event]) -> Iterator[str]:
    outcomes: dict[str, Counter[str]] = {}
    for roll in (each for each in events if isinstance(each, Rolled) and not each.attack):
        if roll.purpose not in (LASTING_INJURY.key, PRIORITY.key):  # the panel has those
            outcomes.setdefault(roll.purpose, Counter())[_outcome(view, roll)] += 1
    for purpose, counts in outcomes.items():
        results = (each if count == 1 else f"{each} ×{count}" for each, count in counts.items())
        yield f"{escape(label_of(purpose))}: {', '.join(results)}"


def _outcome(view: View, roll: Rolled) -> str:
    if roll.favours is None:
        return escape(roll.outcome.removeprefix("double 1, "))
    winner = view.names.short_gang(roll.favours)
    return winner if roll.opposed else f"{escape(roll.outcome)} {winner}"

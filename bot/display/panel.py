"""The panel: the state of the battle, the next step, and its buttons."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from bot import requests
from bot.display.chronicle import proposal_title
from bot.display.message import Button, Card, Control, Message
from bot.display.overruling import OVERRULE
from bot.display.prompts import SHARED_ASKS, credit_menu
from bot.display.records import CONTENTS
from bot.display.text import FIELD_LIMIT, fitted, listed, mention
from bot.display.view import Ask, View
from rules.agenda import Answer, due, prompt_id
from rules.battle import SEATS, Seat, State, other
from rules.casualties import uncredited
from rules.decide import Agree, Refuse, Renew, Undo
from rules.entries import Entry

_LISTED_STATES = {
    State.INJURED: "🩸 down",
    State.OUT: "💀 out",
    State.FLED: "🏃 fled",
    State.ESCAPED: "🚪 escaped",
}


@dataclass(frozen=True)
class Waiting:
    """Somebody's move."""

    prompt: str
    seat: Seat | None
    ask: Ask


def waiting(view: View) -> list[Waiting]:
    asks = {**SHARED_ASKS, **view.presenter.asks}
    moves = []
    for step in due(view.battle):
        prompt, ask = prompt_id(view.battle, step), asks[type(step)](view, step)
        controls = [_tied_to(prompt, control) for control in ask.controls]
        moves.append(Waiting(prompt, step.owner(view.battle), replace(ask, controls=controls)))
    return [_proposal(view.pending, moves)] if view.pending else moves


def panel(view: View, moves: list[Waiting]) -> Message:
    battle = view.battle
    fields = [(_heading(view, seat), _fitted(_gang_lines(view, seat))) for seat in SEATS]
    if battle.round and battle.caskets:
        fields.append(("Caskets", caskets_line(view)))
    fields += [(f"▶ {_whose(view, move)}", _fitted(move.ask.lines)) for move in moves]

    controls = [control for move in moves for control in move.ask.controls]
    if not view.pending and not battle.over:
        fresh = [model for model in uncredited(battle) if model.id in view.recently_moved]
        controls += [credit_menu(view, model) for model in fresh[:2]]
    if view.lapsed and not view.pending:
        controls.append(Button("Ask again", Renew(entry=view.lapsed.number)))
    elif view.just_rolled and view.rolls and not view.pending:
        controls.append(OVERRULE)
    controls.append(Button("More…", requests.ShowMore()))
    if view.undoable is not None and not view.pending:
        controls.append(Button("Undo", Undo(entry=view.undoable)))
    card = Card(f"{battle.scenario.title} · {_stage(view)}", fields=fields)
    return Message(card=card, controls=controls, public=True, source=requests.ShowPanel())


def summons(view: View, moves: list[Waiting]) -> list[tuple[int, str]]:
    """The players whose own move it is, each with the line that calls them."""
    users = ((view.users[move.seat], move) for move in moves if move.seat is not None)
    return [(user, f"{mention(user)}, {move.ask.title}") for user, move in users if user]


def caskets_line(view: View) -> str:
    alike: dict[str, list[str]] = {}
    for casket in view.battle.caskets.values():
        place = view.presenter.casket_place(view, casket)
        parts = (place or "removed",) if casket.removed else (CONTENTS[casket.contents], place)
        alike.setdefault(", ".join(filter(None, parts)), []).append(str(casket.number))
    return " · ".join(f"**{', '.join(numbers)}** {state}" for state, numbers in alike.items())


def _fitted(lines: Iterable[str]) -> str:
    return fitted(lines, FIELD_LIMIT)


def _tied_to(prompt: str, control: Control) -> Control:
    """An answer names its prompt already. Anything else offered with it must lapse with it."""
    kind = type(control.request) if isinstance(control, Button) else control.kind
    return control if kind in (Answer, requests.AskPicks) else replace(control, prompt=prompt)


def _proposal(entry: Entry, moves: list[Waiting]) -> Waiting:
    """The record above the panel says what it would do."""
    assert entry.proposal is not None
    is_tally = entry.proposal.request == Answer.__name__
    lines = moves[0].ask.lines if is_tally else ["Any other action lets it lapse."]
    # Carrying on drops the proposal, so the prompt's own buttons stay, in second place.
    carry_on = [
        replace(control, style="secondary")
        for move in moves
        for control in move.ask.controls
        if isinstance(control, Button) and control.style == "primary" and not is_tally
    ]
    controls = [
        Button("Agree", Agree(entry=entry.number), "primary"),
        Button("Cancel", Refuse(entry=entry.number)),
        *carry_on,
    ]
    title = f"do you agree {proposal_title(entry.proposal)}?"
    return Waiting(f"proposal.{entry.number}", other(entry.seat or 0), Ask(title, lines, controls))


def _stage(view: View) -> str:
    battle = view.battle
    if battle.over:
        return "Final tally"
    if not battle.round:
        return "Set-up"
    return f"Round {battle.round} · {'Action' if battle.in_action_phase else 'End'} phase"


def _whose(view: View, move: Waiting) -> str:
    who = "Both" if move.seat is None else view.names.gang(move.seat)
    return f"{who}: {move.ask.title}"


def _heading(view: View, seat: Seat) -> str:
    has_priority = view.battle.priority == seat and not view.battle.over
    notes = (view.presenter.standing(view, seat), "Priority" if has_priority else "")
    return " · ".join(filter(None, (view.names.gang(seat), *notes)))


def _gang_lines(view: View, seat: Seat) -> Iterator[str]:
    battle, side = view.battle, view.battle.sides[seat]
    by_state: dict[State, list[int]] = {state: [] for state in State}
    for model in (models := battle.gang(seat)):
        by_state[model.state].append(model.id)
    if not any(model.took_part for model in models):
        yield f"{len(by_state[State.HOME])} fit to fight"
        return
    deck = len(by_state[State.RESERVE])
    notes = (
        f"{len(by_state[State.STANDING])} standing",
        view.presenter.score(view, seat) if battle.round else "",
        f"{deck} in the deck" if deck else "",
        "**bottled out**" if side.bottled else "means to bottle" if side.means_to_bottle else "",
    )
    yield " · ".join(filter(None, notes))
    lists = {label: by_state[state] for state, label in _LISTED_STATES.items()}
    lists["😱 Broken"] = [model.id for model in models if model.broken and model.on_field]
    named = {label: list(map(view.names.member, fighters)) for label, fighters in lists.items()}
    named["🩹 Flesh Wounds"] = [
        f"{view.names.member(model.id)} ({model.flesh_wounds})"
        for model in models
        if model.flesh_wounds and model.on_field
    ]
    for label, members in named.items():
        if members:
            yield f"{label}: {listed(members, 110)}"

"""The panel: a line a gang, a line for the objective, the prompt, and its buttons.

It has to share a phone's screen with the newest dice, so it counts, and leaves names to More.
"""

from typing import NamedTuple

from bot.battles import requests
from bot.battles.display import prompts, tally
from bot.battles.display.attacks import results
from bot.battles.display.overruling import OVERRULE
from bot.battles.display.parts import in_play, set_up, verdicts
from bot.battles.display.parts.standing import badge, objective, part_played
from bot.battles.display.pickers import credit_menu, to_credit
from bot.battles.display.story.entry_lines import proposal_title
from bot.battles.display.view import Ask, View
from bot.chat.message import Button, Card, Control, Message
from bot.chat.text import escape, mention
from rules.battle.nerve import broken
from rules.engine.agenda import prompt_id
from rules.engine.decide import Agree, Refuse, Renew, Undo
from rules.engine.entries import Entry
from rules.engine.state import SEATS, Seat, State, other
from rules.game.play import Answer, due
from rules.parts.reinforcements import ReturnCasualties
from rules.parts.starting_crews import REVEAL

ROWS = 3
MORE = Button("More…", requests.ShowMore())
_ASKS = {
    **prompts.ASKS,
    **tally.ASKS,
    **set_up.ASKS,
    **in_play.ASKS,
    **verdicts.ASKS,
    **results.ASKS,
}
_COUNTED = {
    State.INJURED: "down",
    State.OUT: "out",
    State.FLED: "fled",
    State.ESCAPED: "escaped",
    State.RESERVE: "in deck",
    State.CAPTIVE: "held",
}


class Waiting(NamedTuple):
    """Somebody's move."""

    prompt: str
    seat: Seat | None
    ask: Ask


def waiting(view: View) -> list[Waiting]:
    moves = []
    for step in due(view.battle):
        prompt, ask = prompt_id(view.battle, step), _ASKS[type(step)](view, step)
        controls = [_tied_to(prompt, control) for control in ask.controls]
        moves.append(Waiting(prompt, step.owner(view.battle), ask._replace(controls=controls)))
    return [_proposal(view.pending, moves)] if view.pending else moves


def panel(view: View, moves: list[Waiting]) -> Message:
    lines = [_gang_line(view, seat) for seat in SEATS]
    if view.battle.round and not view.battle.over:
        lines.append(objective(view))
    for move in moves:
        who = "Both" if move.seat is None else view.names.short_gang(move.seat)
        lines += [f"▶ **{who}: {move.ask.title}**", *move.ask.lines]
    card = Card(_stage(view), "\n".join(filter(None, lines)))
    controls = [*(control for move in moves for control in move.ask.controls), *_always(view)]
    return Message(
        card=card, controls=controls, public=True, source=requests.ShowPanel(), rows=ROWS
    )


def summons(view: View, moves: list[Waiting]) -> list[tuple[int, str]]:
    """The players whose own move it is, each with the line that calls them."""
    users = ((view.users[move.seat], move) for move in moves if move.seat is not None)
    return [(user, f"{mention(user)}, {move.ask.title}") for user, move in users if user]


def _always(view: View) -> list[Control]:
    """The controls that go with any prompt."""
    controls: list[Control] = [MORE]
    if view.pending:
        return controls
    newest = to_credit(view)
    if newest and not view.battle.over and not isinstance(due(view.battle)[0], ReturnCasualties):
        controls.append(credit_menu(view, newest))
    if view.undoable is not None:
        controls.append(Button("Undo", Undo(entry=view.undoable)))
    if view.lapsed:
        controls.append(Button("Ask again", Renew(entry=view.lapsed.number)))
    elif view.just_rolled:
        controls.append(OVERRULE._replace(spare=True))
    return controls


def _tied_to(prompt: str, control: Control) -> Control:
    """An answer names its prompt already. Anything else offered with it must lapse with it."""
    kind = type(control.request) if isinstance(control, Button) else control.kind
    return control if kind in (Answer, requests.AskPicks) else control._replace(prompt=prompt)


def _proposal(entry: Entry, moves: list[Waiting]) -> Waiting:
    """The record above the panel says what it would do."""
    assert entry.proposal is not None
    is_tally = entry.proposal.request == Answer.stored_as
    lines = moves[0].ask.lines if is_tally else []
    # Carrying on lets the proposal lapse, so the prompt's own buttons stay, in second place.
    carry_on = [
        control._replace(style="secondary", starts_row=False)
        for move in moves[is_tally:]
        for control in move.ask.controls
        if isinstance(control, Button) and control.style == "primary"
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
        return f"{escape(battle.scenario.name)} · Final tally"
    if not battle.round:
        return f"{escape(battle.scenario.name)} · Set-up"
    last = battle.scenario.ending.after_round
    out_of = f" of {last}" if last else ""
    return f"Round {battle.round}{out_of} · {'Action' if battle.in_action_phase else 'End'} phase"


def _gang_line(view: View, seat: Seat) -> str:
    battle, side = view.battle, view.battle.sides[seat]
    states = [fighter.state for fighter in battle.gang(seat)]
    if battle.round or REVEAL in battle.done:
        counts = [(states.count(state), word) for state, word in _COUNTED.items()]
        counts.append((len(broken(battle, seat)), "Broken"))
        notes = [f"{states.count(State.STANDING)} up", *(f"{n} {word}" for n, word in counts if n)]
    else:
        notes = [f"{states.count(State.HOME) + states.count(State.STANDING)} fit to fight"]
    if not battle.round:
        notes.insert(0, part_played(battle, seat))
    if side.bottled or side.means_to_bottle:
        notes.append("**bottled out**" if side.bottled else "means to bottle")
    if battle.priority == seat and not battle.over:
        notes.append("Priority")
    name = f"{badge(battle, seat)} **{view.names.short_gang(seat)}**".lstrip()
    return f"{name} {' · '.join(filter(None, notes))}"

"""What the channel is sent after an action: the record, with the panel or the rewards."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from bot.battles.display.highlights import with_highlights
from bot.battles.display.panel import panel, summons, waiting
from bot.battles.display.rewards import final_rewards
from bot.battles.display.story.entry_lines import Happening
from bot.battles.display.story.lines import Line, in_chat
from bot.battles.display.view import View
from bot.chat.message import Message, spread_text
from bot.post_battle.agenda import Agenda


class Update(NamedTuple):
    messages: list[Message]
    record: str
    """What stays of the last message once it is no longer the panel."""
    prompts: set[str]
    """The open prompts, whose players have now been called."""


def update(
    view: View,
    news: Sequence[Happening],
    record: list[Line],
    summoned: Collection[str],
    present: int | None,
    files: Sequence[tuple[str, bytes]] = (),
) -> Update:
    """`present` is the player whose action it answers, who needs no ping."""
    moves = waiting(view)
    fresh = [move for move in moves if move.prompt not in summoned]
    calls = {user: line for user, line in summons(view, fresh) if user != present}
    events = [event for happening in news for event in happening.stored.entry.events]
    shown = with_highlights(panel(view, moves)._replace(files=files), view, events, record)
    *earlier, last = spread_text(
        in_chat(record),
        shown,
        spare=len("\n".join(calls.values())) + 1,
    )
    # The call comes first, since a notification shows only the start of a message.
    called = last._replace(text="\n".join([*calls.values(), last.text]).strip(), pings=list(calls))
    return Update([*earlier, called], last.text, {move.prompt for move in moves})


def closing(view: View, record: list[Line], agendas: Sequence[Agenda]) -> list[Message]:
    outcome = view.battle.outcome
    first, *rest = final_rewards(view, outcome, agendas) if outcome else [Message(public=True)]
    return [*spread_text(in_chat(record), first), *rest]

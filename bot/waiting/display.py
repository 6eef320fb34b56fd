"""The list of open battles, plans to play on, and the reminder."""

import math
from collections.abc import Iterator, Mapping, Sequence

from bot.battles.requests import AskWhen, RepostPanel
from bot.chat.message import Button, Choice, Control, Menu, Message, Option, spread_text
from bot.chat.text import escape, mention, shorten
from bot.records.waits import Awaited, Wait
from bot.waiting.requests import FURTHEST_PLAN, PlayOn, ShowBattles

PAGE = 5
_USUAL_PLANS = {"In a week": 7, "In 2 weeks": 14, "No date": 0}
_OTHER_PLANS = {
    "Tomorrow": 1,
    **{f"In {days} days": days for days in range(2, 7)},
    "In 3 weeks": 21,
    "In 4 weeks": FURTHEST_PLAN,
}


def open_battles(
    rows: Sequence[tuple[Wait, Awaited]], names: Mapping[int, str], page: int, total: int, now: int
) -> list[Message]:
    if not total:
        return [
            Message("No battle or challenge is open on this server. `/battle start` begins one.")
        ]
    pages = math.ceil(total / PAGE)
    lines = [f"### Open battles: {total}"]
    for wait, awaited in rows:
        lines.append("\n".join(_battle_lines(wait, awaited, names, now)))
    if pages > 1:
        lines.append(f"-# Page {page + 1} of {pages}, the most recently played first")
    turns = ("Newer", page - 1), ("Older", page + 1)
    controls = [Button(label, ShowBattles(page=to)) for label, to in turns if 0 <= to < pages]
    return spread_text(lines, Message(controls=controls))


def _battle_lines(
    wait: Wait, awaited: Awaited, names: Mapping[int, str], now: int
) -> Iterator[str]:
    """Players are named in plain text, since a mention that does not ping can show as an id."""

    def name(user: int | None) -> str:
        return escape(names.get(user or 0, "a player"))

    first, second = awaited.players
    if awaited.practice:
        sides = f"{name(first)} practising"
    else:
        sides = f"{name(first)} v {'all comers' if awaited.to_all_comers else name(second)}"
    yield f"**{escape(shorten(awaited.scenario, 40))}** · {sides} · <#{wait.channel}>"
    who = " and ".join(map(name, awaited.users)) or "anyone"
    yield f"Waiting for **{who}** {awaited.purpose}, since <t:{wait.since}:D> (<t:{wait.since}:R>)"
    if wait.plays_on > now:
        yield f"📅 Playing on <t:{wait.plays_on}:D>"


def ask_when() -> Message:
    others = [Option(label, days) for label, days in _OTHER_PLANS.items()]
    controls: list[Control] = [
        Button(label, PlayOn(days=days)) for label, days in _USUAL_PLANS.items()
    ]
    controls.append(Menu(Choice("Another day…", "days", others), PlayOn))
    return Message(
        "When will you play on? The channel is told, and no reminder comes before then.",
        controls=controls,
    )


def plan(name: str, plays_on: int) -> Message:
    if not plays_on:
        return Message(f"📅 {escape(name)} says that there is no date to play on.", public=True)
    when = f"<t:{plays_on}:D> (<t:{plays_on}:R>)"
    return Message(f"📅 {escape(name)} plans to play on: {when}.", public=True)


def reminder(wait: Wait, awaited: Awaited) -> Message:
    who = " and ".join(map(mention, awaited.users))
    return Message(
        f"⏰ {who}, **{escape(awaited.scenario)}** has been waiting for you {awaited.purpose} "
        f"since <t:{wait.since}:D>.\n-# This is the only reminder, unless play moves on.",
        controls=[
            Button("Show the panel", RepostPanel(), "primary"),
            Button("Play later…", AskWhen()),
        ],
        pings=awaited.users,
        public=True,
    )

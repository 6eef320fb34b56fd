"""A game that was played without the referee: as it is reported, and as it is recorded."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.chat.message import Button, Message, spread_text
from bot.chat.text import escape, mention
from bot.records.gangs import SavedGang
from bot.records.results import ReportedGame
from bot.results.requests import AgreeGame, DropGame
from rules.gangs import Gang

_VERBS = {"won": "beat", "drawn": "drew with", "lost": "lost to"}


@dataclass(frozen=True)
class Change:
    before: Gang
    after: Gang
    notes: Sequence[str]


def proposal(
    number: int, game: ReportedGame, pair: Sequence[SavedGang], *, replaces: bool
) -> Message:
    lines = [f"📝 {_headline(game, [saved.name for saved in pair])}"]
    for saved, side in zip(pair, game.sides, strict=True):
        amounts = ("credits", side.credits), ("Reputation", side.reputation)
        asked = [f"{title} {escape(_with_sign(typed))}" for title, typed in amounts if typed]
        lines.append(f"**{escape(saved.name)}**: {', '.join(asked) or 'no credits or Reputation'}")
    if replaces:
        lines.append("This replaces the last game reported for these gangs, which was not agreed.")
    opponent = pair[1].owner.user
    lines.append(f"{mention(opponent)}, do you agree?")
    lines.append("-# Agreeing rolls any dice, counts the game, and clears those now in Recovery.")
    controls = [
        Button("Agree", AgreeGame(game=number), "primary"),
        Button("Decline or withdraw", DropGame(game=number)),
    ]
    return Message("\n".join(lines), controls=controls, pings=[opponent], public=True)


def agreement(by: str, *, arbitrated: bool, alone: bool) -> str:
    """`alone` if whoever agreed also reported it, so that neither player had a say."""
    verb = "Reported and agreed" if alone else "Agreed"
    capacity = " as arbitrator" if arbitrated else ""
    return f"{verb} by {escape(by)}{capacity}"


def recorded(game: ReportedGame, changes: Sequence[Change], agreed: str) -> list[Message]:
    headline = _headline(game, [change.after.name for change in changes])
    lines = [f"✅ {headline} {agreed}, and counted in the standings."]
    for change in changes:
        told = list(_change_lines(change)) or ["No change"]
        lines += [f"**{escape(change.after.name)}**", *told]
    lines.append("-# XP and injuries are not recorded. Enter them with `/gang`, or import again.")
    return spread_text(lines, Message(public=True))


def dropped(pair: Sequence[SavedGang], by: str) -> Message:
    names = " and ".join(escape(saved.name) for saved in pair)
    return Message(f"🚫 {escape(by)} drops the game between {names}. Nothing changed.", public=True)


def _headline(game: ReportedGame, names: Sequence[str]) -> str:
    own, rival = map(escape, names)
    return f"**{escape(game.scenario)}**: {own} {_VERBS[game.sides[0].result]} {rival}."


def _with_sign(typed: str) -> str:
    return f"+{typed}" if typed[0].isalnum() else typed


def _change_lines(change: Change) -> Iterator[str]:
    before, after = change.before, change.after
    yield from map(escape, change.notes)
    if before.credits != after.credits:
        yield f"Credits {before.credits} → **{after.credits}**"
    if before.reputation != after.reputation:
        yield f"Reputation {before.reputation} → **{after.reputation}**"
    fighters = zip(before.fighters, after.fighters, strict=True)
    if fit := [escape(new.name) for old, new in fighters if old.status is not new.status]:
        yield f"Fit again: {', '.join(fit)}"

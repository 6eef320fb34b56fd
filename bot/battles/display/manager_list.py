"""What a battle changed in one gang, in the order that a gang manager asks for it.

Each total is as the battle and its post-battle steps left it. Where the saved gang has moved on,
its value follows.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.battles.display.view import View
from bot.chat.message import Message, spread_text
from bot.chat.text import escape
from bot.gangs.display import STATUS_WORDS, status_text
from bot.records.gangs import LedgerLine
from bot.records.post_battle import NEW_LEADER
from rules.editions import lasting
from rules.engine.outcome import Account, FighterOutcome, GangOutcome, total
from rules.engine.state import other
from rules.gangs import Fighter, Gang, Status


def manager_list(
    view: View, outcome: GangOutcome, gang: Gang, steps: Sequence[LedgerLine]
) -> list[Message]:
    lines = [
        *_account("Credits", _credits_after(outcome.credits, steps), gang.credits),
        *_account("Reputation", outcome.reputation, gang.reputation),
    ]
    for result in outcome.fighters:
        name = view.names.plain_fighters[result.fighter]
        place = gang.place_of(name)
        saved = None if place is None else gang.fighters[place]
        if changes := " · ".join(_changes(view, _fighter_after(result, name, steps), saved)):
            gone = "" if saved else " (since renamed or removed)"
            lines.append(f"- **{escape(name)}**{gone}: {changes}")
    lines += [escape(step.detail) for step in steps if step.cause == NEW_LEADER]
    heading = f"### {escape(gang.name)}: for your gang manager"
    return spread_text([heading, *(lines or ["This battle changed nothing."])], Message())


def _credits_after(account: Account, steps: Sequence[LedgerLine]) -> Account:
    later = tuple(award for step in steps for award in step.credits.awards)
    after = None if account.after is None else account.after + total(later)
    return Account(account.before, account.awards + later, after)


def _fighter_after(
    result: FighterOutcome, name: str, steps: Sequence[LedgerLine]
) -> FighterOutcome:
    for change in (each for step in steps for each in step.fighters if each.name == name):
        if (old := change.before) and (new := change.after):
            injuries = Counter(result.injuries + new.injuries) - Counter(old.injuries)
            xp = replace(result.xp, after=(result.xp.after or 0) + new.xp - old.xp)
            result = replace(result, xp=xp, status=new.status, injuries=tuple(injuries.elements()))
    return result


def _account(title: str, account: Account, now: int | None) -> Iterator[str]:
    if account.before is None or account.after is None:
        if change := total(account.awards):
            yield f"{title} {change:+}{_since(None, now)}"
    elif change := account.after - account.before:
        yield f"{title} {change:+} → **{account.after}**{_since(account.after, now)}"


def _since(then: object, now: object) -> str:
    return "" if now in (None, then) else f" (now {now})"


def _changes(view: View, result: FighterOutcome, saved: Fighter | None) -> Iterator[str]:
    fighter = view.battle.fighters[result.fighter]
    yield from _account("XP", result.xp, saved.xp if saved else None)
    held = Counter(saved.injuries if saved else result.injuries)
    for injury in lasting(result.injuries):
        held[injury] -= 1
        yield f"add **{injury}**" + (" (since removed)" if held[injury] < 0 else "")
    if result.status is not fighter.status:
        state = status_text(result)
        enemy = view.names.gang(other(fighter.seat))
        captor = f" by {enemy}" if result.status is Status.CAPTURED else ""
        now = status_text(saved) if saved else None
        yield f"{STATUS_WORDS[fighter.status]} → **{state}{captor}**{_since(state, now)}"

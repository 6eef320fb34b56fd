"""The rewards, final or forecast."""

from collections import Counter
from collections.abc import Iterator, Sequence

from bot.battles import requests
from bot.battles.display.challenge import FRIENDLY
from bot.battles.display.story.lines import Line, in_chat
from bot.battles.display.view import View
from bot.chat.message import Button, Message, spread_cards
from bot.chat.text import escape
from bot.gangs.accounts import account_line, award_texts, span
from bot.gangs.display import STATUS_WORDS
from bot.post_battle.agenda import Agenda
from bot.post_battle.display import reminders
from rules.engine.outcome import Account, FighterOutcome, GangOutcome, Outcome, total
from rules.engine.state import SEATS, BattleFighter, Seat, other
from rules.game.rewards import forecast
from rules.gangs import Status
from rules.parts.captives import stays_captive
from rules.parts.scoring import Verdict, certain_verdict

_LOSSES = (Status.DEAD, Status.CRITICAL, Status.CAPTURED)


def final_rewards(
    view: View,
    outcome: Outcome,
    agendas: Sequence[Agenda],
    amended: Outcome | None = None,
    amendments: Sequence[str] = (),
) -> list[Message]:
    """What was paid, any amendments, the result as those leave it, and what is left to do."""
    left_to_do, next_moves = reminders(agendas)
    lines = [*in_chat(outcome_lines(view, outcome, outcome, final=True)), ""]
    lines += [*amendments, *_result(view, amended or outcome, amended or outcome)]
    lines += [f"*{_payment(view, outcome)}*", *left_to_do]
    controls = [*next_moves, Button("Battle report", requests.SendReport())]
    if view.changes_gangs:
        controls.append(Button("List for my gang manager", requests.ShowManagerList()))
    last = Message(controls=controls, public=True)
    return spread_cards(f"Rewards · {escape(view.battle.scenario.name)}", lines, last)


def _payment(view: View, outcome: Outcome) -> str:
    if view.users[0] == view.users[1]:
        return "A practice battle changes no gang."
    if view.battle.terms.friendly:
        return f"{FRIENDLY}, so none of this is paid."
    kept = [seat for seat in SEATS if view.users[seat] is not None]
    paid = f"Saved to {'both gangs' if len(kept) > 1 else view.names.gang(kept[0])}."
    if any(outcome.gangs[seat].credits.after is None for seat in kept):  # only in format 0001
        return f"{paid} A Stash that was not stated is asked for at the gang's next challenge."
    return paid


def expected_rewards(view: View) -> list[Message]:
    low, high = forecast(view.battle)
    lines = [*in_chat(outcome_lines(view, low, high, final=False)), *_result(view, low, high)]
    unpaid = f" {FRIENDLY}." if view.battle.terms.friendly else ""
    lines.append(f"*If the battle ended now. Nothing has been rolled or paid.{unpaid}*")
    return spread_cards(f"Rewards · {escape(view.battle.scenario.name)}", lines, Message())


def outcome_lines(view: View, low: Outcome, high: Outcome, *, final: bool) -> Iterator[Line]:
    for seat in SEATS:
        yield from _gang_lines(view, seat, low.gangs[seat], high.gangs[seat], final=final)


def _result(view: View, low: Outcome, high: Outcome) -> Iterator[str]:
    """It comes last, since Discord shows a long message from its end."""
    verdict = (
        Verdict(low.winner, low.reason) if view.battle.closed else certain_verdict(view.battle)
    )
    if verdict is None:
        yield "### 🏆 Too close to call\nThe dice for points would decide."
    else:
        yield f"### 🏆 {view.names.result(verdict.winner)}"
        yield escape(f"{verdict.reason[:1].upper()}{verdict.reason[1:]}") + "."
    for seat, (least, most) in enumerate(zip(low.gangs, high.gangs, strict=True)):
        parts = [
            f"{span(_gain(least.credits), _gain(most.credits), '+')} credits",
            f"{span(_gain(least.reputation), _gain(most.reputation), '+')} Reputation",
        ]
        befores = ((each, view.battle.fighters[each.fighter]) for each in least.fighters)
        fates = Counter(e.status for e, was in befores if was.took_part and e.status != was.status)
        parts += [f"{fates[each]} {STATUS_WORDS[each]}" for each in _LOSSES if fates[each]]
        yield f"**{view.names.short_gang(seat)}** {' · '.join(parts)}"


def _gain(account: Account) -> int:
    if account.before is None or account.after is None:
        return total(account.awards)
    return account.after - account.before


def _gang_lines(
    view: View, seat: Seat, low: GangOutcome, high: GangOutcome, *, final: bool
) -> Iterator[Line]:
    yield Line(view.names.gang(seat), "heading")
    yield Line(f"💰 Credits: {account_line(low.credits, high.credits, dice=final)}")
    yield Line(f"📈 Reputation: {account_line(low.reputation, high.reputation, dice=final)}")
    if high.points:
        awards = "; ".join(award_texts(low.points, high.points, dice=final))
        yield Line(f"🎯 Points: **{span(total(low.points), total(high.points))}** ({awards})")
    if low.leader_bonus_unpaid or high.leader_bonus_unpaid:
        yield Line("The Leader's XP goes unpaid: the gang has no living Leader.")
    alike: dict[str, list[str]] = {}
    for least, most in zip(low.fighters, high.fighters, strict=True):
        if change := _fighter_change(
            view, view.battle.fighters[least.fighter], least, most, final=final
        ):
            alike.setdefault(change, []).append(view.names.bare_fighter(least.fighter))
    for change, fighters in alike.items():
        yield Line(f"{', '.join(fighters)}: {change}", "item")


def _fighter_change(
    view: View, fighter: BattleFighter, low: FighterOutcome, high: FighterOutcome, *, final: bool
) -> str:
    parts = []
    if low.xp.awards or high.xp.awards:
        amount = span(total(low.xp.awards), total(high.xp.awards), "+")
        awards = list(award_texts(low.xp.awards, high.xp.awards, dice=final))
        only = escape((low.xp.awards or high.xp.awards)[0].reason)
        reasons = "; ".join(awards) if len(awards) > 1 else only
        parts.append(f"**{amount} XP** ({reasons})")
    names = (name for name in low.injuries if name.casefold() != low.status)  # said below
    injuries = (view.battle.edition.injuries[name] for name in names)
    parts += [f"{each.name} ({each.effect})" if each.effect else each.name for each in injuries]
    if stays_captive(view.battle, fighter) and low.status is Status.CAPTURED:
        parts.append(f"**still held by {view.names.gang(other(fighter.seat))}**")
    elif low.status is Status.CAPTURED and fighter.took_part:
        parts.append(f"**captured by {view.names.gang(other(fighter.seat))}**")
    elif low.status is Status.READY and fighter.status is not Status.READY:
        parts.append("**home again**" if fighter.prisoner else "ready again")
    elif low.status not in (Status.READY, Status.CRITICAL) and fighter.took_part:
        parts.append(f"**{STATUS_WORDS[low.status]}**")
    return " · ".join(parts)

"""A correction, from however much of it a player has given so far."""

import re
from typing import Any

from bot.amounts import read_amount, read_change
from bot.call import Call, Handlers
from bot.correction_requests import AskStash, Correct, EnterDice, EnterStash
from bot.display import corrections as display
from bot.display.message import Option, Reply
from bot.display.view import View
from bot.handlers.overruling import enter_dice
from bot.handlers.play import open_view, play
from bot.handlers.stashes import ask_stash, enter_stash
from bot.matching import meant, only
from bot.requests import checked
from bot.rosters import merge, read_apart
from bot.storage.battles import Note
from rules.corrections import AddFighter, CorrectInjury, CorrectStat
from rules.decide import require_participant
from rules.gangs import name_key, one_line
from rules.refusal import Refusal


async def correct(call: Call, request: Correct) -> Reply | None:
    view = await open_view(call)
    require_participant(view.reader)
    if not request.subject:
        return display.ask_subject(view)
    subject = find_subject(view, request.subject)
    if not request.what:
        return display.ask_kind(subject)
    if request.what not in (kinds := display.kinds_for(subject.value)):
        raise Refusal(
            "For {name}, correct one of: {kinds}.", name=subject.label, kinds=", ".join(kinds)
        )

    kind = display.KINDS[request.what]
    values = kind.values(view, subject.value) if kind.values else {}
    typed = request.value if request.option is None else _picked(values, request.option)
    if kind.action is CorrectInjury and re.fullmatch("[1-6]{2}", typed or ""):
        typed = view.battle.edition.injury_for(int(typed or "")).name
    if typed and values:
        typed = only(typed, meant(typed, ((label, label) for label in values)), "value")
    reason = one_line(request.reason or "")
    if not reason or (not typed and (values or kind.hint)):
        if request.reason is not None and call.interaction.message:  # a form cannot open another
            raise Refusal("A correction needs its value and a reason. Nothing was changed.")
        return display.ask_details(view, subject, request, typed)

    number = int(subject.value.split()[1])
    fields: dict[str, Any] = {kind.subject: number, **kind.fields}
    if kind.action is AddFighter:
        name, profile = await _new_fighter(view, number, typed or "")
        return await play(call, checked(AddFighter, **fields, **profile), Note(reason, name))
    if typed:
        fields |= values[typed] if values else _number(view, kind, number, typed)
    if kind.action is CorrectStat:
        fields["lasting"] = request.lasting
    return await play(call, checked(kind.action, **fields), Note(reason))


def _number(view: View, kind: display.Kind, subject: int, typed: str) -> dict[str, int]:
    if kind.current:
        return {"value": read_amount(typed, kind.current(view.battle, subject), "value")}
    return {"value": read_change(typed, "value")} if kind.hint else {}


def _picked(values: display.Values, option: int) -> str:
    if option >= len(values):
        raise Refusal("That list is out of date. Ask for the correction again.")
    return list(values)[option]


def find_subject(view: View, typed: str) -> Option:
    options = display.subjects(view)
    if picked := next((each for each in options if each.value == typed), None):
        return picked
    found = meant(typed, ((each.label, each) for each in options))
    described = [(f"{label} ({each.description})", each) for label, each in found]
    return only(typed, described, "fighter, gang or casket")


async def _new_fighter(view: View, seat: int, line: str) -> tuple[str, dict[str, Any]]:
    fighters = merge(await read_apart(line), "Gang", None).gang.fighters
    if not fighters:
        raise Refusal("Name one fighter, like Vex, Ganger, 60.")
    fighter = fighters[0]
    taken = {name_key(view.names.plain_fighter(model.id)) for model in view.battle.gang(seat)}
    if name_key(fighter.name) in taken:
        raise Refusal(
            "{gang} already have a {name}. Pick another name.", gang=seat, name=fighter.name
        )
    return fighter.name, fighter.model_dump(include={"role", "cost", "cool", "toughness"})


HANDLERS: Handlers = {
    Correct: correct,
    EnterDice: enter_dice,
    AskStash: ask_stash,
    EnterStash: enter_stash,
}

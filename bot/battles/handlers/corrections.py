"""A correction, from however much of it a player has given so far."""

from typing import Any

from bot.battles.context import BattleContext
from bot.battles.correction_requests import Correct
from bot.battles.display import corrections as display
from bot.battles.display.view import View
from bot.battles.handlers.play import open_view, play
from bot.chat.amounts import read_amount, read_change
from bot.chat.message import Reply
from bot.chat.validation import checked
from bot.gangs.files import read_apart
from bot.gangs.importing.merging import merge
from bot.records.battles import Note
from rules.battle.corrections import AddFighter, CorrectStat
from rules.engine.decide import require_participant
from rules.names import name_key, one_line
from rules.refusal import Refusal

_OUT_OF_DATE = "That list is out of date. Ask for the correction again."


async def correct(context: BattleContext, request: Correct) -> Reply | None:
    view = await open_view(context)
    require_participant(view.reader)
    subject = request.subject
    if subject is None:
        return display.ask_subject(view)
    if subject not in display.subjects(view):  # a fighter who was added, and then undone
        raise Refusal(_OUT_OF_DATE)
    if not request.what:
        return display.ask_kind(view, subject)
    if request.what not in (kinds := display.kinds_for(view, subject)):
        name, _ = display.subject_words(view, subject)
        raise Refusal("For {name}, correct one of: {kinds}.", name=name, kinds=", ".join(kinds))

    kind = display.KINDS[request.what]
    values = kind.values(view, subject) if kind.values else {}
    typed = request.value if request.option is None else _picked(values, request.option)
    if typed and values and typed not in values:
        raise Refusal("A correction cannot set that. Leave the value out, and pick one.")
    reason = one_line(request.reason or "")
    if not reason or (not typed and (values or kind.hint)):
        if context.from_form:
            raise Refusal("A correction needs its value and a reason. Nothing was changed.")
        return display.ask_details(view, subject, request, typed)

    number = subject.number
    fields: dict[str, Any] = {kind.subject: number, **kind.fields}
    if kind.action is AddFighter:
        name, profile = await _new_fighter(view, number, typed or "")
        return await play(context, checked(AddFighter, **fields, **profile), Note(reason, name))
    if typed:
        fields |= values[typed] if values else _number(view, kind, number, typed)
    if kind.action is CorrectStat:
        fields["lasting"] = request.lasting
    return await play(context, checked(kind.action, **fields), Note(reason))


def _number(view: View, kind: display.Kind, subject: int, typed: str) -> dict[str, int]:
    if kind.current:
        return {"value": read_amount(typed, kind.current(view.battle, subject), "value")}
    return {"value": read_change(typed, "value")} if kind.hint else {}


def _picked(values: display.Values, option: int) -> str:
    if option >= len(values):
        raise Refusal(_OUT_OF_DATE)
    return list(values)[option]


async def _new_fighter(view: View, seat: int, line: str) -> tuple[str, dict[str, Any]]:
    fighters = merge(await read_apart(line), "Gang", None).gang.fighters
    if not fighters:
        raise Refusal("Name one fighter, like Vex, Ganger, 60.")
    new = fighters[0]
    taken = {name_key(view.names.plain_fighter(fighter.id)) for fighter in view.battle.gang(seat)}
    if name_key(new.name) in taken:
        raise Refusal("{gang} already have a {name}. Pick another name.", gang=seat, name=new.name)
    return new.name, new.model_dump(include={"role", "cost", "cool", "toughness"})

"""The options of /battle correct and /battle overrule."""

import re
from typing import Annotated, NoReturn, TypeAlias

from bot.battles.context import BattleContext
from bot.battles.correction_requests import Subject
from bot.battles.display import corrections
from bot.battles.display.overruling import roll_option
from bot.battles.handlers.play import open_view
from bot.chat.autocomplete import Autocomplete
from bot.chat.matching import Candidate, Candidates
from rules.battle.corrections import CorrectInjury
from rules.engine.overruling import TOO_LATE
from rules.refusal import Refusal


async def _subjects(context: BattleContext) -> Candidates[Subject]:
    view, what = await open_view(context), context.interaction.namespace.what
    found = []
    for subject in corrections.subjects(view):
        fits = not what or what in corrections.kinds_for(view, subject)
        name, tag = corrections.subject_words(view, subject)
        found.append(Candidate(subject, name, tag, offered=fits, likely=fits))
    return Candidates("fighter, gang or casket", found)


_SUBJECTS = Autocomplete(_subjects)


async def _values(context: BattleContext) -> Candidates[str]:
    view = await open_view(context)
    kind = corrections.KINDS.get(context.interaction.namespace.what or "")
    if kind is None or kind.values is None:
        return Candidates("value", (), otherwise=str)

    def injury(typed: str) -> str:
        is_d66 = re.fullmatch("[1-6]{2}", typed)
        return view.battle.edition.injury_for(int(typed)).name if is_d66 else typed

    values = kind.values(view, await _SUBJECTS.peek(context, "subject"))
    found = (Candidate(each, each) for each in values)
    return Candidates("value", found, injury if kind.action is CorrectInjury else None)


async def _rolls(context: BattleContext) -> Candidates[str]:
    view = await open_view(context)
    options = (roll_option(view, roll) for roll in view.find_rolls())
    found = (Candidate(each.value, each.label, each.description) for each in options)
    return Candidates("roll", found, otherwise=_too_late)


def _too_late(typed: str) -> NoReturn:
    raise Refusal(TOO_LATE)


SubjectOption: TypeAlias = Annotated[Subject | None, _SUBJECTS]
ValueOption: TypeAlias = Annotated[str | None, Autocomplete(_values)]
RollOption: TypeAlias = Annotated[str | None, Autocomplete(_rolls)]

"""Taking a step of the sequence: once, whole, and in public."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from bot.chat.context import Context
from bot.chat.dispatch import Handler
from bot.chat.message import Reply, are_you_sure
from bot.chat.public_dice import roll_die
from bot.chat.text import escape, listed
from bot.gangs import saved_gangs
from bot.gangs.access import reach
from bot.gangs.books.notices import acted_for
from bot.gangs.requests import ShowAgenda
from bot.post_battle import agendas, display, requests, steps
from bot.post_battle.agenda import Agenda
from bot.post_battle.spent_controls import retire_controls
from bot.records.post_battle import Sequence
from bot.storage.sequences import save_sequence
from rules.campaign.sequence import Step
from rules.free_rolls import Die

Perform = Callable[[Agenda, Any, Die], steps.Done]

_ESCAPED_DIE = re.compile(r"\\\[(\d+)\\\]")


async def _agenda(context: Context, gang: int) -> Agenda:
    async with context.database.read() as connection:
        return await agendas.load(connection, await reach(connection, context, gang))


async def show(context: Context, request: ShowAgenda) -> Reply:
    return display.prompt(await _agenda(context, request.gang), public=False)


def taking(perform: Perform) -> Handler[Context]:
    return partial(_take, perform)


async def _take(perform: Perform, context: Context, request: requests.StepRequest) -> Reply:
    async with context.transaction() as connection:
        before = await reach(connection, context, request.gang)
        agenda = await agendas.load(connection, before)
        if request.turn != agenda.sequence.turn:
            return _moved_on(agenda)
        saved_gangs.require_free(before)
        done = perform(agenda, request, roll_die)
        cause = context.cause(done.title, detail=". ".join(done.news))
        saved = await saved_gangs.save(connection, before, done.gang, cause)
        sequence = Sequence(
            progress=done.progress,
            battle=agenda.sequence.battle,
            turn=request.turn + 1,
            news=tuple(done.news),
        )
        await save_sequence(connection, saved.id, sequence)
        agenda = await agendas.load(connection, saved)
    retire_controls(context)
    news = [f"**{done.title}**", *_shown(done.news)]
    if saved.gang.credits != before.gang.credits:
        news.append(f"💰 Stash {before.gang.credits} → **{saved.gang.credits}**")
    return [*acted_for(context, saved), *display.prompt(agenda, news, public=True)]


def _moved_on(agenda: Agenda) -> Reply:
    """The player may never have seen the last step's answer, so it is repeated."""
    last = ["The last step was:", *_shown(agenda.sequence.news)] if agenda.sequence.news else []
    news = ["That button is out of date, so it did nothing.", *last]
    return display.prompt(agenda, news, public=False)


def _shown(news: Iterable[str]) -> list[str]:
    return [_ESCAPED_DIE.sub(r"[\1]", escape(line)) for line in news]


async def ask_income(context: Context, request: requests.AskIncome) -> Reply:
    agenda = await _agenda(context, request.gang)
    if request.turn != agenda.sequence.turn:
        return _moved_on(agenda)
    saved_gangs.require_free(agenda.saved)
    return display.income_form(agenda)


async def ask_result(context: Context, request: requests.AskDocResult) -> Reply:
    agenda = await _agenda(context, request.gang)
    return display.result_form(agenda) if agenda.step is Step.DOC else _moved_on(agenda)


async def let_die(context: Context, request: requests.LetDie) -> Reply:
    agenda = await _agenda(context, request.gang)
    if request.sure or request.turn != agenda.sequence.turn:
        return await _take(steps.let_die, context, request)
    names = listed([escape(each.name) for each in steps.doomed(agenda)], 1000)
    return are_you_sure(f"Let **{names}** die?", "Let them die", request)

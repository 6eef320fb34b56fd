"""What each step of the sequence does to a gang. Nothing here is saved."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from bot.gangs.fighter_keys import fighter_key
from bot.post_battle import requests, wording
from bot.post_battle.agenda import Agenda
from bot.records.post_battle import DOC, INCOME, NEW_LEADER, RELEASE, TRADE
from rules.campaign import captives, doc, income, succession, trade
from rules.campaign.edits import with_credits
from rules.campaign.sequence import Bill, Progress, Step, actors, patients
from rules.editions import EDITIONS
from rules.free_rolls import Die
from rules.gangs import Fighter, Gang, Status
from rules.refusal import Refusal

_CHANGED = "The gang has changed since that was offered. Tap After the battle on /gang show."


@dataclass(frozen=True)
class Done:
    title: str
    gang: Gang
    progress: Progress
    news: list[str]


def set_income(agenda: Agenda, request: requests.SetIncome, die: Die) -> Done:
    line = income.read_line(request.line)
    progress = agenda.progress.but(income_line=line)
    if line and agenda.step is Step.INCOME:
        return _earn(agenda.gang, progress, die)
    news = f"From the next battle, income is {line}" if line else "The gang has no income to roll"
    return Done(INCOME, agenda.gang, progress.but(income_due=False), [news])


def roll_income(agenda: Agenda, request: requests.RollIncome, die: Die) -> Done:
    _require_step(agenda, Step.INCOME)
    return _earn(agenda.gang, agenda.progress, die)


def _earn(gang: Gang, progress: Progress, die: Die) -> Done:
    earnings = income.roll(progress.income_line or "", die)
    richer = with_credits(gang, sum(each.credits for each in earnings))
    return Done(INCOME, richer, progress.but(income_due=False), [*wording.income(earnings)])


def skip(agenda: Agenda, request: requests.Skip, die: Die) -> Done:
    if agenda.step is Step.INCOME:
        return Done(
            INCOME, agenda.gang, agenda.progress.but(income_due=False), ["No income this time"]
        )
    _require_step(agenda, Step.TRADE)
    return Done(TRADE, agenda.gang, agenda.progress.but(trade_due=False), ["Nobody goes to trade"])


def visit_doc(agenda: Agenda, request: requests.VisitDoc, die: Die) -> Done:
    _require_step(agenda, Step.DOC)
    gang = agenda.gang
    patient = _picked(patients(gang), request.who)
    progress, quoted = doc.quote(gang, agenda.progress, patient, die)
    done = Done(DOC, gang, progress, [wording.quote(patient.name, quoted)])
    if progress.bill and doc.can_pay(gang, progress.bill):
        return done
    return _unescorted(_dies(done, [patient], f"a Stash of {gang.credits} cannot pay"))


def pay_doc(agenda: Agenda, request: requests.PayDoc, die: Die) -> Done:
    bill, edition = _bill(agenda), EDITIONS[agenda.progress.edition]
    gang, treated = doc.treat(agenda.gang, bill, edition, die)
    news = wording.treatment(doc.billed(agenda.gang, bill).name, treated, edition)
    return _unescorted(Done(DOC, gang, agenda.progress.but(bill=None), [*news]))


def doomed(agenda: Agenda) -> list[Fighter]:
    """Who dies if the player turns the Doc down now."""
    if agenda.step is Step.BILL:
        return [doc.billed(agenda.gang, _bill(agenda))]
    _require_step(agenda, Step.DOC)
    return patients(agenda.gang)


def let_die(agenda: Agenda, request: requests.LetDie, die: Die) -> Done:
    why = "the Doc is not paid" if agenda.step is Step.BILL else "nobody takes them to the Doc"
    return _unescorted(_dies(Done(DOC, agenda.gang, agenda.progress, []), doomed(agenda), why))


def _unescorted(done: Done) -> Done:
    """Once the last action has been used, whoever still waits for the Doc dies."""
    if actors(done.gang, done.progress):
        return done
    return _dies(done, patients(done.gang), "nobody is left to take them to the Doc")


def _dies(done: Done, fighters: list[Fighter], why: str) -> Done:
    gang = done.gang
    for each in fighters:
        gang = doc.let_die(gang, _picked(gang.fighters, fighter_key(each)))
    news = [*done.news, *(f"{each.name} dies: {why}" for each in fighters)]
    return replace(done, gang=gang, progress=done.progress.but(bill=None), news=news)


def enter_result(agenda: Agenda, request: requests.EnterDocResult, die: Die) -> Done:
    _require_step(agenda, Step.DOC)
    edition = EDITIONS[agenda.progress.edition]
    gang = with_credits(agenda.gang, -request.paid) if request.paid else agenda.gang
    patient = _picked(patients(gang), request.who)
    if request.result == Status.DEAD:
        gang, fate = doc.let_die(gang, patient), "died"
    else:
        possible = doc.possible_injuries(edition)
        names = [each.name for each in possible if each.name == request.result]
        gang = doc.recover(gang, patient, names, edition)
        fate = " with ".join(["is in Recovery", *names])
    news = f"Entered by hand, with {request.paid} credits paid here: {patient.name} {fate}"
    saw_the_doc = request.result != Status.DEAD or request.paid
    escort = actors(agenda.gang, agenda.progress)[-1:] if saw_the_doc else []
    return Done(DOC, gang, agenda.progress.spending(escort), [news])


def roll_trade(agenda: Agenda, request: requests.Trade, die: Die) -> Done:
    _require_step(agenda, Step.TRADE)
    able = actors(agenda.gang, agenda.progress)
    traders = [_picked(able, key) for key in dict.fromkeys(request.who)] or able
    news = wording.trade(trade.roll(agenda.gang, traders, die))
    return Done(TRADE, agenda.gang, agenda.progress.spending(traders).but(trade_due=False), [news])


def name_leader(agenda: Agenda, request: requests.NameLeader, die: Die) -> Done:
    heir = _picked(succession.heirs(agenda.gang), request.who)
    gang = succession.promote(agenda.gang, heir)
    return Done(NEW_LEADER, gang, agenda.progress, [f"{heir.name} now leads the gang"])


def bring_home(agenda: Agenda, request: requests.BringHome, die: Die) -> Done:
    captive = _picked(agenda.unheld, request.who)
    gang = captives.release(agenda.gang, captive)
    return Done(RELEASE, gang, agenda.progress, [wording.homecoming(captive.name)])


def _require_step(agenda: Agenda, step: Step) -> None:
    if agenda.step is not step:
        raise Refusal(_CHANGED)


def _bill(agenda: Agenda) -> Bill:
    _require_step(agenda, Step.BILL)
    assert agenda.progress.bill is not None
    return agenda.progress.bill


def _picked(fighters: Iterable[Fighter], key: int) -> Fighter:
    for fighter in fighters:
        if fighter_key(fighter) == key:
            return fighter
    raise Refusal(_CHANGED)

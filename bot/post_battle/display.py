"""What a gang has left to do: a line at the end of the rewards, and a prompt for each step."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from bot.chat.message import Button, Choice, Control, Form, Menu, Message, Option, Text, spread_text
from bot.chat.text import escape, listed, shorten
from bot.gangs.fighter_keys import fighter_key
from bot.gangs.requests import ShowAgenda
from bot.post_battle import requests
from bot.post_battle.agenda import Agenda
from rules.campaign import doc, income, trade
from rules.campaign.sequence import Step, actors, advancing, patients
from rules.campaign.succession import heirs
from rules.editions import EDITIONS
from rules.gangs import Fighter, Status

_NAME_ON_A_BUTTON = 20
_HOW_TO_LINK = (
    "-# Importing either gang links them, if exactly one gang here has the captor's name."
)


@dataclass(frozen=True)
class Prompt:
    line: str
    controls: Sequence[Control] = ()


def reminders(agendas: Sequence[Agenda]) -> tuple[list[str], list[Control]]:
    """For the end of the rewards: a line and a button for each gang that has anything left."""
    lines: list[str] = []
    buttons: list[Control] = []
    for agenda in agendas:
        name = shorten(agenda.saved.name, _NAME_ON_A_BUTTON)
        if left := ", ".join(_left(agenda)):
            lines.append(f"▶ **{escape(name)}**: {left}")
        if button := first_button(agenda):
            buttons.append(button)
    return lines, buttons


def first_button(agenda: Agenda) -> Button | None:
    """The gang's ordinary next move, or else the way to its choices, if it has any."""
    name = shorten(agenda.saved.name, _NAME_ON_A_BUTTON)
    controls = [control for prompt in _prompts(agenda) for control in prompt.controls]
    if not controls:
        return None
    if isinstance(first := controls[0], Button) and first.style == "primary":
        return first._replace(label=f"{name}: {first.label}")
    request = ShowAgenda(gang=agenda.saved.id)
    if agenda.step or heirs(agenda.gang):
        return Button(f"{name}: Choose…", request, "primary")
    return Button(f"{name}: Captives…", request, "secondary")


def _left(agenda: Agenda) -> Iterator[str]:
    gang, progress = agenda.gang, agenda.progress
    waiting = patients(gang)
    if progress.income_due:
        yield "income"
    if waiting:
        yield f"the Doc for {_names(waiting, 60)}"
    if progress.trade_due and len(actors(gang, progress)) > len(waiting):
        yield "trade"
    if due := advancing(gang):
        yield f"an Advancement for {_names(due, 60)}"
    if heirs(gang):
        yield "a new Leader"
    if agenda.captives or agenda.unheld:
        yield "captives"


def prompt(
    agenda: Agenda, news: Iterable[str] = (), *, public: bool, above: Iterable[str] = ()
) -> list[Message]:
    """`news` goes under the gang's name, and `above` over it. Both are ready to show."""
    # What can wait would be repeated under every step, and push its dice off a phone's screen.
    prompts = list(_prompts(agenda, urgent_only=public and agenda.step is not None))
    controls = [control for each in prompts for control in each.controls]
    lines = [*above, f"### {escape(agenda.saved.name)}", *news, *(each.line for each in prompts)]
    if not controls:
        lines.append("✅ Nothing more to do here.")
    if not public and agenda.step is not Step.INCOME:
        controls.append(Button("Income line…", requests.AskIncome(**agenda.now)))
    source = ShowAgenda(gang=agenda.saved.id)
    return spread_text(lines, Message(controls=controls, public=public, source=source))


def _prompts(agenda: Agenda, *, urgent_only: bool = False) -> Iterator[Prompt]:
    if agenda.step:
        yield _STEPS[agenda.step](agenda)
    if candidates := heirs(agenda.gang):
        menu = Menu(_choice("Name the new Leader", candidates), requests.NameLeader, agenda.now)
        yield Prompt("▶ **The gang needs a new Leader**", [menu])
    if urgent_only:
        return
    if due := advancing(agenda.gang):
        yield Prompt(f"⭐ Due an Advancement, in your gang manager: {_names(due)}")
    if agenda.captives:
        yield _captives(agenda)
    if agenda.unheld:
        menu = Menu(_choice("Bring a captive home", agenda.unheld), requests.BringHome, agenda.now)
        line = f"⛓️ Captured, with no link to a gang here: {_names(agenda.unheld)}"
        yield Prompt(
            f"{line}\n{_HOW_TO_LINK}" if any(f.captor for f in agenda.unheld) else line, [menu]
        )


def _income(agenda: Agenda) -> Prompt:
    ask = requests.AskIncome(**agenda.now)
    if not (line := agenda.progress.income_line):
        none = Button("We have no income", requests.SetIncome(**agenda.now, line=""))
        return Prompt("▶ **What is the gang's income?**", [Button("Income…", ask, "primary"), none])
    controls = [
        Button("Roll income", requests.RollIncome(**agenda.now), "primary"),
        Button("Change…", ask),
        Button("Skip income", requests.Skip(**agenda.now)),
    ]
    return Prompt(f"▶ **Income**: {escape(line)}", controls)


def _doc(agenda: Agenda) -> Prompt:
    waiting, escorts = patients(agenda.gang), len(actors(agenda.gang, agenda.progress))
    names, let_die = _names(waiting), requests.LetDie(**agenda.now)
    elsewhere = Button("Settled elsewhere…", requests.AskDocResult(**agenda.now))
    if not escorts:
        line = f"▶ **Nobody is left to take {names} to the Doc**, so they will die"
        sure = let_die.model_copy(update={"sure": True})
        return Prompt(line, [Button("No escort, so they die", sure, "primary"), elsewhere])
    line = f"▶ **The Doc** for {names}: 2D6×10 credits, from a Stash of {_stash(agenda)}"
    visit: Control
    if len(waiting) == 1:
        request = requests.VisitDoc(**agenda.now, who=fighter_key(waiting[0]))
        visit = Button("See the Doc", request, "primary")
    else:
        visit = Menu(_choice("Who sees the Doc next?", waiting), requests.VisitDoc, agenda.now)
    if escorts < len(waiting):
        line += f". Only {escorts} can be taken, and the rest will die"
    return Prompt(line, [visit, elsewhere, Button("Let them die…", let_die)])


def _bill(agenda: Agenda) -> Prompt:
    bill = agenda.progress.bill
    assert bill is not None
    name = escape(doc.billed(agenda.gang, bill).name)
    line = f"▶ **Pay {bill.price} of your {_stash(agenda)} credits?** Unpaid, {name} dies"
    let_die = requests.LetDie(**agenda.now, sure=True)
    if not doc.can_pay(agenda.gang, bill):
        return Prompt(line, [Button("Cannot pay, so they die", let_die, "primary")])
    pay = Button(f"Pay {bill.price}", requests.PayDoc(**agenda.now), "primary")
    return Prompt(line, [pay, Button("Do not pay…", requests.LetDie(**agenda.now))])


def _trade(agenda: Agenda) -> Prompt:
    able = actors(agenda.gang, agenda.progress)
    bonus = sum(amount for amount, _ in trade.modifiers(agenda.gang, able))
    controls: list[Control] = [
        Button("Roll for trade", requests.Trade(**agenda.now), "primary"),
        Button("Skip trade", requests.Skip(**agenda.now)),
    ]
    if len(able) > 1:
        some = _choice("Or send only…", able)._replace(most=len(able))
        controls.append(Menu(some, requests.Trade, agenda.now))
    return Prompt(f"▶ **Trade**: 2D6 + {bonus} for rarity, sending {_names(able)}", controls)


_STEPS = {Step.INCOME: _income, Step.DOC: _doc, Step.BILL: _bill, Step.TRADE: _trade}


def _captives(agenda: Agenda) -> Prompt:
    options = []
    for each in agenda.captives:
        is_own = each.owner.id == agenda.saved.id
        other_gang = f"held by {each.captor.name}" if is_own else f"of {each.owner.name}"
        options.append(Option(each.fighter.name, each.id, other_gang))
    menu = Menu(
        Choice("Deal with a captive", "captive", options),
        requests.ShowCaptive,
        {"gang": agenda.saved.id},
    )
    named = [f"{escape(each.label)} ({escape(each.description)})" for each in options]
    return Prompt(f"⛓️ Captives: {listed(named, 600)}", [menu])


def income_form(agenda: Agenda) -> Form:
    label = "Territory income, such as D6x10"
    box = Text(label, "line", agenda.progress.income_line or "", income.EXAMPLE, "lines")
    title = "Roll income" if agenda.step is Step.INCOME else "Income after each battle"
    return Form(title, [box], requests.SetIncome, agenda.now)


def result_form(agenda: Agenda) -> Form:
    waiting = patients(agenda.gang)
    injuries = doc.possible_injuries(EDITIONS[agenda.progress.edition])
    results = [
        Option("Died", Status.DEAD),
        Option("Recovery", Status.RECOVERY, "With no injury to add"),
        *(Option(f"Recovery and {each.name}", each.name, each.effect) for each in injuries),
    ]
    who = [Option(each.name, fighter_key(each), selected=each is waiting[0]) for each in waiting]
    inputs: list[Choice | Text] = [
        Choice("Fighter", "who", who),
        Choice("Result", "result", results),
        Text("Credits to take from the Stash", "paid", "0", shape="number"),
    ]
    return Form("The Doc's result", inputs, requests.EnterDocResult, agenda.now)


def _choice(label: str, fighters: Sequence[Fighter]) -> Choice:
    options = [Option(each.name, fighter_key(each), each.role.capitalize()) for each in fighters]
    return Choice(label, "who", options)


def _names(fighters: Iterable[Fighter], limit: int = 400) -> str:
    return listed([escape(shorten(each.name, 40)) for each in fighters], limit + 40)


def _stash(agenda: Agenda) -> str:
    return "unknown size" if agenda.gang.credits is None else str(agenda.gang.credits)

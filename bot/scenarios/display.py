"""The messages of /scenario."""

from collections.abc import Iterator, Sequence

from bot.chat.message import Button, Card, Choice, Menu, Message, Option, are_you_sure, spread_cards
from bot.chat.text import DESCRIPTION_LIMIT, escape, pages
from bot.records.scenarios import Listing
from bot.scenarios import requests
from bot.scenarios.naming import OTHER, RANDOM, file_name
from bot.scenarios.summary import sections
from rules.scenarios.document import Scenario

_BATTLES_KEEP_IT = "Battles and challenges that began with it keep it."


def summary_lines(scenario: Scenario) -> Iterator[str]:
    """Any part of a sentence can be the document's own words, so all of it is escaped."""
    if scenario.summary:
        yield escape(scenario.summary)
    for heading, sentences in sections(scenario):
        yield f"### {heading}"
        yield from (f"- {escape(sentence)}" for sentence in sentences)


def shown(scenario: Scenario, request: requests.ShowScenario) -> Message:
    back = Button("All scenarios", requests.ListScenarios())
    return _page(escape(scenario.name), scenario, request, back)


def _page(
    title: str,
    scenario: Scenario,
    request: requests.ShowScenario | requests.ShowDraft,
    button: Button,
    footer: str = "",
) -> Message:
    """The longest summary would take some twenty messages, so it is turned a page at a time."""
    texts = pages(summary_lines(scenario), DESCRIPTION_LIMIT - len(footer))
    page = min(request.page, len(texts) - 1)
    turns = [
        Button(label, request.model_copy(update={"page": to}))
        for label, to in (("Previous page", page - 1), ("Next page", page + 1))
        if 0 <= to < len(texts)
    ]
    number = f" ({page + 1}/{len(texts)})" if turns else ""
    return Message(card=Card(title + number, texts[page] + footer), controls=[button, *turns])


def listing(in_rulebook: Sequence[Listing], own: Sequence[Listing]) -> list[Message]:
    def names(listings: Sequence[Listing]) -> list[str]:
        return [f"- {escape(each.name)}" for each in listings]

    lines = [
        "### The rulebook's",
        *names(in_rulebook),
        "### This server's own",
        *(names(own) or ["None yet. An arbitrator adds one with `/scenario import`."]),
        "",
        f"`/battle start` plays any of them. It also takes **{RANDOM}**, and **{OTHER}** for a "
        "scenario that is not listed.",
    ]
    options = [Option(each.name, each.id) for each in (*in_rulebook, *own)]
    menu = Menu(Choice("Read about one", "scenario", options), requests.ShowScenario)
    last = Message(controls=[menu], source=requests.ListScenarios())
    return spread_cards("Scenarios", lines, last)


def exported(scenario: Scenario, document: str) -> Message:
    return Message(
        f"**{escape(scenario.name)}**, to change in any text editor. An arbitrator brings it "
        "back with `/scenario import`. A copy of one of the rulebook's needs a new name.",
        files=[(file_name(scenario.name), document.encode())],
    )


def preview(scenario: Scenario, request: requests.ShowDraft) -> Message:
    saving = requests.SaveScenario(draft=request.draft, replaces=request.replaces)
    warning = f"⚠️ {_replacing(scenario.name)}\n" if request.replaces else ""
    title = f"Import preview · {escape(scenario.name)}"
    return _page(title, scenario, request, _save(saving), f"\n\n{warning}*Nothing is saved yet.*")


def name_taken(name: str, saving: requests.SaveScenario) -> Message:
    text = f"Nothing was saved, as somebody has just imported that name. {_replacing(name)}"
    return Message(text, controls=[_save(saving)])


def _replacing(name: str) -> str:
    return f"Saving replaces this server's **{escape(name)}**. {_BATTLES_KEEP_IT}"


def _save(saving: requests.SaveScenario) -> Button:
    return Button("Save and replace" if saving.replaces else "Save", saving, "primary")


def saved(name: str, *, replaced: bool) -> Message:
    how = ", in place of the old one" if replaced else ""
    return Message(f"Saved **{escape(name)}**{how}. Anyone here can play it with `/battle start`.")


def confirm_deletion(name: str, request: requests.DeleteScenario) -> Message:
    question = f"Delete **{escape(name)}**? {_BATTLES_KEEP_IT} `/scenario export` saves a copy."
    return are_you_sure(question, "Delete", request)


def deleted(name: str) -> Message:
    return Message(f"Deleted **{escape(name)}**.")

"""Bringing a gang in: the question about battles, and the preview with its forms."""

from collections.abc import Sequence

from bot.chat.message import (
    Button,
    Choice,
    Control,
    Form,
    Menu,
    Message,
    Option,
    Text,
    spread_cards,
)
from bot.chat.text import escape, listed
from bot.gangs.display import ROLE_OPTIONS, fighter_line, summary_lines, winnings
from bot.gangs.fighter_keys import fighter_key
from bot.gangs.importing import hidden, requests
from bot.gangs.importing.changes import update_lines
from bot.gangs.importing.paste_forms import stash_box
from bot.gangs.importing.plan import Fought, Plan
from bot.records.amendments import DELETED
from rules.gangs import CARD_STATS, Gang
from rules.words import plural

_BATTLES_LISTED = 5
_OUT_OF_DATE = "⚠️ **Not saved: that preview was out of date.** Please look again."


def saved_news(namesakes: Sequence[str]) -> str:
    """`namesakes` are the captors' names that several gangs bear."""
    if not namesakes:
        return "Saved."
    names = listed([escape(each) for each in namesakes], 600)
    return f"Saved. No captive is linked to {names}: several gangs here have the same name."


def stash_form(plan: Plan) -> Form:
    fields = {"draft": plan.draft.id, "seen": plan.fingerprint}
    inputs = [stash_box(required=True)]
    return Form("What is in the Stash now?", inputs, requests.SaveImport, fields)


def name_form(plan: Plan) -> Form:
    box = Text(
        "A new name, or that of a gang to update", "name", plan.merged.gang.name, required=True
    )
    return Form("Gang name", [box], requests.SetImportName, {"draft": plan.draft.id})


def roles_form(plan: Plan) -> Form:
    merged = plan.merged
    options = []
    for place, fighter in enumerate(merged.gang.fighters[: len(plan.reading.entries)]):
        doubt = " (assumed)" if place in merged.assumed_roles else ""
        options.append(Option(fighter.name, place, fighter.role.capitalize() + doubt))
    inputs = [
        Choice("These fighters", "places", options, len(options)),
        Choice("Have this role", "role", ROLE_OPTIONS),
    ]
    return Form("Put roles right", inputs, requests.SetRoles, {"draft": plan.draft.id})


def next_step(plan: Plan, *, out_of_date: bool = False) -> list[Message]:
    """The question about battles while it is open, and then the preview."""
    if plan.has_question and plan.answer is None:
        lines, controls = _question_lines(plan), _question_controls(plan)
    else:
        lines, controls = _preview_lines(plan), _preview_controls(plan)
    lines = [*lines, _OUT_OF_DATE if out_of_date else "*Nothing is saved yet.*"]
    last = Message(controls=controls, source=requests.ShowImport(draft=plan.draft.id))
    return spread_cards("Import preview", lines, last)


def _battle_name(battle: Fought) -> str:
    line, rival = battle.history.line, battle.history.rival
    return f"{line.cause}, {line.result} against {rival or DELETED}"


def _question_lines(plan: Plan) -> list[str]:
    answers = plan.comparison.answers
    battles = plan.past.battles[answers.start :]
    these = "this battle" if len(battles) == 1 else f"these {len(battles)} battles"
    lines = [
        f"### {escape(plan.merged.gang.name)}",
        f"**Does the file include the results of {these}?**",
    ]
    if len(battles) > _BATTLES_LISTED:
        lines.append(f"{len(battles) - _BATTLES_LISTED} earlier, then:")
    numbered = [
        f"**{number}.** <t:{battle.history.at}:d> {escape(_battle_name(battle))}"
        for number, battle in enumerate(battles, 1)
    ]
    lines += numbered[-_BATTLES_LISTED:]
    lines.append(
        "Results that it lacks are kept. The blue answer is my best guess from its numbers."
    )
    return lines


def _question_controls(plan: Plan) -> list[Control]:
    answers, likeliest = plan.comparison.answers, plan.comparison.likeliest
    fields = {"draft": plan.draft.id, "fought": len(plan.past.battles)}
    labels = {answers[0]: "No, keep the results", answers[-1]: "Yes, it includes them"}
    first = likeliest - answers.start
    labels.setdefault(
        likeliest, f"Only the first {first} battles" if first > 1 else "Only the first"
    )
    buttons = [
        Button(
            label,
            requests.SetBattles(**fields, included=included),
            "primary" if included == likeliest else "secondary",
        )
        for included, label in sorted(labels.items())
    ]
    some = [
        Option(f"{number}. {_battle_name(plan.past.battles[included - 1])}", included)
        for number, included in enumerate(answers[1:-1], 1)
    ]
    menu = Menu(Choice("Only as far as…", "included", some), requests.SetBattles, fields)
    return [menu, *buttons]


def _preview_lines(plan: Plan) -> list[str]:
    merged = plan.merged
    if plan.saved:
        lines = list(update_lines(plan, plan.saved.gang))
    else:
        lines = [
            fighter_line(fighter, role_assumed=place in merged.assumed_roles)
            for place, fighter in enumerate(merged.gang.fighters)
        ]
        lines += [
            *summary_lines(merged.gang),
            *_card_counts(merged.gang),
            "**This is a new gang.**",
        ]
    lines += [f"⚠️ {escape(note)}" for note in merged.notes]
    if merged.gang.credits is None:
        offer = plan.saved.offer if plan.saved else None
        known = f" The referee knows of {winnings(offer)}." if offer else ""
        lines.append(f"Save asks what is in the Stash.{known}")
    return [*lines, *hidden.lines(plan)]


def _card_counts(gang: Gang) -> list[str]:
    """What the lines above leave to each fighter's card."""
    counts = {
        "full profile": sum(bool(each.known(CARD_STATS)) for each in gang.fighters),
        "weapon": sum(len(each.weapons) for each in gang.fighters),
        "skill": sum(len(each.skills) for each in gang.fighters),
        "gear item": sum(len(each.gear) for each in gang.fighters),
    }
    read = ", ".join(plural(count, noun) for noun, count in counts.items() if count)
    return [f"On their cards: {read}."] if read else []


def _preview_controls(plan: Plan) -> list[Control]:
    draft, contents = plan.draft.id, plan.draft.contents
    gone = [
        Option(each.name, fighter_key(each), selected=each.name in contents.retiring)
        for each in plan.gone
    ]
    retire = Choice("Retire fighters not in the file", "fighters", gone, len(gone), required=False)
    controls: list[Control] = [
        Menu(retire, requests.SetRetiring, {"draft": draft}),
        *hidden.controls(plan),
        Button(
            "Save",
            requests.SaveImport(draft=draft, seen=plan.fingerprint),
            "primary",
            starts_row=True,
        ),
    ]
    if plan.reading.entries:
        controls.append(Button("Put roles right…", requests.AskRoles(draft=draft)))
    if not contents.adding:
        controls.append(Button("Gang name…", requests.AskImportName(draft=draft)))
    if plan.has_question:
        controls.append(Button("Which battles…", requests.AskBattles(draft=draft)))
    return controls

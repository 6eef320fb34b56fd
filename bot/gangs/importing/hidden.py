"""The part of a preview about what a gang manager's view hides."""

from collections.abc import Iterator

from bot.chat.message import Button, Choice, Control, Menu, Option
from bot.chat.text import escape, listed, shorten
from bot.gangs.display import STATUS_WORDS
from bot.gangs.importing.plan import Plan
from bot.gangs.importing.requests import SetDead
from rules.gangs import CARD_STATS

_MOST_BUTTONS = 5
_NAME_ON_A_BUTTON = 24


def lines(plan: Plan) -> Iterator[str]:
    if omits := plan.reading.omits:
        who = " or ".join(STATUS_WORDS[each] for each in omits)
        warning = f"⚠️ This view can leave out fighters who are {who}."
        if kept := [escape(each.name) for each in plan.out_of_view]:
            warning += f" Kept: {listed(kept)}."
        yield warning
    has_cards = any(each.fighter.known(CARD_STATS) for each in plan.reading.entries)
    if has_cards and plan.saved is None and plan.reading.reputation is None:
        yield "⚠️ The copy gives no Reputation. Once it is saved, **Edit gang…** sets that."
    if plan.unsure:
        yield f"❓ **Dead or in Recovery?** The copy does not say. Save records {_fates(plan)}."


def _fates(plan: Plan) -> str:
    dead = plan.draft.contents.dead
    fates = {
        "in Recovery": [escape(name) for name in plan.unsure.values() if name not in dead],
        "dead": [escape(name) for name in plan.unsure.values() if name in dead],
    }
    return ", and ".join(f"{listed(names)} as **{fate}**" for fate, names in fates.items() if names)


def controls(plan: Plan) -> list[Control]:
    """A button is one tap, and a menu at least two."""
    draft, unsure = plan.draft.id, plan.unsure
    dead = {place for place, name in unsure.items() if name in plan.draft.contents.dead}
    if len(unsure) > _MOST_BUTTONS:
        options = [Option(name, place, selected=place in dead) for place, name in unsure.items()]
        choice = Choice("Who is dead?", "places", options, len(options), required=False)
        return [Menu(choice, SetDead, {"draft": draft})]
    return [
        Button(
            f"{shorten(name, _NAME_ON_A_BUTTON)} is {'in Recovery' if place in dead else 'dead'}",
            SetDead(draft=draft, places=tuple(sorted(dead ^ {place}))),
        )
        for place, name in unsure.items()
    ]

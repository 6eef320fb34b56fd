"""The part of a preview about what a gang manager's view hides."""

from collections.abc import Iterator

from bot.chat.message import Button, Choice, Control, Menu, Option
from bot.chat.text import escape, listed, shorten
from bot.gangs.display import STATUS_WORDS
from bot.gangs.importing.plan import Plan
from bot.gangs.importing.requests import SetDead

_MOST_BUTTONS = 5
_NAME_ON_A_BUTTON = 24


def lines(plan: Plan) -> Iterator[str]:
    if omits := plan.reading.omits:
        who = " or ".join(STATUS_WORDS[each] for each in omits)
        kept = listed([escape(each.name) for each in plan.out_of_view])
        yield f"⚠️ This view leaves out fighters who are {who}." + f" Kept: {kept}." * bool(kept)
    if plan.unsure:
        names = listed([*map(escape, plan.unsure.values())])
        yield (
            f"❓ **Dead or in Recovery?** The copy does not say for {names}. "
            "Mark the dead below. Save puts the others in Recovery."
        )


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

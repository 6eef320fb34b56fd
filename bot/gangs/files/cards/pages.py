"""A copied page, cut into its cards and read as a gang."""

import re
from collections.abc import Sequence
from itertools import islice, pairwise
from textwrap import dedent

from bot.chat.amounts import as_number
from bot.gangs.files.cards import refusals, stats
from bot.gangs.files.cards.bodies import Body, is_label, read_body
from bot.gangs.files.cards.endings import is_cut, may_be_cut
from bot.gangs.files.cards.figures import read_figures, read_name
from bot.gangs.files.cards.heads import Head, is_kind, join_costs, read_head, read_kind, stray_head
from bot.gangs.files.cards.views import View
from bot.gangs.files.cells import bad_value
from bot.gangs.files.gathering import Gathering
from bot.gangs.files.limits import clip
from bot.gangs.files.reading import Reading
from rules.campaign.captives import SOLD_STATUS
from rules.gangs import Status
from rules.names import one_line

_MOST_LINES = 10_000
_LONGEST_LINE = 1_000
_UNRATED = (Status.DEAD, SOLD_STATUS, Status.CAPTURED)
_MAY_BE_PAGE = re.compile(r"\b(?:BS|Cl|Hnd|Cr|Wealth)\b")


def read_cards(text: str) -> Reading | None:
    """The gang on a page of cards. None if the text is no such page."""
    if not _MAY_BE_PAGE.search(text):
        return None
    lines = _tidied(text)
    headers = [at for at, line in enumerate(lines) if stats.is_header(line)]
    if any(stats.is_of_2026(lines[at]) for at in headers):
        raise refusals.other_edition()
    if not headers:
        _refuse_page_without_cards(lines)
        return None
    heads = _find_heads(lines, headers)
    view, top = heads[0].view, lines[: heads[0].start]
    ends = [*(head.start for head in heads[1:]), len(lines)]
    below = [lines[header + 2 : end] for header, end in zip(headers, ends, strict=True)]
    if stray := next(filter(None, map(stray_head, [top, *below])), None):
        raise refusals.cut_short(clip(stray))
    bodies = [_read_body(head, part, top) for head, part in zip(heads, below, strict=True)]
    in_doubt = may_be_cut(bodies, top, view)

    gathered = Gathering()
    _add_collapsed(gathered, top, view)
    for head, header, body, part in zip(heads, headers, bodies, below, strict=True):
        numbers = stats.read_stats(lines[header], "".join(lines[header + 1 : header + 2]))
        if numbers is None:
            raise refusals.cut_short(head.name)
        values = _as_shown(head, view, top) | numbers | body.values
        if in_doubt and head is heads[-1]:
            gathered.remark("The copy may be cut short, after", head.name)
        else:
            values = dict.fromkeys(view.hides_empty, "") | values
        gathered.add_fighter(f"The card of {head.name}", values)
        _add_collapsed(gathered, part, view)

    outside = [*top, *bodies[-1].rest]  # Munda Manager can print the gang's own card last
    figures = read_figures(outside)
    rating = as_number(figures.pop("rating", "")) or 0
    fighters = [entry.fighter for entry in gathered.entries]
    total = sum(each.cost for each in fighters if each.status not in _UNRATED)
    if is_cut(bodies, top, view, underrated=total < rating):
        raise refusals.cut_short(clip(lines[-1]))
    if total < rating and not any(entry.absent for entry in gathered.entries):
        gathered.remark(
            "Check that no fighter is missing. Part of the page's rating is on no card",
            f"{rating - total} credits",
        )
    if name := read_name(outside, view):
        figures["name"] = name
    for field, value in figures.items():
        gathered.add_fact("The gang", field, value)
    return gathered.finish(view.omits)


def _tidied(text: str) -> list[str]:
    """The lines that hold anything, with single spaces. An indent is kept as one space."""
    found = islice(re.finditer(r".+", text), _MOST_LINES)
    lines = dedent("\n".join(each[0][:_LONGEST_LINE] for each in found)).split("\n")
    tidy = [
        f" {words}" if line[0].isspace() else words for line in lines if (words := one_line(line))
    ]
    return stats.laid_flat(join_costs("\n".join([*tidy, ""]))).split("\n")[:-1]


def _refuse_page_without_cards(lines: Sequence[str]) -> None:
    if {"Rating:", "Credits:", "Wealth:"} <= set(lines):
        raise refusals.other_edition() if "Trade Points:" in lines else refusals.no_cards()
    if "R Cr St W" in lines:
        raise refusals.cut_short(clip(lines[-1]))


def _find_heads(lines: Sequence[str], headers: Sequence[int]) -> list[Head]:
    heads: list[Head] = []
    for start, header in zip([0, *(at + 2 for at in headers)], headers, strict=False):
        head = read_head(lines[start:header], {each.values["name"] for each in heads})
        if head is None:
            raise refusals.nameless(len(heads) + 1)
        heads.append(head._replace(start=start + head.start))
    return heads


def _read_body(head: Head, lines: Sequence[str], top: Sequence[str]) -> Body:
    try:
        return read_body(lines, top)
    except ValueError as error:
        advice = "Each needs a name of up to 100 characters, and at most 10 profiles."
        raise bad_value(f"The card of {head.name}", "weapons", "its table", advice) from error


def _as_shown(head: Head, view: View, top: Sequence[str]) -> dict[str, object]:
    """A head's values, with what the view implies and without what it falsifies."""
    values = ({"status": Status.READY} if view.shows_status else {}) | head.values
    status = values.get("status")
    if view.hides_cost and values.get("cost") == "0" and status in (None, *_UNRATED):
        del values["cost"]
    if status is Status.CAPTURED:
        logged = f"{values['name']} was captured by "  # Gyrinx's log has the newest first
        for line in top:
            if line.startswith(logged):
                values.setdefault("captor", line.removeprefix(logged))
    return values


def _add_collapsed(gathered: Gathering, lines: Sequence[str], view: View) -> None:
    """Add the fighters among these lines whose cards are a name and a type alone."""
    for name, kind in pairwise(lines):
        if view.collapses and is_kind(kind) and not is_label(name):
            gathered.add_fighter(clip(name), read_kind(kind) | {"name": name}, absent=True)

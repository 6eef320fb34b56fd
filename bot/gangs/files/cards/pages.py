"""A copied page, cut into its cards and read as a gang."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from textwrap import dedent

from bot.chat.amounts import as_number
from bot.gangs.files.cards import refusals, stats
from bot.gangs.files.cards.bodies import Body, is_label, read_body
from bot.gangs.files.cards.figures import read_figures, read_name
from bot.gangs.files.cards.heads import Head, is_cost, is_kind, join_costs, read_head, read_kind
from bot.gangs.files.cards.views import View
from bot.gangs.files.cells import bad_value
from bot.gangs.files.gathering import Gathering
from bot.gangs.files.limits import clip
from bot.gangs.files.reading import Reading
from rules.gangs import Status
from rules.names import one_line

_MOST_LINES = 10_000
_LONGEST_LINE = 1_000
_SHORTEST_FOOTER = 4  # lines
_UNRATED = (Status.DEAD, Status.CAPTURED)
_MAY_BE_PAGE = re.compile(r"\b(?:BS|Hnd|Cr|Wealth)\b")
_PART_OF_TABLE = re.compile(r"""(^|\s)(-|\d+["”]) ?(E|T|\d+["”]?)?($| [-+\d])|^Weapons?\b""")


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

    gathered = Gathering()
    _add_collapsed(gathered, top, view)
    for head, header, end in zip(heads, headers, ends, strict=True):
        numbers = stats.read_stats(lines[header], "".join(lines[header + 1 : header + 2]))
        where = f"The card of {clip(lines[head.start])}"
        if numbers is None:
            raise refusals.cut_short(clip(lines[head.start]))
        body = _read_body(where, lines[header + 2 : end], top)
        # Where the text ends with a card, what that lacks may have been cut off.
        is_whole = end < len(lines) or len(body.rest) >= _SHORTEST_FOOTER
        empty = {field: list[str]() for field in view.hides_empty if is_whole}
        gathered.add_fighter(where, empty | _as_shown(head, view, top) | numbers | body.values)
        _add_collapsed(gathered, lines[header + 2 : end], view)

    # Munda Manager can print the gang's own card last.
    outside = [*top, *body.rest]
    figures = read_figures(outside)
    _check_end(gathered, body, as_number(figures.pop("rating", "")) or 0)
    if name := read_name(outside, view):
        figures["name"] = name
    for field, value in figures.items():
        gathered.add_fact("The gang", field, value)
    return gathered.finish(view.omits)


def _tidied(text: str) -> list[str]:
    """The lines that hold anything, with single spaces. An indent is kept as one space."""
    found = islice(re.finditer(r".+", text), _MOST_LINES)
    lines = dedent("\n".join(each[0][:_LONGEST_LINE] for each in found)).split("\n")
    tidy = [" " * line[0].isspace() + words for line in lines if (words := one_line(line))]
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


def _read_body(where: str, lines: Sequence[str], top: Sequence[str]) -> Body:
    try:
        return read_body(lines, top)
    except ValueError as error:
        advice = "Each needs a name of up to 100 characters, and at most 10 profiles."
        raise bad_value(where, "weapons", "its table", advice) from error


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


def _collapsed(lines: Sequence[str]) -> Iterator[dict[str, object]]:
    for name, kind in pairwise(lines):
        if is_kind(kind) and not is_label(name):
            yield {"name": name, **read_kind(kind)}


def _add_collapsed(gathered: Gathering, lines: Sequence[str], view: View) -> None:
    for values in _collapsed(lines) if view.collapses else ():
        gathered.add_fighter(f"The card of {clip(str(values['name']))}", values, absent=True)


def _check_end(gathered: Gathering, last: Body, rating: int) -> None:
    """Refuse a copy that ends in a card, or ends with one before the costs reach the rating."""
    fighters = [entry.fighter for entry in gathered.entries]
    total = sum(each.cost for each in fighters if each.status not in _UNRATED)
    rest = last.rest
    has_footer = len(rest) >= _SHORTEST_FOOTER
    in_head = any(is_cost(a) or is_cost(b) for a, b in pairwise(rest) if is_kind(a) or is_kind(b))
    in_card = any(is_cost(each) or is_kind(each) or _PART_OF_TABLE.search(each) for each in rest)
    if in_head or (not has_footer and (in_card or total < rating)):
        raise refusals.cut_short(clip(rest[-1] if rest else fighters[-1].name))
    if total < rating and not any(entry.absent for entry in gathered.entries):
        gathered.remark(
            "Fighters may be missing", f"the cards cost {total} of a rating of {rating}"
        )

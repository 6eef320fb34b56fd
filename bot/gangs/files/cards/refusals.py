"""What players send in place of a copy of their gang's cards, and what they should send."""

import re

from rules.refusal import Refusal

_HOW = (
    "Open the gang in Gyrinx, or its Print page in Munda Manager. Select all, copy, "
    "and paste that here or attach it as a .txt file."
)
_NOT_COPIES = {
    "I cannot read a PDF.": r"%PDF",
    "I cannot read a saved web page.": r"<!doctype html|<html|<!--|From: <Saved by|MIME-Ver|bplist",
    "I cannot open links.": r"<?(https?://|www\.|[\w-]+\.(app|com|games)/)\S+\s*$",
}


def require_copy(start: str) -> None:
    """Refuse a link, a PDF or a saved page, which the start of a file gives away."""
    for cause, pattern in _NOT_COPIES.items():
        if re.match(pattern, start.lstrip("\ufeff \t\r\n"), re.IGNORECASE):
            raise Refusal(f"{cause} {_HOW}")


def other_edition() -> Refusal:
    return Refusal(
        "This gang is of the 2026 edition, whose characteristics work differently. "
        "I referee the 2023 rules, so import a gang that was built for those."
    )


def no_cards() -> Refusal:
    return Refusal(
        "This copy has the gang's details but no fighters. Munda Manager does not let you copy "
        "the cards on your own gang's page. Choose Print there, then select all and copy that page."
    )


def cut_short(after: str) -> Refusal:
    return Refusal(
        "This copy stops short, at “{after}”. Select all and copy the page again. "
        "If it is too long to paste, attach it as a .txt file.",
        after=after,
    )


def nameless(number: int) -> Refusal:
    return Refusal(
        f"Card {{number}} has no name, type and cost above its stats. {_HOW}", number=number
    )

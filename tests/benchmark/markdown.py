"""Figures as text."""


def tabulate(headings, rows):
    """A table with labels in its first column, and figures in the rest."""
    rule = ["---", *["--:"] * (len(headings) - 1)]
    return "\n".join(f"| {' | '.join(map(str, row))} |" for row in (headings, rule, *rows))


def milliseconds(seconds):
    return f"{seconds * 1000:,.{1 if seconds < 0.1 else 0}f} ms"


def times(ratio):
    return f"{ratio:.2f}x"


def size(count):
    return f"{count / 1e6:,.1f} MB" if count >= 1e6 else f"{count / 1e3:,.1f} kB"

"""A file as Notepad, TextEdit, Word or a phone saves it works, or names its cause and line."""

import re

import pytest

from rules.game.checking import check
from rules.refusal import Refusal
from rules.scenarios import rulebook
from rules.scenarios.amounts import Amount
from rules.scenarios.reading import LARGEST_FILE, decode

LOOTERS = rulebook.document("looters")


def refusal_of(file):
    with pytest.raises(Refusal) as raised:
        check(decode(file.encode() if isinstance(file, str) else file))
    return str(raised.value)


def _keys(change):
    return lambda text: re.sub(r"(?m)^\w+(?= = )|^\[.*\]$", lambda key: change(key[0]), text)


HARMLESS = {
    "a byte-order mark": lambda text: "\ufeff" + text,
    "two byte-order marks": lambda text: "\ufeff\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "lone CR": lambda text: text.replace("\n", "\r"),
    "line separators": lambda text: text.replace("\n", "\u2028"),
    "no last newline": str.rstrip,
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
    "zero-width spaces": lambda text: text.replace(" = ", "\u200b = "),
    "indents and trailing spaces": lambda text: text.replace("\n", " \n\t"),
    "capitalised keys": _keys(str.title),
    "keys in capitals": _keys(str.upper),
    "hyphens in keys": lambda text: text.replace("home_turf", "home-turf"),
    "dice in small letters": lambda text: re.sub(r"D(?=[36])", "d", text),
    "capitalised values": lambda text: re.sub(
        r'(?m)^(who|to|by|winner|roles|crew|tactics|when|per|fighters) = (["\[].*)$',
        lambda line: f"{line[1]} = {line[2].title()}",
        text,
    ),
}


@pytest.mark.parametrize("change", HARMLESS.values(), ids=HARMLESS)
def test_it_means_the_same(change):
    for key in rulebook.KEYS:
        saved = change(rulebook.document(key)).encode()

        assert check(decode(saved)) == rulebook.scenario(key)


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("2d6X10", "2D6×10"),
        ("2D6 × 10", "2D6×10"),
        ("D6*10", "D6×10"),
        ("(D3 + 1) x 10", "D3+1×10"),
        ("Ｄ６", "D6"),
        ("–1", "-1"),
        ("−D3", "-D3"),
        ("+2", "2"),
    ],
)
def test_dice_as_people_type_them(written, meant):
    assert str(Amount.read(written)) == meant


def test_curly_quotes_and_dashes_inside_a_text_are_kept():
    text = "Kal’s “gate” — 6” wide"

    assert check(f'name = "{text}"').name == text


@pytest.mark.parametrize(
    "table",
    [
        'table = { 1-4 = "a", "5+" = "b" }',
        'table = { 1-4 = "a", 5+ = "b" }',
        "[deployment.table] # the GM's\n1-4 = 'a'\n5+= 'b'",
    ],
)
def test_a_tables_last_row_can_be_open_ended(table):
    step = check(f'name = "A"\n[[deployment]]\nname = "a"\nroll = "2D6"\n{table}').deployment[0]

    assert [step.table[total] for total in (4, 5, 12)] == ["a", "b", "b"]


@pytest.mark.parametrize("quotes", ['"', "'", '"""', "'''"])
def test_what_looks_like_such_a_row_in_a_text_is_kept(quotes):
    assert check(f"name = {quotes}D6, 5+ = hit{quotes}").name == "D6, 5+ = hit"


def test_a_range_can_have_a_long_dash():
    step = check('name = "A"\n[[deployment]]\nname = "a"\nask = "1–3"').deployment[0]

    assert step.ask == range(1, 4)


@pytest.mark.parametrize(
    ("file", "line"),
    [
        (LOOTERS.encode("utf-16"), 1),
        ('name = "A"\r\nsummary = "Kal’s café"'.encode("cp1252"), 2),
        ('name = "A"\r\rsummary = "Kal’s café"'.encode("mac-roman"), 3),
        (b"\xef\xbb\xbf#\n#\n\xe9", 3),
        (b"PK\x03\x04\x14\x00\x06\x00\xdf\xa4\xd2l", 1),
    ],
    ids=["UTF-16", "Windows", "old Mac", "after a byte-order mark", "Word"],
)
def test_another_encoding_is_refused(file, line):
    assert refusal_of(file).startswith(f"Line {line} is not UTF-8 text. Use Save As")


def test_rich_text_is_refused():
    assert "Make Plain Text" in refusal_of('{\\rtf1\\ansi\\cocoartf2761\n\\f0 name = "A"}')


def test_a_file_can_fill_the_limit_and_no_more():
    full = ('name = "A"\n' + "#\n" * LARGEST_FILE)[:LARGEST_FILE]

    assert check(decode(full.encode())).name == "A"
    assert "at most 64 KiB" in refusal_of(full + "#")
    with pytest.raises(Refusal, match="at most 64 KiB"):
        check(full + "#")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("summary = “A gate”", "curly quotes"),
        ("summary = ‘A gate’", "curly quotes"),
        ("summary = „A gate“", "curly quotes"),
        ('summary = "A gate”', "curly quotes"),
        ('when = ["alarm", “draw”]', "curly quotes"),
        ("home_turf = True", "true or false, in small letters"),
        ("home_turf = FALSE # for now", "true or false, in small letters"),
        ("home_turf = yes", "true or false, in small letters"),
        ("escape = { at_once = True }", "true or false, in small letters"),
        ("reputation = –1", "long dash"),
        ('table = { 1–5 = "a", 6 = "b" }', "long dash"),
        ("credits = D6x10", "go in quotes"),
        ("credits = 2D6", "go in quotes"),
        ("ask = 1-12", "go in quotes"),
        ("summary = No way out", "go in quotes"),
        ("summary = Kal's gate", "go in quotes"),
        ("zone = { area = edges }", "go in quotes"),
        ('text = "Within 6" of the gate."', "inch mark"),
        ('text = "From 6" to 12" away."', "inch mark"),
        ("text = 'The gang's gate'", "apostrophe"),
        ("text = 'A gate", "quotes are not closed"),
        ("text = 'A gate’", "curly quotes"),
        ('text = "A gate', "quotes are not closed"),
        ('text = """A gate', "three straight ones"),
        ('text = """A gate”””', "three straight ones"),
        ('text = "and\\or"', "backslash"),
        ("text =", "nothing after the ="),
        ("summary: A gate", "it has no ="),
        ("home turf = true", "Join its words with _"),
        ("// a note", "begin with #"),
        ("```toml", "code block"),
        ("[attacker", "heading alone on its line"),
        ("[house rules]", "Join its words with _"),
        ('name = "B"', "set already"),
        ('zone = { area = "half",', "closed by } on the same line"),
        ('when = ["alarm" "draw"]', "list is broken"),
        ('zone = { area = "half" inches = 2 }', "quotes, commas and brackets"),
    ],
)
@pytest.mark.parametrize("after", ["", '\n[ending]\nwhen = """\nalarm"""\n'])
def test_a_slip_in_a_line_is_named(line, cause, after):
    refusal = refusal_of(f'name = "A"\r\n\r\n{line}{after}')

    assert refusal.startswith("Line 3 cannot be read: ")
    assert cause in refusal


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        ("[rewards]\n[rewards]", "Line 2 cannot be read: that heading is used twice"),
        ('name = "A"\n#' + "a" * 1000, "Line 2 is over 1,000 characters"),
        ("name = " + "[\n" * 5000, "The file has too many brackets"),
        ("a." * 400 + "a = 1", "Line 1 has over 50 full stops"),
        ("a." * 40 + "a = 1", "Line 1, a.a.a.a.a.a.a: it has too many brackets or dots"),
        ('name = """' + ("a" * 900 + "\\\n") * 2 + '"""', "Line 1, name: it has 1,800 characters"),
        ("", "name: it is missing. Add a line that begins name ="),
    ],
    ids=lambda text: text[:20],
)
def test_a_file_of_the_wrong_shape_is_refused(text, refusal):
    assert refusal_of(text).startswith(refusal)

"""Saved gangs: their sheets, their list, and the form that edits one."""

from collections import Counter
from collections.abc import Sequence

from bot.chat.message import (
    BOX_LIMIT,
    Button,
    Choice,
    Control,
    Form,
    Menu,
    Message,
    Option,
    Text,
    spread_cards,
    spread_text,
)
from bot.chat.text import escape, listed
from bot.gangs import requests
from bot.gangs.changes import changes_text
from bot.gangs.differences import differences
from bot.gangs.fighter_keys import fighter_key
from bot.gangs.numbers import number_text, stat_name
from bot.records.gangs import Condition, SavedGang, StashOffer
from bot.records.post_battle import Captive
from rules.campaign.captives import is_sold
from rules.engine.outcome import FighterOutcome
from rules.gangs import BattleStat, Fighter, Gang, Role, Status
from rules.words import plural

_INJURIES_ON_A_LINE = 210
ROLE_OPTIONS = [Option(role.capitalize(), role) for role in Role]
STATUS_WORDS = {
    Status.READY: "ready",
    Status.CONVALESCENCE: "in Convalescence",
    Status.RECOVERY: "in Recovery",
    Status.CAPTURED: "captured",
    Status.CRITICAL: "critically injured",
    Status.DEAD: "dead",
}


def status_text(fighter: Fighter | Condition | FighterOutcome) -> str:
    return "sold" if is_sold(fighter.status, fighter.injuries) else STATUS_WORDS[fighter.status]


def stat_text(stat: BattleStat, value: int) -> str:
    return f"{stat_name(stat)} {number_text(stat, value)}"


def fighter_line(fighter: Fighter, *, role_assumed: bool = False, numbers: bool = True) -> str:
    injuries = f" · 🩹 {injuries_text(fighter, _INJURIES_ON_A_LINE)}" if fighter.injuries else ""
    return f"- {fighter_text(fighter, role_assumed=role_assumed, numbers=numbers)}{injuries}"


def injuries_text(fighter: Fighter, limit: int) -> str:
    counted = Counter(map(escape, fighter.injuries)).items()
    return listed([f"{name} ×{count}" if count > 1 else name for name, count in counted], limit)


def fighter_text(fighter: Fighter, *, role_assumed: bool = False, numbers: bool) -> str:
    status = status_text(fighter) + (f" by {escape(fighter.captor)}" if fighter.captor else "")
    parts = (
        fighter.role.capitalize() + (" ⚠️ *assumed*" if role_assumed else ""),
        f"follows {escape(fighter.owner)}" if fighter.owner else "",
        f"{fighter.cost}¢",
        f"{fighter.xp} XP" if fighter.xp else "",
        f"Cl {fighter.cool}+" if numbers and fighter.cool else "",
        f"T{fighter.toughness}" if numbers and fighter.toughness else "",
        "" if fighter.status is Status.READY else f"**{status}**",
    )
    return f"**{escape(fighter.name)}** · {' · '.join(filter(None, parts))}"


def winnings(offer: StashOffer) -> str:
    if not offer.won:
        return "no credits gained in battles"
    return f"{plural(abs(offer.won), 'credit')} {'won' if offer.won > 0 else 'lost'} in battles"


def stash_text(gang: Gang, offer: StashOffer | None) -> str:
    if gang.credits is not None:
        return f"Stash {gang.credits}"
    return "Stash not yet stated" + (f" ({winnings(offer)})" if offer else "")


def summary_lines(gang: Gang, offer: StashOffer | None = None) -> list[str]:
    """They go below a roster, because a phone opens a long message at its end."""
    deck = f" · {plural(len(gang.tactics), 'tactics card')}" if gang.tactics else ""
    return [
        f"### {escape(gang.name)}",
        f"Rating {gang.rating} · {stash_text(gang, offer)} · Reputation {gang.reputation}{deck}",
    ]


def sheet(
    saved: SavedGang, *, own: bool, news: str = "", captives: Sequence[Captive] = ()
) -> list[Message]:
    gang = saved.gang
    # Its player finds the numbers on each fighter's card, so the lines can stay short.
    lines = [fighter_line(each, numbers=not own) for each in gang.fighters]
    lines += summary_lines(gang, saved.offer)
    lines += [
        f"⛓️ Holds **{escape(each.fighter.name)}** of {escape(each.owner.name)}"
        for each in captives
        if each.captor.id == saved.id
    ]
    if news:
        lines.append(f"**{news}**")
    if saved.has_stock_name and own:
        lines.append("*A stock gang. Rename and edit it, or bring your own with* `/gang import`.")
    options = [
        Option(each.name, fighter_key(each), each.role.capitalize()) for each in gang.fighters
    ]
    controls: list[Control] = [
        Menu(
            Choice("Edit a fighter", "fighter", options),
            requests.ShowRosterFighter,
            {"gang": saved.id},
        ),
        Button("Edit gang…", requests.AskGang(gang=saved.id)),
        Button("Add fighters…", requests.AskFighters(gang=saved.id)),
        Button("History", requests.ShowHistory(gang=saved.id)),
        Button("After the battle", requests.ShowAgenda(gang=saved.id)),
    ]
    last = Message(controls=controls if own else (), source=requests.ShowGang(gang=saved.id))
    return spread_cards("Roster", lines, last)


def which_gang(
    owned: Sequence[SavedGang], kind: type[requests.GangRequest], fields: dict[str, int]
) -> Message:
    options = [Option(each.name, each.id, f"Rating {each.rating}") for each in owned]
    menu = Menu(Choice("Pick a gang", "gang", options), kind, fields)
    return Message("Which gang do you mean?", controls=[menu])


def edited(old: Gang, saved: SavedGang) -> list[Message]:
    name = f"**{escape(saved.name)}**"
    changes = [f"- {changes_text([each])}" for each in differences(old, saved.gang)]
    lines = [f"Saved. {name}:", *changes] if changes else [f"Nothing changed for {name}."]
    return _with_sheet_a_tap_away(lines, saved)


def removed(fighter: Fighter, saved: SavedGang) -> list[Message]:
    line = f"Removed **{escape(fighter.name)}** from **{escape(saved.name)}**."
    return _with_sheet_a_tap_away([line], saved)


def _with_sheet_a_tap_away(lines: list[str], saved: SavedGang) -> list[Message]:
    button = Button("Show gang", requests.ShowGang(gang=saved.id))
    return spread_text(lines, Message(controls=[button]))


def amount_box(label: str, field: str, value: int | None) -> Text:
    if value is None:
        return Text(label, field, hint="Not yet stated", shape="amount")
    return Text(label, field, str(value), "A number, or a change such as +40 or -25", "amount")


def gang_form(saved: SavedGang, opened_by: int) -> Form:
    gang = saved.gang
    inputs = [
        Text("Name", "name", gang.name, required=True),
        amount_box("Credits in the Stash", "credits", gang.credits),
        amount_box("Reputation", "reputation", gang.reputation),
    ]
    # A deck too long for the box is left out, since saving a cut copy would lose cards.
    if len(deck := "\n".join(gang.tactics)) <= BOX_LIMIT:
        inputs.append(Text("Tactics deck", "tactics", deck, "One card's name to a line", "lines"))
    fields = {"gang": saved.id, "form": opened_by}
    return Form(gang.name, inputs, requests.EditGang, fields, edits=True)


def gang_list(player: str, owned: Sequence[SavedGang]) -> list[Message]:
    lines = [f"### Gangs of {escape(player)}"]
    for saved in owned:
        notes = (
            f"rating {saved.rating}",
            f"Reputation {saved.reputation}",
            "stock" if saved.has_stock_name else "",
            f"in a battle in <#{saved.fighting_in}>" if saved.fighting_in else "",
        )
        lines.append(f"- **{escape(saved.name)}** · {' · '.join(filter(None, notes))}")
    return spread_text(lines if owned else [*lines, "None yet."], Message())

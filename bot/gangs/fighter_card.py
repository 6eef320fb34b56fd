"""One fighter of a saved gang: their card, their injuries, and the forms that edit them."""

from collections.abc import Iterator, Sequence

from bot.chat.message import Button, Choice, Control, Form, Menu, Message, Option, Text, spread_text
from bot.chat.text import escape, listed
from bot.gangs import requests
from bot.gangs.changes import changes_text
from bot.gangs.differences import differences
from bot.gangs.display import ROLE_OPTIONS, amount_box, fighter_text, injuries_text
from bot.gangs.fighter_keys import fighter_key, injuries_by_key
from bot.gangs.numbers import SHORT_NAMES, number_lines
from bot.gangs.weapon_text import profile_text
from bot.records.gangs import SavedGang
from rules.editions import Injury
from rules.gangs import STATS, AnyStat, Fighter, Role, Status
from rules.weapons import Weapon

_LIST_LIMIT = 800
_WEAPONS_LIMIT = 5000
_MOST_REMOVABLE = 25
_FORMS: dict[str, tuple[AnyStat, ...]] = {
    "numbers": STATS,
    "fighting": ("movement", "weapon_skill", "ballistic_skill", "initiative", "attacks"),
    "will": ("leadership", "willpower", "save"),
}


def _this(saved: SavedGang, fighter: Fighter) -> dict[str, int]:
    return {"gang": saved.id, "fighter": fighter_key(fighter)}


def card(saved: SavedGang, fighter: Fighter, news: str = "") -> list[Message]:
    this = _this(saved, fighter)
    statuses = [Option(status.capitalize(), status) for status in Status]
    controls: list[Control] = [
        Menu(Choice("Change role", "role", ROLE_OPTIONS), requests.EditRosterFighter, this),
        Menu(Choice("Change status", "status", statuses), requests.EditRosterFighter, this),
        Button("Cl T S Int W…", requests.AskRosterFighter(**this, part="numbers")),
        Button("M WS BS I A…", requests.AskRosterFighter(**this, part="fighting")),
        Button("Ld Wil Save…", requests.AskRosterFighter(**this, part="will")),
        Button("Name, cost, XP…", requests.AskRosterFighter(**this, part="details")),
        Button("Injuries…", requests.ShowInjuries(**this)),
        Button("Remove…", requests.RemoveRosterFighter(gang=saved.id, fighter=this["fighter"])),
        Button("Back", requests.ShowGang(gang=saved.id)),
    ]
    # A phone opens a long message at its end, so the name and the numbers go there.
    lines = (*_belongings(fighter), *_essentials(saved, fighter), news)
    return spread_text(filter(None, lines), Message(controls=controls))


def _essentials(saved: SavedGang, fighter: Fighter) -> Iterator[str]:
    yield f"-# {escape(saved.name)}"
    yield fighter_text(fighter, numbers=False)
    yield from number_lines(fighter)
    if fighter.injuries:
        yield f"Injuries: {injuries_text(fighter, _LIST_LIMIT)}"


def _belongings(fighter: Fighter) -> Iterator[str]:
    for title, names in (("Skills", fighter.skills), ("Gear", fighter.gear)):
        if names:
            yield f"{title}: {listed([*map(escape, names)], _LIST_LIMIT)}"
    lines = [line for weapon in fighter.weapons for line in _weapon_lines(weapon)]
    yield from listed(lines, _WEAPONS_LIMIT, "\n").split("\n")


def _weapon_lines(weapon: Weapon) -> list[str]:
    name = f"- **{escape(weapon.name)}**"
    lines = []
    for profile in weapon.profiles:
        label = f"{name} ({escape(profile.name)})" if profile.name else name
        lines.append(f"{label} {profile_text(profile)}")
    return lines or [name]


def injuries(
    saved: SavedGang, fighter: Fighter, addable: Sequence[Injury], old: Fighter | None = None
) -> list[Message]:
    """`old` is the fighter as they were, if an injury has just been added or removed."""
    this = _this(saved, fighter)
    new = [Option(each.name, each.name, each.effect) for each in addable]
    held = [Option(name, key) for key, name in injuries_by_key(fighter).items()]
    controls: list[Control] = [
        Menu(Choice("Add an injury", "injury", new), requests.AddInjury, this),
        Menu(
            Choice("Remove an injury", "injury", held[:_MOST_REMOVABLE]),
            requests.RemoveInjury,
            this,
        ),
        Button("Back", requests.ShowRosterFighter(**this)),
    ]
    lines = list(_essentials(saved, fighter))
    if not fighter.injuries:
        lines.append("No injuries.")
    if old:
        changes = differences(old, fighter)
        numbers = [each for each in changes if each.field in SHORT_NAMES]
        lines.append(f"Saved. {changes_text(each for each in changes if each not in numbers)}.")
        lines.append(f"{changes_text(numbers)}." if numbers else "No number changed.")
        if kept := {each.field: each.old for each in numbers}:
            request = requests.EditRosterFighter.model_validate(this | kept)
            controls.append(Button("Keep the old numbers", request))
    return spread_text(lines, Message(controls=controls))


def _stat_box(fighter: Fighter, stat: AnyStat) -> Text:
    label = "Armour save, or 7 for none" if stat == "save" else stat.replace("_", " ").title()
    return Text(label, stat, str(getattr(fighter, stat) or ""), "Unknown", "number")


def form(fighter: Fighter, request: requests.AskRosterFighter, opened_by: int) -> Form:
    if request.part in _FORMS:
        inputs = [_stat_box(fighter, stat) for stat in _FORMS[request.part]]
    else:
        inputs = [
            Text("Name", "name", fighter.name, required=True),
            amount_box("Cost", "cost", fighter.cost),
            amount_box("XP", "xp", fighter.xp),
        ]
        if fighter.role is Role.BEAST:
            inputs.append(Text("Owner", "owner", fighter.owner or "", required=True))
    fields = {"gang": request.gang, "fighter": request.fighter, "form": opened_by}
    return Form(fighter.name, inputs, requests.EditRosterFighter, fields, edits=True)

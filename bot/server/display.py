"""A server's settings and standings."""

from collections.abc import Mapping, Sequence

from bot.chat.message import Button, Message, spread_text
from bot.chat.text import escape, plural
from bot.records.gangs import Standing
from bot.records.servers import ServerSettings
from bot.server import requests
from rules.scenarios import rulebook

PAGE = 15


def settings(current: ServerSettings, *, saved: bool) -> Message:
    role = f" or <@&{current.arbitrator_role}>" if current.arbitrator_role else ""
    house_rules = ", ".join(rulebook.scenario(key).name for key in current.house_rules)
    reminder = f"after {plural(current.reminder_days, 'day')}" if current.reminder_days else "off"
    text = (
        f"Arbitrators: anyone with Manage Server{role}\n"
        f"Edition: {current.edition}\nHouse rules: {house_rules or 'none'}\n"
        f"Reminder when a battle is kept waiting: {reminder}\n"
        f"One Lasting Injury a casualty: {'on' if current.one_lasting_injury else 'off'}"
    )
    return Message(f"### Settings{' saved' * saved}\n{text}")


def standings(rows: Sequence[Standing], players: Mapping[int, str], page: int) -> list[Message]:
    """Players are named in plain text, since a mention that does not ping can show as an id."""
    lines = []
    for rank, row in enumerate(rows[:PAGE], page * PAGE + 1):
        player = f" · {escape(players[row.user])}" if row.user in players else ""
        lines.append(
            f"**{rank}. {escape(row.name)}**{player}\n"
            f"Reputation {row.reputation} · rating {row.rating}\n"
            f"{row.won} won, {row.drawn} drawn, {row.lost} lost"
        )
    more = [Button("More", requests.ShowStandings(page=page + 1))] if len(rows) > PAGE else []
    lines = lines or ["No gang has been imported or has fought here yet."]
    return spread_text(
        ["### Standings, by Reputation", *lines], Message(controls=more, public=page == 0)
    )

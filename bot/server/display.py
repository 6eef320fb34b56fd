"""A server's settings."""

from bot.chat.message import Message
from bot.records.servers import ServerSettings
from rules.scenarios import rulebook
from rules.words import plural


def settings(current: ServerSettings, *, saved: bool) -> Message:
    role = f" or <@&{current.arbitrator_role}>" if current.arbitrator_role else ""
    house_rules = ", ".join(rulebook.scenario(key).name for key in current.house_rules)
    reminder = f"after {plural(current.reminder_days, 'day')}" if current.reminder_days else "off"
    posted = f"posted in <#{current.history_channel}>" if current.history_channel else "not posted"
    text = (
        f"Arbitrators: anyone with Manage Server{role}\n"
        f"Results and changes to gangs: {posted}\n"
        f"Edition: {current.edition}\n"
        f"House rules: {house_rules or 'none'}\n"
        f"Reminder when a battle is kept waiting: {reminder}\n"
        f"One Lasting Injury a casualty: {'on' if current.one_lasting_injury else 'off'}"
    )
    heading = "Settings saved" if saved else "Settings"
    return Message(f"### {heading}\n{text}")

"""The commands about results, and what each of their requests does."""

from bot.chat.commands import Command
from bot.chat.context import Context
from bot.chat.dispatch import Handlers
from bot.results import commands, recording, requests, seasons

COMMANDS: list[Command] = [commands.standings]

HANDLERS: Handlers[Context] = {
    requests.ReportGame: recording.report,
    requests.AgreeGame: recording.agree,
    requests.DropGame: recording.drop,
    requests.ShowStandings: seasons.show_standings,
    requests.EndSeason: seasons.end_season,
}

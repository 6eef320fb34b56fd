"""The standings, and starting a new season."""

from bot.chat.context import Context
from bot.chat.member_names import member_names
from bot.chat.message import Reply
from bot.results import requests
from bot.results.display import standings as display
from bot.storage.standings import current_season, set_season, standings
from rules.refusal import Refusal


async def show_standings(context: Context, request: requests.ShowStandings) -> Reply:
    server, skip = context.owner.server, request.page * display.PAGE
    async with context.database.read() as connection:
        current = await current_season(connection, server)
        season = request.season or current
        if season > current:
            raise Refusal("That season has not begun. This is season {now}.", now=current)
        rows = await standings(
            connection, server, season, skip, display.PAGE + 1, idle=season == current
        )
    players = await member_names(context.interaction.guild, {row.user for row in rows})
    return display.table(rows, players, season, current, request.page)


async def end_season(context: Context, request: requests.EndSeason) -> Reply:
    if not await context.is_arbitrator():
        raise Refusal("Only an arbitrator can start a new season. /settings says who they are.")
    server = context.owner.server
    async with context.transaction() if request.sure else context.database.read() as connection:
        if await current_season(connection, server) != request.season:
            raise Refusal("That season has ended already. /standings shows the current one.")
        if not request.sure:
            return display.confirm_end(request)
        await set_season(connection, server, request.season + 1)
    return display.new_season(request.season, context.interaction.user.display_name)

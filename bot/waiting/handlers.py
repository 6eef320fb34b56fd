"""Listing the open battles, and saying when one will be played on."""

from bot.battles.context import BattleContext
from bot.battles.referee import Latest
from bot.battles.requests import AskWhen
from bot.chat.clock import DAY
from bot.chat.member_names import member_names
from bot.chat.message import Reply
from bot.records.battles import StoredBattle
from bot.storage import waits
from bot.waiting import display, requests
from bot.waiting.awaited import awaited, still_open
from rules.refusal import Refusal


async def show_battles(context: BattleContext, request: requests.ShowBattles) -> Reply:
    """Whose move it is takes a battle's log, so only those on the page are loaded."""
    server = context.owner.server
    async with context.database.read() as connection:
        total = await waits.count_waits(connection, server)
        page = min(request.page, max(0, total - 1) // display.PAGE)  # some may have closed since
        found = await waits.waits_of(connection, server, page * display.PAGE, display.PAGE)
    rows = []
    for wait in found:
        latest = await context.referee.look(wait.channel)
        if who := await awaited(context.database, latest, wait.battle):
            rows.append((wait, who))
    players = {user for _, who in rows for user in who.players if user}
    names = await member_names(context.interaction.guild, players)
    return display.open_battles(rows, names, page, total, context.at)


async def ask_when(context: BattleContext, request: AskWhen) -> Reply:
    await _enter_own(context, await context.referee.look(context.channel))
    return display.ask_when()


async def play_on(context: BattleContext, request: requests.PlayOn) -> Reply:
    plays_on = context.at + request.days * DAY if request.days else 0
    async with context.referee.hold(context.channel) as latest:
        battle = await _enter_own(context, latest)
        battle.planned = True
        async with context.transaction() as connection:
            await waits.save_plan(connection, context.battle, plays_on)
    return display.plan(context.interaction.user.display_name, plays_on)


async def _enter_own(context: BattleContext, latest: Latest) -> StoredBattle:
    """Tie the interaction to the channel's open battle or challenge, if the caller has a say."""
    if (battle := still_open(latest, context.battle)) is None:
        what = "That battle is no longer open" if context.battle else "No battle is open here"
        raise Refusal(f"{what}. /battles lists those that are.")
    playing = any(player.user == context.user for player in battle.players)
    if not playing and not await context.is_arbitrator():
        raise Refusal("Only its players, or an arbitrator, can say when a battle is played on.")
    context.battle = battle.id
    return battle

"""An open challenge: showing it, and calling it off."""

from dataclasses import replace

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.battles import requests
from bot.battles.context import BattleContext
from bot.battles.display import challenge as display
from bot.battles.posting import post
from bot.battles.referee import Latest
from bot.chat.message import Message
from bot.chat.previews import with_previews_hint
from bot.chat.text import escape
from bot.gangs import saved_gangs
from bot.post_battle.agendas import has_unrolled_income
from bot.records.battles import StoredBattle
from bot.records.gangs import Owner, SavedGang
from bot.storage import battles, gangs
from rules.refusal import Refusal


async def shown_gangs(connection: AsyncConnection, battle: StoredBattle) -> dict[Owner, SavedGang]:
    """The challenger's gang, and the invited player's if they need not pick one."""
    challenger, invited = (Owner(battle.server, player.user or 0) for player in battle.players)
    found = {
        challenger: await challengers_gang(connection, battle),
        invited: chosen(await gangs.gangs_of(connection, invited), battle),
    }
    return {owner: saved for owner, saved in found.items() if saved}


async def post_challenge(
    context: BattleContext, battle: StoredBattle, *, ping: bool = False
) -> None:
    invited = battle.players[1]
    async with context.database.read() as connection:
        shown = list((await shown_gangs(connection, battle)).values())
        unpaid = [each.id for each in shown if await has_unrolled_income(connection, each)]
    message = display.challenge(battle, display.challenge_record(battle), shown, unpaid)
    if ping and invited.user:
        message = message._replace(pings=[invited.user])
    if battle.panel:  # the new message repeats all that it said
        battle.panel = replace(battle.panel, record="")
    await post(context, battle, [with_previews_hint(message)], shown=-1, trim_to=message.text)


def open_challenge(context: BattleContext, latest: Latest) -> StoredBattle:
    if not isinstance(latest, StoredBattle) or context.battle not in (0, latest.id):
        raise Refusal("That challenge is no longer open. /battle status shows what is.")
    context.battle = latest.id
    return latest


def require_invited(context: BattleContext, battle: StoredBattle) -> None:
    if battle.players[1].user not in (None, context.user):
        raise Refusal("That challenge is for another player. Make your own in another channel.")


def chosen(
    owned: list[SavedGang], battle: StoredBattle, picked: int | None = None
) -> SavedGang | None:
    """The one that its player picked, or that the challenge names, or that need not be named."""
    if picked:
        return saved_gangs.numbered(owned, picked)
    return saved_gangs.numbered(owned, battle.players[1].gang_id) or saved_gangs.default(owned)


async def challengers_gang(connection: AsyncConnection, battle: StoredBattle) -> SavedGang | None:
    challenger = battle.players[0]
    owned = await gangs.gangs_of(connection, Owner(battle.server, challenger.user or 0))
    return saved_gangs.numbered(owned, challenger.gang_id)


async def call_off(context: BattleContext, request: requests.CallOff) -> None:
    async with context.referee.hold(context.channel) as latest:
        battle = open_challenge(context, latest)
        challenger, invited = (player.user for player in battle.players)
        if context.user not in (challenger, invited) and not await context.is_arbitrator():
            raise Refusal("Only the players in a challenge, or an arbitrator, can call it off.")
        async with context.transaction() as connection:
            await battles.delete_challenge(connection, battle.id)
        context.referee.forget(context.channel)
        verb = "declines" if context.user == invited else "withdraws"
        name = escape(context.interaction.user.display_name)
        await close_challenge(context, battle, f"🚫 {name} {verb} the challenge")


async def close_challenge(context: BattleContext, battle: StoredBattle, line: str) -> None:
    """Tell the channel why a challenge is gone, and trim its panel."""
    await post(context, battle, [Message(line, public=True)], shown=-1)

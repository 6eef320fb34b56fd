"""/battle record: one side reports a game, and nothing changes until it is agreed."""

from functools import partial

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.battles.posting import trim
from bot.chat.context import Context
from bot.chat.message import Reply
from bot.gangs import access, saved_gangs
from bot.post_battle import agendas
from bot.records.battles import Panel
from bot.records.gangs import Cause, SavedGang
from bot.records.results import ReportedGame
from bot.results import requests
from bot.results.display import games as display
from bot.results.rewards import as_reported, rewarded
from bot.storage import gangs, reported_games
from rules.refusal import Refusal

_GONE = (
    "That game is no longer waiting: it was agreed, dropped or reported again, or a gang in it was "
    "deleted. /gang history shows whether it counted."
)


async def report(context: Context, request: requests.ReportGame) -> Reply:
    game = request.game
    async with context.transaction() as connection:
        await access.reach(connection, context, game.sides[0].gang)
        own, rival = pair = await _gangs_in(connection, context, game)
        if own.owner == rival.owner:
            raise Refusal("A recorded game is between two players. Name the other as `opponent`.")
        sides = list(map(as_reported, pair, game.sides))
        if rival.owner == context.owner:  # an arbitrator who played is not the one to agree
            pair.reverse()
            sides.reverse()
        game = game.model_copy(update={"sides": tuple(sides)})
        replaces = await reported_games.delete_between(connection, game)
        number = await reported_games.insert_game(connection, context.user, game)
    return display.proposal(number, game, pair, replaces=replaces)


async def agree(context: Context, request: requests.AgreeGame) -> Reply:
    async with context.transaction() as connection:
        reporter, game, pair = await _take(connection, context, request.game)
        own, rival = pair
        if context.owner == own.owner or not await access.may_act_for(connection, context, rival):
            raise Refusal(
                "Only the player of {name}, or an arbitrator who did not play, can agree to that.",
                name=rival.name,
            )
        arbitrated = context.owner != rival.owner
        how = "Played without the referee."
        if arbitrated:
            how += " Agreed by an arbitrator."
        changes = []
        for saved, enemy, side in zip(pair, reversed(pair), game.sides, strict=True):
            after, notes = rewarded(saved, side)
            cause = Cause(
                "Recorded game",
                reporter,
                context.at,
                detail=" ".join([how, *notes]),
                reason=game.scenario,
                rival=enemy.id,
                result=side.result,
            )
            paid = await saved_gangs.save(connection, saved, after, cause)
            await agendas.renew_actions(connection, paid)
            changes.append(display.Change(saved.gang, after, notes))
    _remove_buttons(context)
    agreed = display.agreement(
        context.interaction.user.display_name, arbitrated=arbitrated, alone=reporter == context.user
    )
    return display.recorded(game, changes, agreed)


async def drop(context: Context, request: requests.DropGame) -> Reply:
    async with context.transaction() as connection:
        _, _, pair = await _take(connection, context, request.game)
        if not any([await access.may_act_for(connection, context, saved) for saved in pair]):
            raise Refusal("Only the players in a game, or an arbitrator, can drop it.")
    _remove_buttons(context)
    return display.dropped(pair, context.interaction.user.display_name)


async def _take(
    connection: AsyncConnection, context: Context, number: int
) -> tuple[int, ReportedGame, list[SavedGang]]:
    """Delete a waiting game, so that it is answered once. A refusal rolls that back."""
    if (found := await reported_games.load_game(connection, number)) is None:
        raise Refusal(_GONE)
    reporter, game = found
    await reported_games.delete_between(connection, game)
    return reporter, game, await _gangs_in(connection, context, game)


async def _gangs_in(
    connection: AsyncConnection, context: Context, game: ReportedGame
) -> list[SavedGang]:
    server = context.owner.server
    found = [await gangs.find_gang(connection, server, side.gang) for side in game.sides]
    if None in found:
        raise Refusal("A gang in that game has been deleted. See /gang list.")
    return list(filter(None, found))


def _remove_buttons(context: Context) -> None:
    if tapped := context.tapped:
        proposal = Panel(tapped.id, tapped.text)
        context.afterwards.append(partial(trim, context, context.channel, proposal))

"""Accepting a challenge, which begins its battle. A practice battle begins by itself."""

from dataclasses import replace

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.battles import requests
from bot.battles.context import BattleContext
from bot.battles.display import challenge as display
from bot.battles.handlers.challenges import (
    challengers_gang,
    chosen,
    open_challenge,
    require_invited,
)
from bot.battles.live_battle import LiveBattle
from bot.battles.posting import post_news
from bot.chat.message import Reply
from bot.gangs import saved_gangs
from bot.post_battle import agendas
from bot.post_battle.display import prompt
from bot.records.battles import Lineup, Note, Player, StoredBattle, StoredEntry
from bot.records.gangs import SavedGang
from bot.storage import battles, gangs, waits
from rules.battle.mustering import require_crew
from rules.campaign.sequence import patients
from rules.engine.dice import SeededDice
from rules.game.play import begin
from rules.gangs import Gang
from rules.refusal import Refusal


async def _begin(
    context: BattleContext,
    connection: AsyncConnection,
    battle: StoredBattle,
    players: list[Player],
    sides: tuple[Gang, Gang],
    *,
    met: bool = False,
) -> LiveBattle:
    terms = replace(battle.terms, first_battle=battle.terms.first_battle and not met)
    entry = begin(terms, sides, SeededDice(battle.seed, salt=context.stamp.interaction))
    stored = StoredEntry(entry, context.stamp.interaction, context.at, context.user, Note())
    await battles.seat_players(connection, battle.id, tuple(players))
    await battles.insert_entry(connection, battle.id, stored)
    if battle.planned:
        await waits.save_plan(connection, battle.id, 0)
    return LiveBattle.resume(replace(battle, players=tuple(players), planned=False), [stored])


async def begin_practice(
    context: BattleContext, connection: AsyncConnection, battle: StoredBattle, saved: SavedGang
) -> LiveBattle:
    sides = _as_it_stands(saved), saved_gangs.SPARRING_GANG
    players = [Player(saved.owner.user, None, Lineup.of(gang)) for gang in sides]
    return await _begin(context, connection, battle, players, sides)


async def _begin_against(
    context: BattleContext,
    connection: AsyncConnection,
    battle: StoredBattle,
    rival: SavedGang,
    saved: SavedGang,
) -> LiveBattle:
    """A friendly seats no saved gang, so there is none for it to hold, pay or count for."""
    players = [
        Player(user, None if battle.terms.friendly else each.id, Lineup.of(each.gang))
        for user, each in ((battle.players[0].user, rival), (context.user, saved))
    ]
    sides = (
        await agendas.facing(connection, rival, _as_it_stands(rival), saved),
        await agendas.facing(connection, saved, _as_it_stands(saved), rival),
    )
    met = await gangs.have_met(connection, rival.id, saved.id)
    return await _begin(context, connection, battle, players, sides, met=met)


def _as_it_stands(saved: SavedGang) -> Gang:
    """Only a battle that pays nothing can begin with no Stash, so the likely figure will do."""
    if saved.offer:
        return saved.gang.model_copy(update={"credits": saved.offer.figure})
    return saved.gang


async def accept(context: BattleContext, request: requests.Accept) -> Reply | None:
    async with context.referee.hold(context.channel) as latest:
        if isinstance(latest, LiveBattle) and latest.unshown and latest.stored.id == context.battle:
            await post_news(context, latest)  # it was accepted, but nobody saw that
            return None
        battle = open_challenge(context, latest)
        challenger = battle.players[0]
        if challenger.user == context.user:
            raise Refusal("That is your own challenge. Wait for an opponent to accept it.")
        require_invited(context, battle)
        async with context.transaction() as connection:
            owned = await saved_gangs.provide(connection, context.owner)
            if (saved := chosen(owned, battle, request.gang)) is None:
                return display.which_gang(owned, requests.Accept)
            rival = await _ready_rival(connection, battle)
            if not battle.terms.friendly:
                saved_gangs.require_free(saved)
            require_crew(saved.gang)
            if request.stash is not None:
                saved = await saved_gangs.state_stash(
                    connection, saved, request.stash, context.user, context.at
                )
            if saved.offer and not battle.terms.friendly:
                return display.stash_question(saved, saved.offer)
            if patients(saved.gang) and not battle.terms.friendly:
                first = ["A Critical Injury must be settled first. Then tap Accept again."]
                return prompt(await agendas.load(connection, saved), first, public=False)
            live = await _begin_against(context, connection, battle, rival, saved)
        context.referee.remember(context.channel, live)
        await post_news(context, live)
    return None


async def _ready_rival(connection: AsyncConnection, battle: StoredBattle) -> SavedGang:
    if (rival := await challengers_gang(connection, battle)) is None:
        raise Refusal(
            "The challenger's gang has been deleted. They should withdraw and start again."
        )
    if battle.terms.friendly:
        return rival
    saved_gangs.require_free(rival)
    if rival.offer:
        raise Refusal(
            "{name} have not yet said what is in their Stash. Their player or an arbitrator "
            "answers that on the challenge, which /battle status shows. Then accept.",
            name=rival.name,
        )
    if patients(rival.gang):
        raise Refusal(
            "{name} have a Critical Injury to settle first. Their player or an arbitrator does "
            "that from the challenge, which /battle status shows. Then accept.",
            name=rival.name,
        )
    return rival

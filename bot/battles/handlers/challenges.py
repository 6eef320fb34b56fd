"""From a start command to an accepted battle."""

from dataclasses import replace

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.battles import requests
from bot.battles.context import BattleContext
from bot.battles.display import challenge as display
from bot.battles.live_battle import LiveBattle
from bot.battles.posting import post, post_news
from bot.battles.referee import Latest
from bot.battles.start_requests import Invitation
from bot.battles.terms import Offer
from bot.chat.message import Message, Reply
from bot.chat.previews import with_previews_hint
from bot.chat.text import escape
from bot.gangs import access, saved_gangs
from bot.gangs.books.notices import notice
from bot.gangs.handlers import fetch, owned_by
from bot.post_battle import agendas
from bot.post_battle.display import prompt
from bot.records.battles import Lineup, Note, Player, StoredBattle, StoredEntry
from bot.records.gangs import Owner, SavedGang
from bot.storage import battles, gangs, waits
from bot.storage.servers import load_settings
from rules.battle.mustering import require_crew
from rules.campaign.sequence import patients
from rules.engine.dice import SeededDice
from rules.game.play import begin
from rules.gangs import Gang
from rules.refusal import Refusal

GIVES_WAY_AFTER = 3 * 24 * 60 * 60


async def issue(context: BattleContext, offer: Offer) -> None:
    async with context.referee.hold(context.channel) as latest:
        lapsed = _require_vacant(context, latest)
        async with context.transaction() as connection:
            if offer.invitation.gang:
                saved = await access.reach(connection, context, offer.invitation.gang)
            else:
                saved = saved_gangs.pick(await saved_gangs.provide(connection, context.owner), None)
            _require_fit(saved, offer.invitation)
            practice = offer.invitation.opponent == saved.owner.user
            if lapsed:
                await battles.delete_challenge(connection, lapsed.id)
            battle = await _open(context, connection, offer, saved)
            if practice:
                live = await _begin_practice(context, connection, battle, saved)
        context.battle = battle.id
        context.referee.remember(context.channel, live if practice else battle)
        if lapsed:
            line = "⌛ The last challenge here went unanswered for three days, and has lapsed"
            await close_challenge(context, lapsed, line)
        if saved.owner != context.owner:
            await context.reply(notice(context, saved, "issued this challenge for"))
        if practice:
            await context.reply(
                with_previews_hint(Message(display.challenge_record(battle), public=True))
            )
            await post_news(context, live)
        else:
            await post_challenge(context, battle, ping=True)


async def require_able(context: BattleContext, invitation: Invitation) -> None:
    """Refuse what `issue` would, before a form is filled in for nothing."""
    _require_vacant(context, await context.referee.look(context.channel))
    if invitation.gang:
        _require_fit(await fetch(context, invitation.gang), invitation)
    elif owned := await owned_by(context):
        _require_fit(saved_gangs.pick(owned, None), invitation)


def _require_fit(saved: SavedGang, invitation: Invitation) -> None:
    require_crew(saved.gang)
    if invitation.opponent != saved.owner.user and not invitation.friendly:
        saved_gangs.require_free(saved)


def _require_vacant(context: BattleContext, latest: Latest) -> StoredBattle | None:
    """Refuse a second battle. Returns a challenge so old that a new one replaces it."""
    if isinstance(latest, StoredBattle) and context.at - latest.created_at >= GIVES_WAY_AFTER:
        return latest
    if latest is not None and not (isinstance(latest, LiveBattle) and latest.log.battle.closed):
        raise Refusal(
            "This channel already has a battle or a challenge: see /battle status. "
            "For another, use a different channel or a thread."
        )
    return None


async def _open(
    context: BattleContext, connection: AsyncConnection, offer: Offer, saved: SavedGang
) -> StoredBattle:
    terms = offer.terms(await load_settings(connection, context.owner.server))
    players = Player(saved.owner.user, saved.id), Player(offer.invitation.opponent, offer.against)
    battle = StoredBattle(
        0,
        context.owner.server,
        context.channel,
        terms,
        battles.new_seed(),
        context.at,
        players,
    )
    battle.id = await battles.insert_challenge(connection, battle)
    return battle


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


async def _begin_practice(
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


async def shown_gangs(connection: AsyncConnection, battle: StoredBattle) -> dict[Owner, SavedGang]:
    """The challenger's gang, and the invited player's if they need not pick one."""
    challenger, invited = (Owner(battle.server, player.user or 0) for player in battle.players)
    found = {
        challenger: await _challengers_gang(connection, battle),
        invited: chosen(await gangs.gangs_of(connection, invited), battle),
    }
    return {owner: saved for owner, saved in found.items() if saved}


async def post_challenge(
    context: BattleContext, battle: StoredBattle, *, ping: bool = False
) -> None:
    invited = battle.players[1]
    async with context.database.read() as connection:
        shown = await shown_gangs(connection, battle)
    message = display.challenge(battle, display.challenge_record(battle), list(shown.values()))
    if ping and invited.user:
        message = replace(message, pings=[invited.user])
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
    if (rival := await _challengers_gang(connection, battle)) is None:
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


def chosen(
    owned: list[SavedGang], battle: StoredBattle, picked: int | None = None
) -> SavedGang | None:
    """The one that its player picked, or that the challenge names, or that need not be named."""
    if picked:
        return saved_gangs.numbered(owned, picked)
    return saved_gangs.numbered(owned, battle.players[1].gang_id) or saved_gangs.default(owned)


async def _challengers_gang(connection: AsyncConnection, battle: StoredBattle) -> SavedGang | None:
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

"""From a start command to an accepted battle."""

from dataclasses import replace

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.battles import requests
from bot.battles.context import BattleContext
from bot.battles.display import challenge as display
from bot.battles.live_battle import LiveBattle
from bot.battles.posting import post, post_news
from bot.battles.referee import Latest
from bot.chat.message import Message, Reply
from bot.chat.previews import with_previews_hint
from bot.chat.text import escape
from bot.gangs import saved_gangs
from bot.records.battles import Lineup, Note, Player, StoredBattle, StoredEntry
from bot.records.gangs import Owner, SavedGang
from bot.storage import battles, gangs
from bot.storage.servers import load_settings
from rules.battle.mustering import require_crew
from rules.engine.dice import SeededDice
from rules.engine.state import Terms
from rules.game.play import begin
from rules.gangs import Gang
from rules.refusal import Refusal

GIVES_WAY_AFTER = 3 * 24 * 60 * 60


async def start(context: BattleContext, asked: requests.Challenge) -> None:
    practice = asked.opponent == context.user
    async with context.referee.hold(context.channel) as latest:
        lapsed = _require_vacant(context, latest)
        async with context.transaction() as connection:
            saved = saved_gangs.pick(
                await saved_gangs.provide(connection, context.owner), asked.gang
            )
            require_crew(saved.gang)
            if not practice:
                saved_gangs.require_free(saved)
            if lapsed:
                await battles.delete_challenge(connection, lapsed.id)
            battle = await _open(context, connection, asked, saved)
            if practice:
                live = await _begin_practice(context, connection, battle, saved)
        context.battle = battle.id
        context.referee.remember(context.channel, live if practice else battle)
        if lapsed:
            line = "⌛ The last challenge here went unanswered for three days, and has lapsed"
            await close_challenge(context, lapsed, line)
        if practice:
            await context.reply(
                with_previews_hint(Message(display.challenge_record(battle), public=True))
            )
            await post_news(context, live)
        else:
            await post_challenge(context, battle, ping=True)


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
    context: BattleContext, connection: AsyncConnection, asked: requests.Challenge, saved: SavedGang
) -> StoredBattle:
    settings = await load_settings(connection, context.owner.server)
    by_default = asked.scenario in settings.house_rules
    terms = Terms(
        asked.scenario,
        edition=asked.edition or settings.edition,
        house_rule=by_default if asked.house_rule is None else asked.house_rule,
        first_battle=not asked.met_before,
        decisions=asked.decisions,
        document=asked.document,
        one_injury=settings.one_lasting_injury,
    )
    players = Player(context.user, saved.id), Player(asked.opponent)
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
) -> LiveBattle:
    first, second = (player.gang_id for player in players)
    met = (
        first is not None and second is not None and await gangs.have_met(connection, first, second)
    )
    terms = replace(battle.terms, first_battle=battle.terms.first_battle and not met)
    entry = begin(terms, sides, SeededDice(battle.seed, salt=context.stamp.interaction))
    stored = StoredEntry(entry, context.stamp.interaction, context.at, context.user, Note())
    await battles.seat_players(connection, battle.id, tuple(players))
    await battles.insert_entry(connection, battle.id, stored)
    return LiveBattle.resume(replace(battle, players=tuple(players)), [stored])


async def _begin_practice(
    context: BattleContext, connection: AsyncConnection, battle: StoredBattle, saved: SavedGang
) -> LiveBattle:
    own = saved.gang
    if saved.offer:  # nothing is paid, so it is not worth a question
        own = own.model_copy(update={"credits": saved.offer.figure})
    sides = own, saved_gangs.SPARRING_GANG
    players = [Player(context.user, None, Lineup.of(gang)) for gang in sides]
    return await _begin(context, connection, battle, players, sides)


async def shown_gangs(connection: AsyncConnection, battle: StoredBattle) -> dict[Owner, SavedGang]:
    """The challenger's gang, and the invited player's if they need not pick one."""
    challenger, invited = (Owner(battle.server, player.user or 0) for player in battle.players)
    found = {
        challenger: await _challengers_gang(connection, battle),
        invited: saved_gangs.default(await gangs.gangs_of(connection, invited)),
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
            if (saved := chosen(owned, request.gang)) is None:
                return display.which_gang(owned, requests.Accept)
            rival = await _ready_rival(connection, battle)
            saved_gangs.require_free(saved)
            require_crew(saved.gang)
            if request.stash is not None:
                saved = await saved_gangs.state_stash(
                    connection, context.owner, saved, request.stash, context.at
                )
            if saved.offer:
                return display.stash_question(saved, saved.offer)
            players = [
                Player(challenger.user, rival.id, Lineup.of(rival.gang)),
                Player(context.user, saved.id, Lineup.of(saved.gang)),
            ]
            live = await _begin(context, connection, battle, players, (rival.gang, saved.gang))
        context.referee.remember(context.channel, live)
        await post_news(context, live)
    return None


async def _ready_rival(connection: AsyncConnection, battle: StoredBattle) -> SavedGang:
    if (rival := await _challengers_gang(connection, battle)) is None:
        raise Refusal(
            "The challenger's gang has been deleted. They should withdraw and start again."
        )
    saved_gangs.require_free(rival)
    if rival.offer:
        raise Refusal(
            "{name} have not yet said what is in their Stash. Their player or an arbitrator "
            "answers that on the challenge, which /battle status shows. Then accept.",
            name=rival.name,
        )
    return rival


def chosen(owned: list[SavedGang], gang: int | None) -> SavedGang | None:
    return saved_gangs.numbered(owned, gang) if gang else saved_gangs.default(owned)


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

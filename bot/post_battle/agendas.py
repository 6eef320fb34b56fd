"""Opening a gang's sequence when a battle pays, and loading it afterwards."""

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.gangs import saved_gangs
from bot.post_battle.agenda import Agenda
from bot.records.battles import StoredBattle
from bot.records.gangs import Cause, SavedGang
from bot.records.post_battle import INCOME, Sequence
from bot.storage import captives, gangs, sequences
from bot.storage.servers import load_settings
from rules.campaign.captives import with_captor
from rules.campaign.sequence import Progress, begin
from rules.editions import EditionName
from rules.engine.outcome import GangOutcome
from rules.engine.state import Battle
from rules.gangs import Gang, Status
from rules.parts.captives import stays_captive


async def load(connection: AsyncConnection, saved: SavedGang) -> Agenda:
    sequence = await _sequence_of(connection, saved)
    return Agenda(saved, sequence, await captives.captives_of(connection, saved))


async def _sequence_of(connection: AsyncConnection, saved: SavedGang) -> Sequence:
    """A gang that has had none yet has all its actions, for any Critical Injury."""
    if sequence := await sequences.load_sequence(connection, saved.id):
        return sequence
    settings = await load_settings(connection, saved.owner.server)
    return Sequence(progress=Progress(edition=settings.edition))


async def after(connection: AsyncConnection, battle: StoredBattle) -> list[Agenda]:
    """Those of a battle's gangs that have fought no other since."""
    agendas = []
    for player in battle.players:
        if player.gang_id is None:
            continue
        if saved := await gangs.find_gang(connection, battle.server, player.gang_id):
            agenda = await load(connection, saved)
            if agenda.sequence.battle == battle.id:
                agendas.append(agenda)
    return agendas


async def has_unrolled_income(connection: AsyncConnection, saved: SavedGang) -> bool:
    sequence = await sequences.load_sequence(connection, saved.id)
    return sequence is not None and sequence.progress.has_unrolled_income


async def open_sequence(
    connection: AsyncConnection, saved: SavedGang, battle: int | None, edition: EditionName, at: int
) -> None:
    """Call it with the gang as the battle left it, in the transaction that pays."""
    last = await _sequence_of(connection, saved)
    if last.progress.has_unrolled_income:
        lapsed = "The income of the battle before was never rolled, and has lapsed"
        await saved_gangs.note(connection, saved, Cause(INCOME, None, at, lapsed))
    progress = begin(saved.gang, edition, last.progress.income_line, casual=saved.has_stock_name)
    sequence = Sequence(progress=progress, battle=battle, turn=last.turn + 1)
    await sequences.save_sequence(connection, saved.id, sequence)


async def renew_actions(connection: AsyncConnection, saved: SavedGang) -> None:
    """After a recorded game, which opens no sequence but may leave somebody for the Doc."""
    if sequence := await sequences.load_sequence(connection, saved.id):
        fresh = begin(saved.gang, sequence.progress.edition, None, casual=True)
        sequence.progress = sequence.progress.but(spent=fresh.spent)
        await sequences.save_sequence(connection, saved.id, sequence)


async def hand_over_captives(
    connection: AsyncConnection,
    saved: SavedGang,
    rival: int | None,
    battle: Battle,
    outcome: GangOutcome,
) -> None:
    """Note whom the rival now holds. One whose rescue has just failed may be sold."""
    await captives.follow_roster(connection, saved.id, saved.gang)
    for fighter, result in zip(saved.gang.fighters, outcome.fighters, strict=True):
        fought = battle.fighters[result.fighter]
        unrescued = stays_captive(battle, fought)
        if rival and result.status is Status.CAPTURED and (fought.took_part or unrescued):
            await captives.hold(connection, saved.id, fighter.name, rival, for_sale=unrescued)


async def facing(
    connection: AsyncConnection, saved: SavedGang, gang: Gang, enemy: SavedGang
) -> Gang:
    """A battle finds captives by their captor's name, so a namesake's must not bear it."""
    for each in await captives.captives_of(connection, saved):
        if each.owner.id == saved.id:
            captor = enemy.name if each.captor.id == enemy.id else None
            gang = with_captor(gang, [each.fighter.name], captor)
    return gang

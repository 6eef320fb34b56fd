"""`referee backup`, and putting a backup back."""

import asyncio
import shutil

from tests.faults.battle import Battle
from tests.faults.process import on_shared_loop, query, run_to_the_end

pytestmark = on_shared_loop


async def test_a_backup_made_during_play_restores_and_plays_on(own_standin, own_bot, tmp_path):
    database, copy = own_bot.database, tmp_path / "copy.db"
    battle = await Battle(own_standin.add_guild().add_channel()).begin()
    before = battle.saved_moves(database)

    (elsewhere := tmp_path / "elsewhere").mkdir()
    backing_up = asyncio.create_task(
        run_to_the_end(elsewhere, "backup", copy, DATABASE_PATH=str(database))
    )
    while not backing_up.done():
        await battle.shows(battle.kim.command(battle.channel, "fighter injured", fighter="Kim A"))
        await battle.shows(battle.kim.command(battle.channel, "battle undo"))
    code, output = backing_up.result()
    assert code == 0, output
    await battle.play()

    copied = battle.saved_moves(copy)
    assert len(copied) > len(before)
    assert copied == battle.saved_moves(database)[: len(copied)]

    # A crash leaves a journal, which SQLite would replay into the restored file.
    await own_bot.kill()
    shutil.copy(copy, database)
    await own_bot.start()
    assert await own_bot.wait() == 1
    journal = database.with_name(f"{database.name}-wal")
    assert str(journal) in own_bot.output.splitlines()[-1]
    journal.unlink()
    await own_bot.start()
    await own_bot.ready()

    assert battle.saved_moves(database) == copied
    for message in battle.channel.messages:
        message.delete()  # so that the players forget how it ended
    await battle.status()
    await battle.play()
    await battle.assert_paid_once()
    assert query(database, "PRAGMA integrity_check") == [("ok",)]

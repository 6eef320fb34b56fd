"""`referee backup`, and putting a backup back."""

import asyncio
import re
import shutil
import subprocess
import sys
from contextlib import suppress

import pytest

from bot.storage.upkeep import back_up, migrate
from tests.faults.battle import Battle
from tests.faults.process import on_shared_loop, query, run_to_the_end
from tests.standin.process import REPOSITORY


@on_shared_loop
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


@pytest.mark.skipif(sys.platform != "linux", reason="the script is for the image's own tools")
def test_the_manuals_docker_restore_leaves_one_private_file_with_the_volumes_owner(tmp_path):
    manual = (REPOSITORY / "docs" / "hosting.md").read_text(encoding="utf-8")
    (script,) = re.findall(r'--entrypoint sh referee -c "(.+)"', manual)
    database, copied_in = tmp_path / "referee.db", tmp_path / "restored.db"
    migrate(database)
    back_up(database, copied_in)
    backup = copied_in.read_bytes()
    copied_in.chmod(0o644)
    (tmp_path / "referee.db-wal").write_text("left by a crash")
    with suppress(PermissionError):  # only root can give the volume to the image's user
        shutil.chown(tmp_path, 10001)

    subprocess.run(["sh", "-c", script], cwd=tmp_path, check=True)

    assert list(tmp_path.iterdir()) == [database]
    assert database.read_bytes() == backup
    assert database.stat().st_uid == tmp_path.stat().st_uid
    assert database.stat().st_mode & 0o777 == 0o600

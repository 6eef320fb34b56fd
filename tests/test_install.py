"""Installed outside the checkout, the package migrates and plays."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PLAY = """
import asyncio, pathlib
import bot, discord, migrations, rules
from bot.app.demo import demo

def is_blue(control):
    return getattr(control, "style", None) is discord.ButtonStyle.primary

async def play():
    async with demo(pathlib.Path("played.db")) as preview:
        player, channel = preview.viewers[0], preview.channel
        await player.slash(channel, "riches start", opponent=player)
        while "Round 2" not in (panel := channel.last_message).content:
            blue = [c for row in panel.components for c in row.children if is_blue(c)]
            await player.click(panel, custom_id=blue[0].custom_id)
        print(panel.embeds[-1].title, bot.__file__, migrations.__file__, rules.__file__, sep="\\n")

asyncio.run(play())
"""


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def pip(*arguments):
    run(sys.executable, "-m", "pip", *arguments, "--no-deps", "--no-build-isolation", "--no-index")


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_migrates_and_plays(tmp_path, source):
    if source == "wheel":
        pip("wheel", str(ROOT), "--wheel-dir", str(tmp_path))
        (package,) = map(str, tmp_path.glob("*.whl"))
    elif (ROOT / ".git").exists():
        package = f"git+{ROOT.as_uri()}"
    else:
        pytest.skip("this is not a git checkout")
    site = tmp_path / "site"
    pip("install", package, "--target", str(site))
    outside = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(site), "PYTHONUTF8": "1"}}

    title, *modules = run(sys.executable, "-c", PLAY, **outside).splitlines()

    assert title == "Round 2 · Action phase"
    assert [Path(each).is_relative_to(site) for each in modules] == [True] * 3
    assert "verify" in run(str(next(site.glob("bin/referee*"))), "--help", **outside)

"""All that a battle's channel has not seen, and the panel, as messages that are not yet sent."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.battles.display.story.entry_lines import EntryLines
from bot.battles.display.story.lines import Line
from bot.battles.display.updates import Update, update
from bot.battles.display.view import View
from bot.battles.live_battle import LiveBattle
from bot.battles.maps import choosing
from bot.battles.maps.choosing import Picture
from rules.engine.dice import seed_hash

_LATE = Line("📬 **Saved earlier**, and repeated in case it never arrived:")
_RESTORED = Line("🔑 The referee was restored from a backup, so it rolls from a new seed.")


class Worded(NamedTuple):
    told: Update
    picture: Picture | None


def word(
    live: LiveBattle, present: int | None, *, late: bool, files: Sequence[tuple[str, bytes]] = ()
) -> Worded:
    """`present` is whom it answers. It is `late` if it holds more than what they have just done."""
    view = live.view()
    lines = record(live, view, late=late)
    told = update(view, live.unshown, lines, live.summoned, present, files)
    return Worded(told, choosing.picture(view.battle))


def record(live: LiveBattle, view: View, *, late: bool) -> list[Line]:
    entries = EntryLines.of(view)
    if not live.unshown:  # a proposal must be in sight of its buttons
        return entries.lines(live.last) if view.pending else []
    lines = [_LATE] if late else []
    new_seeds = {seed.since: seed.secret for seed in live.stored.seeds[1:]}
    for happening in live.unshown:
        if seed := new_seeds.get(happening.stored.entry.number):
            lines.append(_RESTORED)
            lines.append(Line(f"-# Hash of the new seed: `{seed_hash(seed)}`"))
        lines += entries.record(happening)
    return lines

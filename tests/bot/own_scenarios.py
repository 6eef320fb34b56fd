"""A scenario as a club would write it, and the taps that bring it in."""

import json

PUMP_HOUSE = """\
name = "Pump House"
summary = "Whoever works the valves has the water."
roles = "attacker and defender"

[both]
crew = "custom 4"

[deeds.valves]
label = "Turn a valve"
by = "attacker"

[ending]
after_round = 3

[[victory]]
winner = "attacker"
when = "attacker.valves >= 2"

[[victory]]
winner = "defender"

[[rewards]]
credits = 35
when = "gang.won"
reason = "water rights"
"""


def named(name, document=PUMP_HOUSE):
    """The document under another name, which is on its first line."""
    return f"name = {json.dumps(name, ensure_ascii=False)}\n{document.partition(chr(10))[2]}"


async def preview_scenario(player, document):
    return await player.slash("scenario import", file=("scenario.toml", document.encode()))


async def import_scenario(player, document=PUMP_HOUSE):
    saved = await (await preview_scenario(player, document)).tap("Save")
    assert "Saved" in saved
    return saved

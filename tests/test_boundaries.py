"""Which layer may import which."""

import ast
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
DISCORD, SQL = ["discord"], ["sqlalchemy", "aiosqlite"]
SCENARIO_RULES = ["rules.scenarios."]


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module


@pytest.mark.parametrize(
    ("files", "forbidden"),
    [
        ("rules/**/*.py", [*DISCORD, *SQL, "bot", "random", "secrets", "time", "datetime"]),
        ("rules/*.py", SCENARIO_RULES),
        ("bot/*.py", SCENARIO_RULES),
        (
            "bot/display/*.py",
            [*DISCORD, *SQL, *SCENARIO_RULES, "bot.battles.handlers", "bot.battles.live_battle"],
        ),
        ("bot/battles/scenarios/*.py", [*DISCORD, *SQL]),
        ("bot/handlers/*.py", [*SCENARIO_RULES, "bot.app.features"]),
        ("bot/storage/*.py", [*DISCORD, *SCENARIO_RULES, "bot.battles.display"]),
        ("bot/gangs/files/*.py", [*DISCORD, *SQL]),
    ],
)
def test_a_layer_keeps_to_its_own_imports(files, forbidden):
    found = {(path.name, name) for path in ROOT.glob(files) for name in imports(path)}

    assert found
    assert [pair for pair in found if pair[1].startswith(tuple(forbidden))] == []

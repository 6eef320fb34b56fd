import pytest

from tests.rules.driver import ScriptedDice


@pytest.fixture(autouse=True)
def _every_scripted_die_is_rolled(monkeypatch):
    """A die left over means that the test did not play out as it reads."""
    made, make = [], ScriptedDice.__init__

    def remember(dice):
        make(dice)
        made.append(dice)

    monkeypatch.setattr(ScriptedDice, "__init__", remember)
    yield
    assert not {purpose for dice in made for purpose, left in dice.queued.items() if left}

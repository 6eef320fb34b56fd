import pytest

from bot.post_battle import handlers


@pytest.fixture
def faces(monkeypatch):
    """The public dice still to fall. Rolling one too many fails the test."""
    queue = []
    monkeypatch.setattr(handlers, "roll_die", lambda sides: queue.pop(0))
    return queue

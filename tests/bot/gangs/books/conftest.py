import pytest


@pytest.fixture
async def kim(club):
    """A player whose gang, Vipers, has 100 credits and two fighters."""
    await club.kim.paste("Vipers", "Vex, Leader, 200\nMara, Ganger, 60", credits=100)
    return club.kim

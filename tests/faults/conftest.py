import pytest
import pytest_asyncio

from tests.faults.battle import Battle
from tests.faults.process import referee
from tests.standin import StandIn


@pytest_asyncio.fixture(scope="package", loop_scope="session")
async def shared(tmp_path_factory):
    """One process of two shards for all the tests that leave it running: starting one is slow."""
    folder = tmp_path_factory.mktemp("shared")
    async with StandIn(shards=2) as standin, referee(standin, folder) as bot:
        yield standin, bot


@pytest.fixture
def standin(shared):
    standin, _ = shared
    yield standin
    standin.faults.clear()
    standin.gateway.duplicate = False


@pytest.fixture
def bot(shared):
    """Fails a test that ends the process, or makes it log an error."""
    _, bot = shared
    start = len(bot.output)
    yield bot
    logged = bot.output[start:]
    assert bot.running, logged
    assert " ERROR " not in logged, logged


@pytest.fixture
def guild(standin, bot):
    return standin.add_guild()


@pytest_asyncio.fixture(loop_scope="session")
async def battle(guild):
    """A battle in its first Action phase, on a server of its own, with nothing left to tidy."""
    battle = await Battle(guild.add_channel()).begin()
    await battle.settles_on_one_panel()
    return battle


@pytest_asyncio.fixture(loop_scope="session")
async def own_standin():
    async with StandIn() as standin:
        yield standin


@pytest_asyncio.fixture(loop_scope="session")
async def own_bot(own_standin, tmp_path):
    """A process that the test may stop."""
    async with referee(own_standin, tmp_path) as bot:
        yield bot
        print(bot.output)  # pytest shows it if the test failed

"""The two bots, running. A stand-in serves one application, so each has an instance of its own."""

from contextlib import asynccontextmanager

from tests.benchmark.answers import answered
from tests.benchmark.stopwatch import Stopwatch
from tests.standin import BotProcess, StandIn
from tests.standin.certificates import self_signed

REFEREE = "bot.app.cli:main"
BARE_BOT = "tests.benchmark.bare_bot:main"


class Host:
    """A bot's process, and the one server that it is in."""

    def __init__(self, standin, target, folder, env):
        self.standin, self._target, self._folder, self._env = standin, target, folder, env
        self.guild = standin.add_guild()
        self.process = None

    async def start(self):
        """Start the bot, as a new BotProcess so that its peak memory is this run's alone."""
        self.process = BotProcess(self.standin, self._target, folder=self._folder, env=self._env)
        await self.process.start()
        await self.process.ready()

    async def restart(self):
        await self.process.terminate()
        await self.start()


@asynccontextmanager
async def hosting(target, folder, *, secure=False):
    folder.mkdir(exist_ok=True)
    certificate, tls = self_signed(folder) if secure else (None, None)
    async with StandIn(tls=tls) as standin:
        host = Host(standin, target, folder, {"SSL_CERT_FILE": str(certificate)} if secure else {})
        try:
            await host.start()
            yield host
        except Exception as error:
            error.add_note(f"The output of {target} ends:\n{host.process.output[-3000:]}")
            raise
        finally:
            await host.process.kill()


async def bare_button(bare):
    """A function that taps the bare bot's button, in a new channel."""
    player = bare.guild.add_player("Kim")
    message = await (await answered(player.command(bare.guild.add_channel(), "tap"))).reply()
    return lambda: player.click(message)


@asynccontextmanager
async def side_by_side(folder, pause, *, secure=False):
    """The referee, and a stopwatch that compares it with the bare bot."""
    async with (
        hosting(BARE_BOT, folder / "bare", secure=secure) as bare,
        hosting(REFEREE, folder, secure=secure) as referee,
    ):
        yield referee, Stopwatch(referee, await bare_button(bare), pause)

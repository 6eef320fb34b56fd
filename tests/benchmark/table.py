"""Two players and an arbitrator in a channel of their own, and the moves of a battle."""

from discord import Permissions

from bot.battles.requests import AskPicks
from bot.chat.custom_ids import CustomId
from bot.gangs.importing.requests import SaveImport
from rules.engine.decide import Agree, Undo
from rules.game.ending import Tally
from rules.game.play import Answer
from rules.game.rounds import ActionPhase
from tests.benchmark.answers import NotCarriedOut
from tests.benchmark.controls import by_fighter, controls, find, values_of
from tests.benchmark.gangs import USUAL
from tests.benchmark.stopwatch import Stopwatch
from tests.benchmark.user import User
from tests.standin.limits import form_fields


class Table:
    """`first` challenges, attacks and keeps score. `second` accepts and agrees."""

    def __init__(self, host, stopwatch=None, roster=USUAL):
        self.channel = host.guild.add_channel()
        self.stopwatch, self.roster = stopwatch or Stopwatch(), roster
        self._standin = host.standin
        self.first, self.second = self._join("Kim"), self._join("Sam")
        self.arbitrator = self._join("Alex", permissions=Permissions(manage_guild=True))
        self.panel = None

    async def import_gangs(self):
        with self.stopwatch.paused():
            for user in (self.first, self.second):
                await user.command("gang import", file=self.roster.json())
                await user.follow(SaveImport)

    async def act(self, answering):
        """Await an interaction that posts in the battle, and then the trimming of the old panel."""
        interaction, old = await answering, self.panel
        if interaction.form or interaction.messages[-1].private_to:
            raise NotCarriedOut(interaction)
        if old and old.controls:
            await self._standin.until(lambda: old.deleted or not old.controls)
        self.panel = interaction.messages[-1]

    async def command(self, path, note="", **options):
        await self.act(self.first.command(path, note, **options))

    async def pick(self, kind, choose):
        """Pick from a menu of the panel. `choose` takes its values and returns one."""
        if menu := find(kind, self.panel):
            await self.act(self.first.pick(menu, choose(menu.values)))
            return
        opener = await self._open_long_menu(kind, self.panel)
        await self._submit(opener, choose)

    async def names_for(self, verb, user=None):
        """Tap what happened, and return the message that asks who to."""
        button = next(c for c in controls(self.panel) if c.route.fields.get("verb") == verb)
        asked = await (user or self.first).click(button)
        return asked.messages[-1] if asked.messages else self.panel

    async def record(self, verb, kind, choose):
        """`choose` takes the fighters on offer and returns one."""
        names = await self.names_for(verb)
        if buttons := by_fighter(kind, names):
            await self.act(self.first.click(buttons[choose(list(buttons))]))
        elif menu := find(kind, names):
            await self.act(self.first.pick(menu, choose(menu.values)))
        else:
            await self._submit(await self._open_long_menu(kind, names), choose)

    async def _submit(self, opener, choose):
        parts = {
            value: part["custom_id"]
            for _, part in form_fields(opener.form)
            for value in values_of(part)
        }
        value = choose(list(parts))
        await self.act(self.first.submit(opener, {parts[value]: value}))

    async def undo(self):
        await self.act(self.first.click(find(Undo, self.panel)))
        if find(Agree, self.panel):
            await self.agree()

    async def agree(self, note=""):
        await self.act(self.second.click(find(Agree, self.panel), note))

    async def tap_primary(self):
        _, seat = self._prompt()
        await self.act((self.second if seat == "1" else self.first).click(self._primary()))

    async def carry_on(self):
        """Make the ordinary choices, up to an Action phase or the tally."""
        while self._prompt()[0] not in (ActionPhase.name, Tally.name):
            await self.tap_primary()

    def _join(self, name, **details):
        return User(self.channel.guild.add_player(name, **details), self.channel, self.stopwatch)

    def _primary(self):
        """Where it would open a form, the answer beside it leaves the choice to the referee."""
        primary = next(control for control in controls(self.panel) if control.is_primary)
        return find(Answer, self.panel) if primary.route.kind is AskPicks else primary

    def _prompt(self):
        """The step that the primary button answers, and whose it is."""
        _round, step, seat, *_ = *self._primary().route.fields["prompt"].split("."), None
        return step, seat

    async def _open_long_menu(self, kind, message):
        """A menu that is too long for Discord is a button that opens a form."""
        for button in (each for each in controls(message) if each.route.long_menu):
            opener = await self.first.click(button, "opens a long menu")
            if CustomId.decode(opener.form["custom_id"]).kind is kind:
                return opener
        raise LookupError(f"The panel has no {kind.__name__} menu")

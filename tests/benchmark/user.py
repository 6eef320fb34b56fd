"""A player in one channel, whose every interaction is labelled and goes through the stopwatch."""

from functools import partial

from bot.chat.custom_ids import CustomId
from tests.benchmark.controls import find


class User:
    def __init__(self, player, channel, stopwatch):
        self.player, self._channel, self._stopwatch = player, channel, stopwatch
        self._latest = None

    async def command(self, path, note="", **options):
        return await self._send(
            f"`/{path}`", note, self.player.command, self._channel, path, **options
        )

    async def message_command(self, name, file):
        send = self.player.message_command
        return await self._send(f"`/{name}`", "a message's menu", send, self._channel, name, file)

    async def suggestions(self, path, focused, typed="", **options):
        """The values that autocomplete offers."""
        arguments = self._channel, path, focused, typed
        label = f"Autocomplete `/{path} {focused}:`"
        interaction = await self._send(label, "", self.player.autocomplete, *arguments, **options)
        return [choice["value"] for choice in interaction.choices]

    async def click(self, button, note=""):
        label = f"Button `{button.route.kind.__name__}`"
        return await self._send(label, note, self.player.click, button.message, button.custom_id)

    async def pick(self, menu, value):
        label = f"Menu `{menu.route.kind.__name__}`"
        return await self._send(label, "", self.player.pick, menu.message, menu.custom_id, value)

    async def submit(self, opener, values=None):
        label = f"Form `{CustomId.decode(opener.form['custom_id']).kind.__name__}`"
        return await self._send(label, "", self.player.submit, opener, values)

    async def offered(self, kind):
        """A control on the latest reply, whose last page may still be on its way."""
        return await self._channel.guild.standin.until(lambda: find(kind, *self._latest.messages))

    async def follow(self, kind, note=""):
        """Click a button on the latest reply."""
        return await self.click(await self.offered(kind), note)

    async def _send(self, label, note, send, *arguments, **options):
        label = f"{label}, {note}" if note else label
        try:
            self._latest = await self._stopwatch.time(label, partial(send, *arguments, **options))
        except Exception as error:
            error.add_note(f"It was in answer to: {label}")
            raise
        return self._latest

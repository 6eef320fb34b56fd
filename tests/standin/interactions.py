"""One interaction: the handle that a test holds, and the rules for answering it."""

import asyncio
import time

from discord import InteractionResponseType as Response
from discord import InteractionType

from tests.standin import limits
from tests.standin.errors import error
from tests.standin.identity import BOT_ID, snowflake
from tests.standin.messages import EPHEMERAL, Message

DEADLINE = 3
TOKEN_LIFETIME = 15 * 60


class Interaction:
    def __init__(self, player, channel, kind, source):
        self.id = snowflake()
        self.token = f"interaction-{self.id}"
        self.player, self.channel, self.kind = player, channel, kind
        self.source = source  # the message whose button or menu was used
        self.response = self.latency = self.form = self.choices = None
        self.messages = []  # those that it made or edited, in order
        self.calls = []
        self._original = None
        self._expired = False
        self._sent_at = time.perf_counter()
        self._answered, self._replied = asyncio.Event(), asyncio.Event()

    def __await__(self):
        return self._wait_for_answer().__await__()

    async def reply(self, within=10):
        """The first message that answers it, once that is more than "thinking…"."""
        await self._wait(self._replied, within, "message")
        return self.messages[0]

    def expire(self):
        self._expired = True

    def payload(self, data):
        guild_id = str(self.channel.guild.id)
        payload = {
            "id": str(self.id),
            "application_id": str(BOT_ID),
            "type": self.kind.value,
            "token": self.token,
            "version": 1,
            "data": data,
            "guild_id": guild_id,
            "channel_id": str(self.channel.id),
            "channel": self.channel.payload(),
            "member": self.player.payload(),
            "app_permissions": str(self.channel.bot_permissions.value),
            "attachment_size_limit": 10 * 1024 * 1024,
            "authorizing_integration_owners": {"0": guild_id},
            "context": 0,
            "locale": "en-GB",
        }
        return payload | {"message": self.source.payload()} if self.source else payload

    def respond(self, body, files):
        """Take the first response, and return the callback's answer."""
        if self.response:
            raise error(40060)
        latency = self._age()
        if self._expired or latency > DEADLINE:
            raise error(10062)
        response = Response(body["type"])
        if response not in self._allowed_responses():
            raise error(50035, f"({response.name} cannot answer this {self.kind.name})")
        message = self._apply(response, body.get("data") or {}, files)
        self.response, self.latency = response, latency
        self._original = message or self.source
        self._answered.set()

        summary = {"id": str(self.id), "type": self.kind.value}
        resource = {"type": response.value}
        if message:
            summary["response_message_id"] = str(message.id)
            summary["response_message_loading"] = message.loading
            summary["response_message_ephemeral"] = bool(message.private_to)
            resource["message"] = message.payload()
        return {"interaction": summary, "resource": resource}

    def check_token(self):
        if self._expired or self._age() > TOKEN_LIFETIME:
            raise error(50027)
        if not self.response:
            raise error(10015)

    def follow_up(self, body, files):
        # The first follow-up takes the place of "thinking…", and is as private as that was.
        if self._original and self._original.loading and not self._original.deleted:
            return self.edit(self._original.id, body, files)
        return self._post(body, files)

    def message_id(self, reference):
        """The id that a route means by `reference`, which may be "@original"."""
        if reference != "@original":
            return int(reference)
        if self._original is None:
            raise error(10008)
        return self._original.id

    def edit(self, message_id, body, files):
        message = self.channel.find_to_change(message_id, self.player)
        message.write(body, files)
        changed = files or body.keys() & {"content", "embeds", "components"}
        return self._shown(message) if changed else message

    def credit(self, message):
        """Take a message sent to the channel as the answer to a tap that has had only a nod."""
        nods = Response.message_update, Response.deferred_message_update
        if self.response in nods and not self.messages:
            self._shown(message)

    def _allowed_responses(self):
        if self.kind is InteractionType.autocomplete:
            return [Response.autocomplete_result]
        allowed = [Response.channel_message, Response.deferred_channel_message]
        if self.source:
            allowed += [Response.message_update, Response.deferred_message_update]
        if self.kind is not InteractionType.modal_submit:
            allowed.append(Response.modal)
        return allowed

    def _apply(self, response, data, files):
        """Carry out a first response, and return the message that it made or changed, if any."""
        match response:
            case Response.channel_message:
                return self._post(data, files)
            case Response.message_update:
                return self.edit(self.source.id, data, files)
            case Response.deferred_channel_message:
                message = Message(self.channel, self._reader(data), loading=True)
                self.channel.add(message)
                return message
            case Response.modal:
                limits.check_form(data)
                self.form = data
            case Response.autocomplete_result:
                limits.check_options(data["choices"])
                self.choices = data["choices"]
        return None

    def _post(self, body, files):
        message = Message(self.channel, self._reader(body), reply_to=self._original or self.source)
        message.write(body, files)
        self.channel.add(message)
        return self._shown(message)

    def _reader(self, body):
        return self.player if body.get("flags", 0) & EPHEMERAL else None

    def _shown(self, message):
        if message not in self.messages:
            self.messages.append(message)
        self._replied.set()
        return message

    def _age(self):
        return time.perf_counter() - self._sent_at

    async def _wait_for_answer(self):
        await self._wait(self._answered, DEADLINE - self._age(), "first response")
        return self

    async def _wait(self, event, seconds, what):
        try:
            async with asyncio.timeout(seconds):
                await event.wait()
        except TimeoutError:
            if not event.is_set():  # both can happen in one turn of a busy loop
                raise TimeoutError(f"No {what} in time. Calls: {self.calls}") from None

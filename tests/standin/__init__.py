"""A stand-in for Discord's gateway and HTTP API on 127.0.0.1, to run an unmodified bot against.

It has what an in-process simulator lacks: simultaneous players, a real deadline, retries, and a
process to kill. It follows Discord's documentation and was never compared with Discord itself.

    async with StandIn(shards=2) as standin:
        guild = standin.add_guild()
        table, kim = guild.add_channel(), guild.add_player("Kim")
        async with BotProcess(standin, "bot.app.cli:main", folder=tmp_path) as bot:
            started = await kim.command(table, "looters start", opponent=kim)
            accepted = await kim.click(await started.reply(), "Accept")
            assert accepted.latency < 1

The bot: BotProcess(standin, "module:function", *arguments, folder=..., env={...})
    It runs in `folder`, with DISCORD_TOKEN and DATABASE_PATH (`.database`) set unless `env` says
    otherwise. Await `start()`, `ready()`, `kill()`, `terminate()` and `wait()`; start it again
    after any of the last three. `async with` starts it, waits until ready and kills it at the end.
    Read `.output` (both streams, every run), `.pid` and `.peak_rss` (bytes, Linux only).
    `ready()` means that every shard has read its guilds; discord.py's on_ready comes 2 s later.

The world
    standin.add_guild() (dealt to the shards in turn), standin.remove_guild(guild)
    guild.add_channel(), guild.add_forum(), guild.add_thread(channel or forum), guild.add_role()
    guild.add_player(name, roles=[...], permissions=..., user_id=...): reuse an id to put one
    user in two guilds. All of these work before the bot starts and while it runs.
    channel.messages (public, oldest first), channel.seen_by(player) (with their private ones)
    A Message has .content, .embeds, .controls, .files, .text (all of its words), .private_to,
    .deleted, .silent and .reply_to; `shown(link_previews=False)` leaves out its embeds.
    `.notifications` has what each pinged player's lock screen showed, by id. `.raw_ids` has the
    mentions that do not ping, which a client that has not met the user shows as numbers.
    It changes as the bot edits it: keep a `snapshot()` to click a stale button.

Players: each call sends at once and returns an Interaction, so a list of calls is simultaneous
    command(channel, "gang import", file=Attachment("gang.csv", b"...")): a user or role option
        takes a Player or Role, and a choice its name or value
    autocomplete(channel, "fighter out", "fighter", "Ve", **other_options)
    click(message, button): by label or custom id; by default the first primary button
    pick(message, menu, *options): by placeholder or custom id; options by label or value
    submit(interaction_that_opened_a_form, {label or custom id: text, option(s) or Attachment(s)})
    What Discord's own client would not send raises LookupError or ValueError. That includes the
    pick that a menu still shows, which it does until its message is edited.
    say(channel): chat, which is no interaction

An Interaction
    Awaiting it waits for the first response, and raises TimeoutError after 3 s without one.
    `await interaction.reply()` waits for its first message, past any defer. Read .latency
    (seconds), .response (a Response), .messages, .form, .choices and .calls.
    A Call has .route, .body, .status and .code; standin.calls holds them all. Channel routes name
    no interaction, so such a call is credited to the latest one in its channel.
    For what follows an answer: `await standin.until(condition)` or `await standin.settle()`.

Faults. The routes are named in `api.py`: callback, followup, edit_reply, send, edit, download...
    standin.faults.rate_limit(route, retry_after=0.05)    429, which discord.py retries
    standin.faults.outage(route, status=502)              `applied=True` loses only the answer
    standin.faults.hang_up(route, last_words=b"")         cuts the connection; takes `applied` too
    standin.faults.refuse(route, 30046)                   any code in `errors.py`
    standin.faults.delay(route, seconds)                  the deadline runs meanwhile
        Each strikes once, or `times=` times (math.inf until `faults.clear()`, which also ends
        any delay under way).
    standin.gateway.duplicate = True                      every event arrives twice
    with standin.gateway.dropped(): ...                   events wait for the RESUME
        Call `gateway.forget_sessions()` in the block to lose them and force a new IDENTIFY.
    standin.gateway.logins_left = 3                       what is left of the day's 1,000
    standin.token = "another"                             the bot's token is rejected
    interaction.expire()                                  50027; 10062 if not yet answered
    message.delete(), channel.delete()                    10008, 10003
    thread.archive()                                      50083 on edits and deletes
    channel.hide()                                        50001 on channel routes
    guild.add_thread(channel, private=True)               the same until `add_bot()`, but
                                                          app_permissions does not show it
    channel.bot_permissions.send_messages = False         50013, and app_permissions shows it

Always enforced: the deadline (10062), one first response (40060), no follow-up before it (10015),
nonces, and the size limits of messages, forms and suggestions (50035). Not modelled: direct
messages, Components V2, and rate limits other than those injected.
"""

from tests.standin.channels import Channel
from tests.standin.guilds import Guild, Role
from tests.standin.interactions import Interaction, Response
from tests.standin.messages import Attachment, Message
from tests.standin.players import Player
from tests.standin.process import BotProcess
from tests.standin.server import StandIn

__all__ = [
    "Attachment",
    "BotProcess",
    "Channel",
    "Guild",
    "Interaction",
    "Message",
    "Player",
    "Response",
    "Role",
    "StandIn",
]

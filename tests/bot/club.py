"""The real bot in simcord, with players who act as they would in Discord."""

import json
import re
from dataclasses import dataclass
from itertools import islice

from simcord.backend.access import can_access_channel
from simcord.results import to_discord_message

from bot.app.client import RefereeClient

PRIMARY, BUTTON, MENU, UPLOAD = 1, 2, 3, 19


def controls(message):
    rows = [row if isinstance(row, dict) else row.to_dict() for row in message.components]
    return [control for row in rows for control in row["components"]]


def label(control):
    return control.get("label") or control.get("placeholder") or ""


def labels(message):
    return [label(control) for control in controls(message)]


def words(message):
    """All the text of a message, with its embeds and the options of its menus."""
    parts = [message.content]
    for embed in message.embeds:
        parts += [embed.title, embed.description]
        parts += [text for field in embed.fields for text in (field.name, field.value)]
    for control in controls(message):
        parts += [label(control), *(option["label"] for option in control.get("options", ()))]
    return "\n".join(filter(None, parts))


def _values(menu, picks):
    """The options with these labels, or failing that the first that start with them."""
    values = []
    for pick in picks:
        found = [each for each in menu["options"] if each["label"] == pick] or [
            each for each in menu["options"] if each["label"].startswith(pick)
        ]
        values += [each["value"] for each in found[:1]]
    return values


@dataclass
class Answer:
    """All that the bot said to one interaction."""

    player: "Player"
    result: object
    posted: list
    """A tap on a private message is answered in the channel, so as not to quote that message."""

    def __post_init__(self):
        answers = [each for each in (self.result.response, *self.result.followups) if each]
        self.messages = [*answers, *self.posted]
        self.text = "\n".join(map(words, self.messages))

    def __contains__(self, text):
        return text in self.text

    def __repr__(self):
        return self.text or repr(self.result.modal)

    @property
    def private(self):
        return not self.posted and all(message.ephemeral for message in self.messages)

    @property
    def form(self):
        return self.result.modal

    async def file(self, name):
        files = [each for message in self.messages for each in message.attachments]
        return await next(each for each in files if each.filename == name).read()

    async def tap(self, text):
        return await self.player.tap(text, on=self.messages[-1])

    async def pick(self, text, *picks):
        return await self.player.pick(text, *picks, on=self.messages[-1])

    async def submit(self, **fields):
        """Fill in the form: text for a box, labels for a menu, or a file. The rest stay."""
        values, picked = {}, 0
        for row in self.form["components"]:
            control = row["component"]
            given = fields.get(control["custom_id"][1:].partition(":")[0])
            if control["type"] == UPLOAD:
                values |= {control["custom_id"]: given} if given else {}
                continue
            if "options" not in control:
                values[control["custom_id"]] = control.get("value", "") if given is None else given
                continue
            shown = [each["value"] for each in control["options"] if each.get("default")]
            if given is None:
                values[control["custom_id"]] = shown
            else:
                chosen = [o["value"] for o in control["options"] if o["label"] in given]
                values[control["custom_id"]] = chosen
                picked += 1 + len(set(chosen) ^ set(shown))
        self.player.club.taps += 1 + picked
        return await self.player.did(self.player.member.submit_modal(self.result, values))


class Player:
    def __init__(self, club, member, channel):
        self.club, self.member, self.channel = club, member, channel
        self.id = member.id

    def at(self, channel):
        return Player(self.club, self.member, channel)

    def _newest_first(self, viewer_id=None):
        """Like `channel.history()`, which is slow because it builds every message at once."""
        env = self.club.env
        for _, message in sorted(env.backend.messages.get(self.channel.id, {}).items())[::-1]:
            if message.visible_to(viewer_id):
                yield to_discord_message(env, message)

    @property
    def panel(self):
        """The newest public message that has controls."""
        return next(each for each in self._newest_first() if each.components)

    @property
    def screen(self):
        """The newest message that this player can tap, private ones included."""
        assert can_access_channel(self.club.env, self.channel.id, self.member, history=True)
        return next(each for each in self._newest_first(self.id) if each.components)

    async def did(self, interaction):
        requests = self.club.env.http_requests
        before = len(requests)
        result = await interaction
        assert result.acknowledged, "the bot left an interaction unanswered"
        route = "POST", f"/channels/{self.channel.id}/messages"
        posts = sum((each.method, each.path) == route for each in requests[before:])
        answer = Answer(self, result, list(islice(self._newest_first(), posts))[::-1])
        if self.club.restarts:
            await self.club.restart()
        return answer

    async def slash(self, command, /, **options):
        self.club.typed += 1
        options = {k: v.member if isinstance(v, Player) else v for k, v in options.items()}
        return await self.did(self.member.slash(self.channel, command, **options))

    async def suggestions(self, command, option, typed="", /, **filled):
        choices = await self.member.autocomplete(self.channel, command, option, typed, **filled)
        return {choice["name"]: choice["value"] for choice in choices}

    def control(self, message, text, kind):
        found = [c for c in controls(message) if c["type"] == kind and text in label(c)]
        assert found, f"no {text!r} among {labels(message)}"
        return min(found, key=lambda control: label(control) != text)

    async def tap(self, text, *, on=None):
        message = on or self.panel
        button = self.control(message, text, BUTTON)
        self.club.taps += 1
        return await self.did(self.member.click(message, custom_id=button["custom_id"]))

    async def pick(self, text, *picks, on=None):
        message = on or self.panel
        menu = self.control(message, text, MENU)
        values = _values(menu, picks)
        assert len(values) == len(picks), f"{picks} are not all in {menu['options']}"
        self.club.taps += 1 + len(picks)
        return await self.did(self.member.select(message, values, custom_id=menu["custom_id"]))

    async def record(self, what, *fighters, on=None):
        """Tap what happened and then who to, for each fighter."""
        for fighter in fighters:
            opened = await self.tap(what, on=on)
            answer = await self.tap(fighter, on=self.screen if opened.private else self.panel)
        return answer

    async def paste(self, name, lines, **accounts):
        """Import a gang, and set its Stash, Reputation or deck."""
        form = await self.slash("gang import")
        saved = await (await form.submit(name=name, lines=lines)).tap("Save")
        if saved.form:
            await saved.submit(stash=str(accounts.get("credits", 0)))
        if accounts:
            await self.slash("gang edit", gang=name, **accounts)

    async def gang(self, name=None):
        """A saved gang, as its export shows it."""
        answer = await self.slash("gang export", **({"gang": name} if name else {}))
        return json.loads(await answer.file("gang.json"))


class Club:
    """One server, with the challenger `kim`, the opponent `lou` and the spectator `sam`."""

    def __init__(self, env, database, dice, channel=None):
        self.env, self.database, self.dice = env, database, dice
        self.channel = channel or env.create_guild().create_text_channel("battle")
        self.server = self.channel.guild
        self.kim, self.lou, self.sam = (self.join(name) for name in ("kim", "lou", "sam"))
        self.taps = self.typed = 0
        self.restarts = False

    def join(self, name, *roles):
        member = self.server.add_member(self.env.create_user(name), roles=roles)
        return Player(self, member, self.channel)

    def script(self, purpose, *faces):
        self.dice.queued[purpose].extend(faces)

    @property
    def panel(self):
        return words(self.kim.panel)

    @property
    def story(self):
        """All that the channel shows to everyone."""
        return "\n".join(words(each) for each in self.channel.history() if not each.flags.ephemeral)

    @property
    def gang_names(self):
        embed = self.kim.panel.embeds[-1]
        if embed.fields:
            return [field.name for field in embed.fields]
        return re.findall(r"^(?:[^🎲▶]\S* )?\*\*(.+?)\*\* ", embed.description, re.MULTILINE)[:2]

    async def restart(self):
        old = self.env.bot
        await self.env.restart_bot(RefereeClient(self.database, shard_count=1))
        await old.database.close()

    async def carry_on(self):
        """Whoever's move it is taps the first blue button, but leaves cards to the referee."""
        panel = self.kim.panel
        button = next(each for each in controls(panel) if each.get("style") == PRIMARY)
        (gang, *_) = re.findall(r"^▶ (?:\*\*)?(.*)", words(panel), re.MULTILINE)
        first, second, *_ = self.gang_names
        lous = button["label"] == "Accept" or (gang.startswith(second) and second != first)
        if button["label"].startswith("Choose cards"):
            button = next(each for each in controls(panel) if "Draw at random" in label(each))
        return await (self.lou if lous else self.kim).tap(button["label"], on=panel)

    async def until(self, *texts):
        for _ in range(200):
            if any(text in self.panel for text in texts):
                return
            await self.carry_on()
        raise AssertionError(f"the blue buttons never led to {texts}")

    async def begin(self, scenario="looters", *, until="Action phase", **options):
        """`looters` and `riches` use their own commands. Any other is a scenario's name."""
        if scenario in ("looters", "riches"):
            await self.kim.slash(f"{scenario} start", opponent=self.lou, **options)
        else:
            await self.kim.slash("battle start", scenario=scenario, opponent=self.lou, **options)
        await self.until(until)

    async def finish(self):
        """End the battle here by agreement, and return the rewards."""
        await self.kim.slash("battle end")
        await self.until("Battle report")
        return self.panel

"""Two players at a table on the stand-in. They know controls by style and id, never by wording."""

import json
import random

from discord import ButtonStyle

from bot.report import Report
from rules.log import Log
from tests.faults.process import PATIENCE, query
from tests.standin import Attachment

SCENARIOS = ("looters", "riches")
STASH, REPUTATION = 500, 10
_ROLES = ("leader", "champion", *["ganger"] * 6)
_MENUS_TO_USE = {"TakeOut": 2, "SeriouslyInjure": 1, "ClaimCaskets": 1}
"""How many to pick each round. Casualties bring the battle to an end, and caskets move credits."""


def kind_of(control):
    return control["custom_id"].partition("|")[0]


def offers(message, kind):
    return next((control for control in message.controls if kind_of(control) == kind), None)


def is_panel(message):
    return any(control.get("style") == ButtonStyle.primary.value for control in message.controls)


def shown_in_public(interaction):
    return any(not message.private_to for message in interaction.messages)


async def until(channel, condition):
    return await channel.guild.standin.until(condition, PATIENCE)


async def private_reply(interaction):
    message = await interaction.reply(PATIENCE)
    assert message.private_to is interaction.player, message.text
    return message


async def import_gang(player, channel):
    fighters = [
        {"name": f"{player.name} {letter}", "role": role, "cost": 60, "cool": 7, "toughness": 3}
        for letter, role in zip("ABCDEFGH", _ROLES, strict=True)
    ]
    gang = {"name": f"The {player.name}s", "credits": STASH, "reputation": REPUTATION}
    file = Attachment("gang.json", json.dumps(gang | {"fighters": fighters}).encode())
    preview = await private_reply(player.command(channel, "gang import", file=file))
    await player.click(preview).reply(PATIENCE)


async def attached(interaction, suffix):
    reply = await private_reply(interaction)
    return next(file.data for file in reply.files if file.filename.endswith(suffix))


async def exported_gang(player, channel):
    return json.loads(await attached(player.command(channel, "gang export"), ".json"))


class Battle:
    def __init__(self, channel, scenario="looters", *, seed=0):
        self.channel, self.scenario = channel, scenario
        self.players = self.kim, self.lou = [channel.guild.add_player(n) for n in ("Kim", "Lou")]
        self.moves = []
        """Every interaction that was meant to change the battle."""
        self._random = random.Random(seed)
        self._used_menus = set()

    @property
    def panels(self):
        return [message for message in self.channel.messages if is_panel(message)]

    @property
    def panel(self):
        return self.panels[-1]

    @property
    def story(self):
        """The records in the channel, without the panels."""
        return "\n".join(message.content for message in self.channel.messages)

    @property
    def closed(self):
        return any(offers(message, "SendReport") for message in self.channel.messages)

    def in_action_phase(self):
        return offers(self.panel, "SeriouslyInjure")

    def about_to_pay(self):
        """The tally is the only thing that these players ever propose."""
        return offers(self.panel, "Agree")

    async def challenge(self):
        for player in self.players:
            await import_gang(player, self.channel)
        await self.shows(
            self.kim.command(self.channel, f"{self.scenario} start", opponent=self.lou)
        )
        return self

    async def begin(self):
        """Play as far as the first Action phase."""
        await self.challenge()
        await self.play(until=self.in_action_phase)
        return self

    async def play(self, until=lambda: False):
        while not (self.closed or until()):
            await self.step()

    async def step(self):
        """Make the next move. Whose it is, the players learn by trying."""
        move = self.next_move()
        for player in self.players:
            if await self.accepted(interaction := move(player)):
                return
        raise AssertionError(f"Both were refused: {interaction.messages[0].text}")

    def next_move(self):
        """A function that makes the next move as a given player, on the panel as it is now."""
        panel = self.panel.snapshot()
        for kind, count in _MENUS_TO_USE.items():
            menu = offers(panel, kind)
            if menu and menu["custom_id"] not in self._used_menus:  # the id names the round
                self._used_menus.add(menu["custom_id"])
                values = [option["value"] for option in menu["options"]]
                picks = self._random.sample(values, min(count, len(values)))
                return lambda player: self._note(player.pick(panel, menu["custom_id"], *picks))
        return lambda player: self._note(player.click(panel))

    def take_out(self):
        """Kim records a casualty, which rolls a Lasting Injury. Gives the fighter's name too."""
        menu = offers(self.panel, "TakeOut")
        name = menu["options"][0]["label"]
        return self._note(self.kim.pick(self.panel, menu["custom_id"], name)), name

    def rolls_for(self, name):
        """The lines in the channel that show a fighter's dice."""
        return [line for line in self.story.splitlines() if name in line and "[" in line]

    async def accepted(self, interaction):
        """Wait for a move's new panel or rewards, or else for its refusal."""

        def refused():
            # A command that was deferred has a private placeholder, which is no refusal.
            replies = interaction.messages if interaction.source else []
            return any(message.private_to for message in replies)

        await until(self.channel, lambda: self._has_shown(interaction) or refused())
        return self._has_shown(interaction)

    async def shows(self, interaction):
        assert await self.accepted(interaction), interaction.messages[0].text

    async def status(self):
        await self.shows(self.kim.command(self.channel, "battle status"))

    async def settles_on_one_panel(self):
        """Old panels are trimmed after the answer, so this waits."""
        await until(self.channel, lambda: self.panels == self.channel.messages[-1:])

    async def report(self):
        body = await attached(self.kim.command(self.channel, "battle report"), ".json")
        return Report.model_validate_json(body)

    def saved_moves(self, database):
        """The ids of the interactions in the stored log."""
        sql = (
            "SELECT interaction_id FROM entries JOIN battles ON id = battle_id WHERE channel_id = ?"
        )
        return [each for (each,) in query(database, f"{sql} ORDER BY number", self.channel.id)]

    async def assert_paid_once(self):
        report = await self.report()
        assert not list(report.faults())
        outcome = Log.replay(report.entries).battle.outcome
        for player, earned in zip(self.players, outcome.gangs, strict=True):
            gang = await exported_gang(player, self.channel)
            assert (earned.credits.before, earned.reputation.before) == (STASH, REPUTATION)
            assert gang["credits"] == earned.credits.after
            assert gang["reputation"] == earned.reputation.after
            assert [(each["xp"], each["status"]) for each in gang["fighters"]] == [
                (each.xp.after, each.status) for each in earned.fighters
            ]

    def _note(self, interaction):
        self.moves.append(interaction)
        return interaction

    def _has_shown(self, interaction):
        # A message loses its controls when it is trimmed, but by then a newer one has them.
        return shown_in_public(interaction) and any(
            message.controls and message.id >= interaction.messages[0].id
            for message in self.channel.messages
        )

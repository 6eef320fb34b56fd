"""Two players at a table on the stand-in. They know controls by style and id, never by wording."""

import json
import random
import re

from discord import ButtonStyle

from bot.battles.report_file import Report
from bot.battles.requests import PickFighter
from bot.chat.custom_ids import CustomId
from rules.battle.casualties import SeriouslyInjure, TakeOut
from rules.engine.log import Log
from rules.engine.state import seat_of
from rules.gangs import MAX_FIGHTERS
from tests.faults.process import PATIENCE, query
from tests.standin import Attachment

SCENARIOS = ("looters", "riches")
STASH, REPUTATION = 500, 10
_LETTERS = "ABCDEFGH"
_SMALLEST_CREW = 5
_ROLES = ("leader", "champion", *["ganger"] * 6)
_EACH_ROUND = (("out", 0), ("out", 1), ("down", 0))
"""Casualties bring the battle to an end. A casket claimed each round moves credits."""


def kind_of(control):
    return control["custom_id"].partition("|")[0]


def offers(message, kind):
    return next((control for control in message.controls if kind_of(control) == kind), None)


def is_panel(message):
    """The rewards can have a blue button too, for what a gang has left to do."""
    is_blue = (control.get("style") == ButtonStyle.primary.value for control in message.controls)
    return any(is_blue) and not offers(message, "SendReport")


def shown_in_public(interaction):
    return any(not message.private_to for message in interaction.messages)


async def until(channel, condition):
    return await channel.guild.standin.until(condition, PATIENCE)


async def private_reply(interaction):
    message = await interaction.reply(PATIENCE)
    assert message.private_to is interaction.player, message.text
    return message


def gang_file(player):
    fighters = [
        {"name": f"{player.name} {letter}", "role": role, "cost": 60, "cool": 7, "toughness": 3}
        for letter, role in zip(_LETTERS, _ROLES, strict=True)
    ]
    gang = {"name": f"The {player.name}s", "credits": STASH, "reputation": REPUTATION}
    return gang | {"fighters": fighters}


async def import_gang(player, channel):
    file = Attachment("gang.json", json.dumps(gang_file(player)).encode())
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
        self._done = set()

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
        return any(".action" in control["custom_id"] for control in self.panel.controls)

    def about_to_pay(self):
        """The tally is the only proposal that these players ever leave open."""
        return offers(self.panel, "Agree")

    async def challenge(self):
        for player in self.players:
            await import_gang(player, self.channel)
        await self.invite()
        return self

    async def invite(self):
        await self.shows(
            self.kim.command(self.channel, f"{self.scenario} start", opponent=self.lou)
        )

    async def begin(self):
        """Play as far as the first Action phase."""
        await self.challenge()
        await self.play(until=self.in_action_phase)
        return self

    async def play(self, until=lambda: False):
        while not (self.closed or until()):
            await self.step()

    async def cut_short(self):
        """End it by agreement at the next Action phase, and go on until it is about to pay."""
        await self.play(until=lambda: self.in_action_phase() or self.about_to_pay())
        if not (self.closed or self.about_to_pay()):
            await self.shows(self._note(self.kim.command(self.channel, "battle end")))
            await self.shows(self._note(self.lou.click(self.panel)))
            await self.play(until=self.about_to_pay)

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
        if claim := offers(panel, "ClaimCaskets"):
            if self._is_first(claim, "claim"):
                return self._tap(panel, claim)
        elif asking := offers(panel, PickFighter.stored_as):
            for verb, nth in _EACH_ROUND if self.in_action_phase() else ():
                if self._is_first(asking, verb, nth) and (fighters := self._standing()):
                    return self._tap(*self._casualty(verb, self._random.choice(fighters)))
        return lambda player: self._note(player.click(panel))

    def take_out(self):
        """Kim records a casualty, which rolls a Lasting Injury. Gives the fighter's name too."""
        fighter = self._standing()[0]
        return self._tap(*self._casualty("out", fighter))(self.kim), self._name(fighter)

    def _tap(self, message, button):
        return lambda player: self._note(player.click(message, button["custom_id"]))

    def _is_first(self, button, *what):
        """Whether this is yet to be done in the round that a button names."""
        done = (CustomId.decode(button["custom_id"]).prompt, *what)
        first = done not in self._done
        self._done.add(done)
        return first

    def _name(self, fighter):
        return f"{self.players[seat_of(fighter)].name} {_LETTERS[fighter % MAX_FIGHTERS]}"

    def _standing(self):
        """Those in any crew of Kim's whom no record has shown falling."""
        fallen = " ".join(re.findall(r"^[💀🩸🏃].*|.*flees.*", self.story, re.MULTILINE))
        return [each for each in range(_SMALLEST_CREW) if self._name(each) not in fallen]

    def _casualty(self, verb, fighter):
        """The panel turned into its list of names, so that a casualty is a single interaction."""
        panel = self.panel.snapshot()
        asking = CustomId.decode(offers(panel, PickFighter.stored_as)["custom_id"])
        kind, more = (TakeOut, {}) if verb == "out" else (SeriouslyInjure, {"again": False})
        route = CustomId(kind, {"fighters": [fighter], **more}, asking.battle, asking.prompt)
        button = {"type": 2, "style": 2, "label": self._name(fighter), "custom_id": route.encode()}
        panel.components = [{"type": 1, "components": [button]}]
        return panel, button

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
        """Gives the report that the gangs were compared with."""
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
        return report

    def _note(self, interaction):
        self.moves.append(interaction)
        return interaction

    def _has_shown(self, interaction):
        # A message loses its controls when it is trimmed, but by then a newer one has them.
        return shown_in_public(interaction) and any(
            message.controls and message.id >= interaction.messages[0].id
            for message in self.channel.messages
        )

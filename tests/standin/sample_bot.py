"""A bot that uses the parts of Discord that the bare bot does not, to test the stand-in on."""

import io
import os

import discord
from discord import Interaction, app_commands, ui

client = discord.AutoShardedClient(intents=discord.Intents(guilds=True))
tree = app_commands.CommandTree(client)
gang = app_commands.Group(name="gang", description="Gangs")
tree.add_command(gang)


@gang.command()
async def give(
    interaction: Interaction, to: discord.Member, role: discord.Role, file: discord.Attachment
):
    await interaction.response.defer(ephemeral=True)
    words = f"{to.name} {role in to.roles} {interaction.permissions.manage_guild}"
    await interaction.followup.send(words, file=discord.File(io.BytesIO(await file.read()), "copy"))


@gang.command()
async def say(interaction: Interaction, words: str):
    """Post in the channel and edit the post, then tell how that went."""
    await interaction.response.defer(ephemeral=True)
    try:
        message = await interaction.channel.send("…", nonce=interaction.id)
        await message.edit(content=words)
        outcome = "said"
    except discord.HTTPException as failure:
        outcome = str(failure.code)
    await interaction.edit_original_response(content=outcome)


@say.autocomplete("words")
async def suggest(interaction: Interaction, typed: str):
    return [app_commands.Choice(name=typed.upper(), value=typed)]


@gang.command()
async def rename(interaction: Interaction):
    view = ui.View().add_item(Fighters(placeholder="Who?", options=options("Vex", "Mara")))
    await interaction.response.send_message("Pick", view=view)


class Fighters(ui.Select):
    async def callback(self, interaction):
        await interaction.response.send_modal(Rename(title=self.values[0]))


def options(*labels):
    return [discord.SelectOption(label=label, value=label.lower()) for label in labels]


class Rename(ui.Modal):
    name = ui.Label(text="Name", component=ui.TextInput())
    role = ui.Label(text="Role", component=ui.Select(options=options("Leader", "Juve")))

    async def on_submit(self, interaction):
        words = f"{self.title}: {self.name.component.value}, {self.role.component.values[0]}"
        await interaction.response.edit_message(content=words, view=None)


@gang.command()
async def dismiss(interaction: Interaction):
    await interaction.response.send_message("Going")
    await interaction.delete_original_response()


@client.event
async def setup_hook():
    await tree.sync()


@client.event
async def on_guild_remove(guild):
    print(f"Left {guild.name}")


def main():
    client.run(os.environ["DISCORD_TOKEN"])


def stray():
    """Log in somewhere other than where the launcher pointed."""
    discord.http.Route.BASE = os.environ["ELSEWHERE"]
    main()

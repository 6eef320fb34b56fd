"""The benchmark's floor: the least that a bot can do while keeping the referee's promises.

For `/tap` or its button, it commits one row through SQLAlchemy Core and aiosqlite, as durably as
the referee does, then sends an embed.
"""

import os

import discord
from discord import app_commands
from sqlalchemy import BigInteger, Column, Integer, MetaData, Table, event, insert
from sqlalchemy.ext.asyncio import create_async_engine

TAPS = Table(
    "taps",
    MetaData(),
    Column("id", Integer, primary_key=True),
    Column("interaction_id", BigInteger, nullable=False),
)
NEW_TAP = insert(TAPS)
FILL_JOURNAL = "CREATE TABLE IF NOT EXISTS ballast AS SELECT zeroblob(4500000)"


def open_database(path):
    engine = create_async_engine(f"sqlite+aiosqlite:///{path}", pool_size=1, max_overflow=0)

    @event.listens_for(engine.sync_engine, "connect")
    def configure(connection, record):
        connection.isolation_level = None  # or the driver sends a BEGIN of its own
        cursor = connection.cursor()
        cursor.execute("PRAGMA journal_mode=WAL")
        cursor.execute("PRAGMA synchronous=FULL")
        cursor.close()

    @event.listens_for(engine.sync_engine, "begin")
    def begin(connection):
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    return engine


class BareBot(discord.AutoShardedClient):
    def __init__(self, database_path):
        super().__init__(intents=discord.Intents(guilds=True))
        self.engine = open_database(database_path)
        self.tree = app_commands.CommandTree(self)
        self.tree.command(name="tap", description="Commit a row")(self.tap)

    async def setup_hook(self):
        async with self.engine.begin() as connection:
            await connection.run_sync(TAPS.metadata.create_all)
            # A new journal is slower to sync until it stops growing, as the referee's soon does.
            await connection.exec_driver_sql(FILL_JOURNAL)
        await self.tree.sync()

    async def on_interaction(self, interaction):
        if interaction.type is discord.InteractionType.component:
            await self.tap(interaction)

    async def tap(self, interaction: discord.Interaction):
        async with self.engine.begin() as connection:
            await connection.execute(NEW_TAP, {"interaction_id": interaction.id})
        view = discord.ui.View()
        view.add_item(
            discord.ui.Button(label="Tap", custom_id="tap", style=discord.ButtonStyle.primary)
        )
        view.stop()  # so that discord.py does not keep it
        embed = discord.Embed(title="Tapped")
        await interaction.response.send_message(embed=embed, view=view)


def main():
    BareBot(os.environ["DATABASE_PATH"]).run(os.environ["DISCORD_TOKEN"])

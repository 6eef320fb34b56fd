"""The schema. Times are whole seconds since 1970, and JSON is kept as text."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    UniqueConstraint,
    false,
    text,
)

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)

servers = Table(
    "servers",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("settings", Text, nullable=False),
    Column("left_at", BigInteger),
    Column("season", Integer, nullable=False, server_default="1"),
)

# Buttons outlive the rows that they name, so no table that one can name reuses an id.
# SQLite uses a partial index only for a query that repeats its condition.
NAMES_A_CAPTOR = text("""instr(sheet, '"captor":') > 0""")

gangs = Table(
    "gangs",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("server_id", BigInteger, nullable=False),
    Column("user_id", BigInteger, nullable=False, index=True),
    Column("name_key", String(400), nullable=False),
    Column("sheet", Text, nullable=False),
    Column("stock", Boolean, nullable=False),
    # A stock gang that is still as it was given, so that an import may take its place.
    Column("untouched", Boolean, nullable=False, server_default=false()),
    # What the gang's last import said, against which the next one is read.
    Column("last_import", Text),
    # The last form that changed it, so that one submitted twice does not add to a number twice.
    Column("last_form", BigInteger),
    # Copied from the sheet on every save, so that lists need not parse it.
    Column("name", String(100), nullable=False),
    Column("reputation", Integer, nullable=False),
    Column("rating", Integer, nullable=False),
    UniqueConstraint("server_id", "user_id", "name_key"),
    # All that the standings need of every gang, without reading past its sheet.
    Index(None, "server_id", "name_key", "stock"),
    Index("ix_gangs_naming_a_captor", "server_id", sqlite_where=NAMES_A_CAPTOR),
    sqlite_autoincrement=True,
)

drafts = Table(
    "drafts",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("server_id", BigInteger, nullable=False),
    Column("user_id", BigInteger, nullable=False, index=True),
    Column("name", String(100), nullable=False),
    Column("reading", Text, nullable=False),
    sqlite_autoincrement=True,
)

# A server's own. One that is replaced gets a new row.
scenarios = Table(
    "scenarios",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("server_id", BigInteger, nullable=False),
    Column("name_key", String(400), nullable=False),
    Column("name", String(100), nullable=False),
    Column("document", Text, nullable=False),
    UniqueConstraint("server_id", "name_key"),
    sqlite_autoincrement=True,
)

# Profiles that a server's players have typed, each under the weapon's name.
weapons = Table(
    "weapons",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("server_id", BigInteger, nullable=False),
    Column("name_key", String(400), nullable=False),
    Column("name", String(100), nullable=False),
    Column("body", Text, nullable=False),
    UniqueConstraint("server_id", "name_key"),
    sqlite_autoincrement=True,
)

# Games played without the referee that wait to be agreed.
reported_games = Table(
    "reported_games",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("user_id", BigInteger, nullable=False),
    Column("gang_id", ForeignKey("gangs.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("rival_id", ForeignKey("gangs.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("body", Text, nullable=False),
    sqlite_autoincrement=True,
)

scenario_drafts = Table(
    "scenario_drafts",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("server_id", BigInteger, nullable=False),
    Column("user_id", BigInteger, nullable=False, index=True),
    Column("document", Text, nullable=False),
    sqlite_autoincrement=True,
)

battles = Table(
    "battles",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("server_id", BigInteger, nullable=False, index=True),
    Column("channel_id", BigInteger, nullable=False),
    # The channel again until the battle closes, then NULL: one open battle per channel.
    Column("open_channel_id", BigInteger, unique=True),
    Column("terms", Text, nullable=False),
    Column("seed", String(64), nullable=False),
    # The seeds that were retired, one for each time that the battle was restored from a backup.
    Column("old_seeds", Text, nullable=False, server_default="[]"),
    Column("created_at", BigInteger, nullable=False),
    # The last entry that the channel has seen and when, and the message with the live panel.
    Column("shown", Integer, nullable=False, default=-1),
    Column("shown_at", BigInteger, nullable=False, server_default="0"),
    Column("panel_id", BigInteger),
    Column("panel_record", Text, nullable=False, default=""),
    # When its players plan to play on, and the start of the last wait to have used its reminder.
    # A negative start is that of a challenge's second wait, whose reminder is still to come.
    Column("plays_on", BigInteger, nullable=False, server_default="0"),
    Column("reminded_of", BigInteger, nullable=False, server_default="0"),
    Index(None, "channel_id", "id"),
    sqlite_autoincrement=True,
)

# Discord ids and names are kept here and beside each entry, where they can be erased.
seats = Table(
    "seats",
    metadata,
    Column("battle_id", ForeignKey("battles.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("user_id", BigInteger, index=True),
    Column("gang_id", ForeignKey("gangs.id", ondelete="SET NULL"), index=True),
    # The gang again while the battle is being played: one open battle per gang.
    Column("open_gang_id", Integer, unique=True),
    Column("names", Text),
)

entries = Table(
    "entries",
    metadata,
    Column("battle_id", ForeignKey("battles.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("interaction_id", BigInteger, nullable=False, unique=True),
    Column("at", BigInteger, nullable=False),
    Column("body", Text, nullable=False),
    Column("user_id", BigInteger, index=True),
    Column("reason", Text),
    Column("new_name", String(100)),
)

# What happened to a gang, a row for each battle, change, roll or ruling.
ledger = Table(
    "ledger",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("gang_id", ForeignKey("gangs.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("battle_id", ForeignKey("battles.id", ondelete="SET NULL"), index=True),
    Column("rival_id", ForeignKey("gangs.id", ondelete="SET NULL"), index=True),
    Column("at", BigInteger, nullable=False),
    Column("body", Text, nullable=False),
    # Of a game: how it counts in the standings, and in which season.
    Column("result", String(5)),
    Column("season", Integer),
    Index(None, "gang_id", "season", "result"),
    # Who did it and the reason that they typed, kept out of the body so that they can be erased.
    Column("user_id", BigInteger, index=True),
    Column("reason", Text),
    # Of an arbitrator's amendment: the row that holds the result.
    Column("amends_id", Integer, index=True),
    # Still to be posted to the server's channel for changes.
    Column("unposted", Boolean, nullable=False, server_default=false(), index=True),
)

sequences = Table(
    "sequences",
    metadata,
    Column("gang_id", ForeignKey("gangs.id", ondelete="CASCADE"), primary_key=True),
    Column("body", Text, nullable=False),
)

# A row for each fighter whom a gang on the same server holds.
captives = Table(
    "captives",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("gang_id", ForeignKey("gangs.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("fighter", String(100), nullable=False),
    Column("captor_id", ForeignKey("gangs.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("ransom", Integer),
    Column("for_sale", Boolean, nullable=False),
    sqlite_autoincrement=True,
)

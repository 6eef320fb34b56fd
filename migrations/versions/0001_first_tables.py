"""The first tables."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "battles",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("server_id", sa.BigInteger(), nullable=False),
        sa.Column("channel_id", sa.BigInteger(), nullable=False),
        sa.Column("open_channel_id", sa.BigInteger(), nullable=True),
        sa.Column("terms", sa.Text(), nullable=False),
        sa.Column("seed", sa.String(length=64), nullable=False),
        sa.Column("created_at", sa.BigInteger(), nullable=False),
        sa.Column("shown", sa.Integer(), nullable=False),
        sa.Column("panel_id", sa.BigInteger(), nullable=True),
        sa.Column("panel_record", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_battles")),
        sa.UniqueConstraint("open_channel_id", name=op.f("uq_battles_open_channel_id")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_battles_channel_id_id"), "battles", ["channel_id", "id"], unique=False)
    op.create_index(op.f("ix_battles_server_id"), "battles", ["server_id"], unique=False)
    op.create_table(
        "drafts",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("server_id", sa.BigInteger(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        sa.Column("name", sa.String(length=100), nullable=False),
        sa.Column("reading", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_drafts")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_drafts_user_id"), "drafts", ["user_id"], unique=False)
    op.create_table(
        "gangs",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("server_id", sa.BigInteger(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        sa.Column("name_key", sa.String(length=400), nullable=False),
        sa.Column("sheet", sa.Text(), nullable=False),
        sa.Column("stock", sa.Boolean(), nullable=False),
        sa.Column("name", sa.String(length=100), nullable=False),
        sa.Column("reputation", sa.Integer(), nullable=False),
        sa.Column("rating", sa.Integer(), nullable=False),
        sa.Column("won", sa.Integer(), nullable=False),
        sa.Column("drawn", sa.Integer(), nullable=False),
        sa.Column("lost", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_gangs")),
        sa.UniqueConstraint(
            "server_id", "user_id", "name_key", name=op.f("uq_gangs_server_id_user_id_name_key")
        ),
        sqlite_autoincrement=True,
    )
    op.create_index(
        "ix_gangs_standing", "gangs", ["server_id", "reputation", "won", "rating", "id"]
    )
    op.create_index(op.f("ix_gangs_user_id"), "gangs", ["user_id"], unique=False)
    op.create_table(
        "servers",
        sa.Column("id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("settings", sa.Text(), nullable=False),
        sa.Column("left_at", sa.BigInteger(), nullable=True),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_servers")),
    )
    op.create_table(
        "entries",
        sa.Column("battle_id", sa.Integer(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("interaction_id", sa.BigInteger(), nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=True),
        sa.Column("reason", sa.Text(), nullable=True),
        sa.Column("new_name", sa.String(length=100), nullable=True),
        sa.ForeignKeyConstraint(
            ["battle_id"], ["battles.id"], name=op.f("fk_entries_battle_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("battle_id", "number", name=op.f("pk_entries")),
        sa.UniqueConstraint("interaction_id", name=op.f("uq_entries_interaction_id")),
    )
    op.create_index(op.f("ix_entries_user_id"), "entries", ["user_id"], unique=False)
    op.create_table(
        "ledger",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("gang_id", sa.Integer(), nullable=False),
        sa.Column("battle_id", sa.Integer(), nullable=True),
        sa.Column("rival_id", sa.Integer(), nullable=True),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["battle_id"], ["battles.id"], name=op.f("fk_ledger_battle_id"), ondelete="SET NULL"
        ),
        sa.ForeignKeyConstraint(
            ["gang_id"], ["gangs.id"], name=op.f("fk_ledger_gang_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["rival_id"], ["gangs.id"], name=op.f("fk_ledger_rival_id"), ondelete="SET NULL"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_ledger")),
    )
    op.create_index(op.f("ix_ledger_battle_id"), "ledger", ["battle_id"], unique=False)
    op.create_index(op.f("ix_ledger_gang_id"), "ledger", ["gang_id"], unique=False)
    op.create_index(op.f("ix_ledger_rival_id"), "ledger", ["rival_id"], unique=False)
    op.create_table(
        "seats",
        sa.Column("battle_id", sa.Integer(), nullable=False),
        sa.Column("seat", sa.Integer(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=True),
        sa.Column("gang_id", sa.Integer(), nullable=True),
        sa.Column("open_gang_id", sa.Integer(), nullable=True),
        sa.Column("names", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(
            ["battle_id"], ["battles.id"], name=op.f("fk_seats_battle_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["gang_id"], ["gangs.id"], name=op.f("fk_seats_gang_id"), ondelete="SET NULL"
        ),
        sa.PrimaryKeyConstraint("battle_id", "seat", name=op.f("pk_seats")),
        sa.UniqueConstraint("open_gang_id", name=op.f("uq_seats_open_gang_id")),
    )
    op.create_index(op.f("ix_seats_gang_id"), "seats", ["gang_id"], unique=False)
    op.create_index(op.f("ix_seats_user_id"), "seats", ["user_id"], unique=False)

"""A server's typed weapons, and indexes for the standings and for sheets that name a captor."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_index(
        "ix_gangs_server_id_name_key_stock", "gangs", ["server_id", "name_key", "stock"]
    )
    op.create_index(
        "ix_gangs_naming_a_captor",
        "gangs",
        ["server_id"],
        sqlite_where=sa.text("""instr(sheet, '"captor":') > 0"""),
    )
    op.create_table(
        "weapons",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("server_id", sa.BigInteger(), nullable=False),
        sa.Column("name_key", sa.String(400), nullable=False),
        sa.Column("name", sa.String(100), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_weapons"),
        sa.UniqueConstraint("server_id", "name_key", name="uq_weapons_server_id_name_key"),
        sqlite_autoincrement=True,
    )

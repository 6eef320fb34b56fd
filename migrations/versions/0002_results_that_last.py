"""What it takes to re-import safely, to time a proposal, and to restore a backup."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    for table, column in (
        ("gangs", sa.Column("untouched", sa.Boolean(), nullable=False, server_default=sa.false())),
        ("gangs", sa.Column("last_import", sa.Text())),
        ("battles", sa.Column("later_seeds", sa.Text(), nullable=False, server_default="[]")),
        ("battles", sa.Column("shown_at", sa.BigInteger(), nullable=False, server_default="0")),
    ):
        op.add_column(table, column)
    op.execute(
        "UPDATE battles SET shown_at = "
        "(SELECT at FROM entries WHERE battle_id = battles.id AND number = battles.shown) "
        "WHERE shown >= 0"
    )

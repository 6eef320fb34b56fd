"""An index from which the standings are counted."""

from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_index(
        "ix_gangs_server_id_name_key_stock", "gangs", ["server_id", "name_key", "stock"]
    )

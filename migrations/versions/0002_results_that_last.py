"""What it takes to re-import safely, time a proposal, restore a backup, and keep scenarios."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

# The stock gangs as the first release gave them. Later ones differ, so this is a copy.
STOCK_NAMES = (
    "Rust Rats", "Sump Dogs", "Ash Crows", "Slag Hounds", "Rad Vipers", "Iron Jackals",
    "Scrap Kings", "Grime Spiders", "Ember Saints", "Gutter Wolves", "Chem Ghouls", "Vent Bats",
)  # fmt: skip
STOCK_ROSTER = (
    (["Leader"], {"role": "leader", "cost": 210, "cool": 5, "intelligence": 6, "wounds": 2}),
    (
        ["Champion 1", "Champion 2"],
        {"role": "champion", "cost": 150, "cool": 6, "intelligence": 6, "wounds": 2},
    ),
    (
        [f"Ganger {number}" for number in range(1, 8)],
        {"role": "ganger", "cost": 60, "cool": 7, "intelligence": 7, "wounds": 1},
    ),
    (["Juve 1", "Juve 2"], {"role": "juve", "cost": 35, "cool": 8, "intelligence": 8, "wounds": 1}),
)
EVERY_FIGHTER = {"xp": 0, "status": "ready", "toughness": 3, "strength": 3, "injuries": []}


def upgrade() -> None:
    for table, column in (
        ("gangs", sa.Column("untouched", sa.Boolean(), nullable=False, server_default=sa.false())),
        ("gangs", sa.Column("last_import", sa.Text())),
        ("gangs", sa.Column("last_form", sa.BigInteger())),
        ("battles", sa.Column("old_seeds", sa.Text(), nullable=False, server_default="[]")),
        ("battles", sa.Column("shown_at", sa.BigInteger(), nullable=False, server_default="0")),
        ("battles", sa.Column("plays_on", sa.BigInteger(), nullable=False, server_default="0")),
        ("battles", sa.Column("reminded_of", sa.BigInteger(), nullable=False, server_default="0")),
        ("ledger", sa.Column("user_id", sa.BigInteger())),
        ("ledger", sa.Column("reason", sa.Text())),
        ("ledger", sa.Column("amends_id", sa.Integer())),
        ("ledger", sa.Column("unposted", sa.Boolean(), nullable=False, server_default=sa.false())),
    ):
        op.add_column(table, column)
    op.create_index("ix_ledger_user_id", "ledger", ["user_id"])
    op.create_index("ix_ledger_amends_id", "ledger", ["amends_id"])
    op.create_index("ix_ledger_unposted", "ledger", ["unposted"])
    op.execute(
        "UPDATE battles SET shown_at = "
        "(SELECT at FROM entries WHERE battle_id = battles.id AND number = battles.shown) "
        "WHERE shown >= 0"
    )
    _mark_untouched()
    _add_scenarios()
    _add_seasons()
    _add_reported_games()
    _add_post_battle()
    _link_captives()


def _add_scenarios() -> None:
    op.create_table(
        "scenarios",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("server_id", sa.BigInteger(), nullable=False),
        sa.Column("name_key", sa.String(400), nullable=False),
        sa.Column("name", sa.String(100), nullable=False),
        sa.Column("document", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_scenarios"),
        sa.UniqueConstraint("server_id", "name_key", name="uq_scenarios_server_id_name_key"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "scenario_drafts",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("server_id", sa.BigInteger(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        sa.Column("document", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_scenario_drafts"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_scenario_drafts_user_id", "scenario_drafts", ["user_id"])


def _add_seasons() -> None:
    op.add_column("servers", sa.Column("season", sa.Integer(), nullable=False, server_default="1"))
    op.add_column("ledger", sa.Column("result", sa.String(5)))
    op.add_column("ledger", sa.Column("season", sa.Integer()))
    op.execute(
        "UPDATE ledger SET season = 1, result = json_extract(body, '$.result') "
        "WHERE json_extract(body, '$.result') IS NOT NULL"
    )
    op.create_index("ix_ledger_gang_id_season_result", "ledger", ["gang_id", "season", "result"])
    op.drop_index("ix_gangs_standing", "gangs")
    for total in ("won", "drawn", "lost"):  # each game that they counted has a row in the ledger
        op.drop_column("gangs", total)


def _add_reported_games() -> None:
    sides = "gang_id", "rival_id"
    op.create_table(
        "reported_games",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        *(sa.Column(side, sa.Integer(), nullable=False) for side in sides),
        sa.Column("body", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_reported_games"),
        *(
            sa.ForeignKeyConstraint(
                [side], ["gangs.id"], name=f"fk_reported_games_{side}", ondelete="CASCADE"
            )
            for side in sides
        ),
        sqlite_autoincrement=True,
    )
    for side in sides:
        op.create_index(f"ix_reported_games_{side}", "reported_games", [side])


def _add_post_battle() -> None:
    def gang(table: str, column: str) -> sa.Column[int]:
        key = sa.ForeignKey("gangs.id", name=f"fk_{table}_{column}", ondelete="CASCADE")
        return sa.Column(column, sa.Integer(), key, nullable=False)

    op.create_table(
        "sequences",
        gang("sequences", "gang_id"),
        sa.Column("body", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("gang_id", name="pk_sequences"),
    )
    op.create_table(
        "captives",
        sa.Column("id", sa.Integer(), nullable=False),
        gang("captives", "gang_id"),
        sa.Column("fighter", sa.String(100), nullable=False),
        gang("captives", "captor_id"),
        sa.Column("ransom", sa.Integer()),
        sa.Column("for_sale", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_captives"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_captives_gang_id", "captives", ["gang_id"])
    op.create_index("ix_captives_captor_id", "captives", ["captor_id"])


def _link_captives() -> None:
    """A captive is held by the latest opponent who fought under the captor's name."""
    op.execute(
        """
        INSERT INTO captives (gang_id, fighter, captor_id, for_sale)
        SELECT gang, fighter, captor, 0 FROM (
            SELECT gangs.id AS gang, json_extract(value, '$.name') AS fighter, (
                SELECT rival.gang_id FROM seats AS own JOIN seats AS rival
                ON rival.battle_id = own.battle_id AND rival.seat != own.seat
                WHERE own.gang_id = gangs.id
                AND json_extract(rival.names, '$.gang') = json_extract(value, '$.captor')
                ORDER BY own.battle_id DESC LIMIT 1
            ) AS captor
            FROM gangs, json_each(gangs.sheet, '$.fighters')
            WHERE json_extract(value, '$.status') = 'captured'
        ) WHERE captor IS NOT NULL
        """
    )


def _mark_untouched() -> None:
    connection = op.get_bind()
    as_given = [_stock_sheet(name) for name in STOCK_NAMES]
    without_history = connection.exec_driver_sql(
        "SELECT id, sheet FROM gangs WHERE stock AND id NOT IN (SELECT gang_id FROM ledger)"
    )
    for gang, sheet in without_history.all():
        if json.loads(sheet) in as_given:
            connection.exec_driver_sql("UPDATE gangs SET untouched = 1 WHERE id = ?", (gang,))


def _stock_sheet(name: str) -> dict[str, object]:
    tag = name.split()[0]
    fighters = [
        {"name": f"{tag} {title}", **profile, **EVERY_FIGHTER}
        for titles, profile in STOCK_ROSTER
        for title in titles
    ]
    return {"name": name, "reputation": 1, "fighters": fighters, "tactics": []}

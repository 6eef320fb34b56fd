"""Tables and queries. Only `database` and `upkeep` know that the database is SQLite."""

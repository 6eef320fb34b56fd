"""Tables and queries. Only `database`, `shared_commits` and `upkeep` know that it is SQLite."""

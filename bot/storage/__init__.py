"""The SQLite database: its tables, queries, transactions, backups and erasure."""

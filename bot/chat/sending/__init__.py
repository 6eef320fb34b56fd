"""Getting plain messages to Discord, and requests back from it."""

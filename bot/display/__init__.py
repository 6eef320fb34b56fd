"""What players see, as plain values that `bot.transport` sends."""

"""What players see, as plain values that `bot.chat.sending` sends."""

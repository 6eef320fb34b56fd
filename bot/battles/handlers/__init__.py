"""What each request about a battle does. `bot.battles.feature` pairs them up."""

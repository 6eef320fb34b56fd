"""Between games: whom the open battles wait for, when they will be played on, and reminders."""

"""What each part of a scenario document does: its steps, its actions and its counters."""

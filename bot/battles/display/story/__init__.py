"""What happened, in words: the record that stays in the channel and goes into the report."""

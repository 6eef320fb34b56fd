"""What a fighter's card lists, and what the referee can and cannot make of it."""

"""What belongs to no battle or gang: help, settings, standings, erasure and free rolls."""

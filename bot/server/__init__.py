"""What belongs to no battle or gang: help, settings, erasure and free rolls."""

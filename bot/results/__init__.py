"""A campaign's results: games played without the referee, the standings and their seasons."""

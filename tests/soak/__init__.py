"""Long runs of the checks that the tests make briefly: `python -m tests.soak --help`."""

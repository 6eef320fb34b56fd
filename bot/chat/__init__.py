"""Discord plumbing, from an interaction to its handler and back. It knows no feature."""

"""The real `referee` process, on the stand-in for Discord, while things go wrong."""

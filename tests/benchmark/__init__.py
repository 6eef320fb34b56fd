"""The referee's speed, beside a bare discord.py bot's: `python -m tests.benchmark [section ...]`.

Both run as processes of their own against the stand-in for Discord, with databases in one
temporary folder (set TMPDIR to choose the disk). Every timed interaction follows a tap on the bare
bot, so that noise falls on both. No timing is asserted, but a refusal or a silence stops the run.
"""

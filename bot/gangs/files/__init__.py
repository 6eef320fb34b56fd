"""Gang files in and out. Nothing here knows Discord or SQL.

The bot reads by `read_apart`, which runs `formats` in a process with caps. Only that process
imports the readers, so that their libraries stay out of the bot's memory.
"""

from bot.gangs.files.exporting import to_csv, to_json
from bot.gangs.files.limits import MAX_FILE_BYTES
from bot.gangs.files.reading import Reading
from bot.gangs.files.worker import read_apart

__all__ = [
    "MAX_FILE_BYTES",
    "Reading",
    "read_apart",
    "to_csv",
    "to_json",
]

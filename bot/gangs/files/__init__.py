"""Gang files in and out. Nothing here knows Discord or SQL.

The bot reads by `read_apart`, which runs `read_file` or `read_pasted` in a process with caps.
"""

from bot.gangs.files.exporting import to_csv, to_json
from bot.gangs.files.formats import read_file, read_pasted
from bot.gangs.files.limits import MAX_FILE_BYTES
from bot.gangs.files.reading import Reading
from bot.gangs.files.worker import read_apart

__all__ = [
    "MAX_FILE_BYTES",
    "Reading",
    "read_apart",
    "read_file",
    "read_pasted",
    "to_csv",
    "to_json",
]

"""Gang files in and out. Nothing here knows Discord or SQL.

The bot reads by `read_apart`, which runs `read_file` or `read_pasted` in a process with caps.
"""

from bot.rosters.exporting import to_csv, to_json
from bot.rosters.formats import read_file, read_pasted
from bot.rosters.limits import MAX_FILE_BYTES
from bot.rosters.merging import Merged, merge
from bot.rosters.reading import Reading
from bot.rosters.worker import read_apart

__all__ = [
    "MAX_FILE_BYTES",
    "Merged",
    "Reading",
    "merge",
    "read_apart",
    "read_file",
    "read_pasted",
    "to_csv",
    "to_json",
]

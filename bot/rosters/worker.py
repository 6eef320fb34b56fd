"""Reading a gang away from the event loop."""

import asyncio

from bot.rosters.formats import read_file, read_pasted
from bot.rosters.reading import Reading


async def read_apart(content: bytes | str) -> Reading:
    """Read a file or a paste, or refuse."""
    if isinstance(content, bytes):
        return await asyncio.to_thread(read_file, content)
    return await asyncio.to_thread(read_pasted, content)

"""One copy in memory of what many battles have in common."""

from functools import lru_cache
from typing import Any


@lru_cache(maxsize=1024)
def shared_text(text: str) -> str:
    """The first equal text that was seen. `sys.intern` would keep it for good in Python 3.12."""
    return text


@lru_cache(maxsize=1024)
def shared_dict(items: tuple[tuple[Any, int], ...]) -> dict[Any, int]:
    """Others hold it too, so never change it in place."""
    return dict(items)

"""One copy in memory of what many battles have in common."""

from collections.abc import Hashable
from functools import lru_cache
from typing import Any, TypeVar

H = TypeVar("H", bound=Hashable)


@lru_cache(maxsize=1024)
def _first_seen(value: Hashable) -> Any:
    return value


def shared(value: H) -> H:
    """The first equal value that was seen. `sys.intern` would keep text for good in Python 3.12."""
    first: H = _first_seen(value)
    return first


@lru_cache(maxsize=1024)
def shared_dict(items: tuple[tuple[Any, int], ...]) -> dict[Any, int]:
    """Others hold it too, so never change it in place."""
    return dict(items)

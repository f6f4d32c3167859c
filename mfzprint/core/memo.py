"""Results that are kept, so that they are worked out once."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar, cast

K = TypeVar("K")
V = TypeVar("V")
Function = TypeVar("Function", bound=Callable[..., Any])

# Each empties a store that grows with a project's content, and outlasts its build.
FORGETTING: list[Callable[[], None]] = []


def remembered(most: int) -> Callable[[Function], Function]:
    """As `lru_cache`, for a function whose results `forget_content` lets go of."""

    def decorate(function: Function) -> Function:
        cached = lru_cache(maxsize=most)(function)
        FORGETTING.append(cached.cache_clear)
        return cast(Function, cached)

    return decorate


def forget_content() -> None:
    """For a build in someone else's program, whose every sweep for garbage would go through it."""
    for forget in FORGETTING:
        forget()


class Memo(dict[K, V]):
    """A dict that fills itself. Looking up in one runs at C speed, which per-letter work needs."""

    def __init__(self, compute: Callable[[K], V]) -> None:
        self._compute = compute

    def __missing__(self, key: K) -> V:
        value = self[key] = self._compute(key)
        return value

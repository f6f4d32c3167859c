"""A build keeps nearly all that it makes, so looking for garbage meanwhile would only cost time."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def not_collecting() -> Iterator[None]:
    """It serves as a decorator too. Whatever is in no cycle is still freed at once."""
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_collecting:
            gc.enable()

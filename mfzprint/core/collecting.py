"""When Python looks for garbage: never during a build, and seldom while a picture is awaited."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

# For a program that stays running, where garbage that is put off piles up and then stalls a save.
SMALL_SWEEPS = (50_000, 10, 20)
# While someone waits for a picture: one save of a large event makes fewer objects than this.
LATE_SWEEPS = (400_000, 10, 20)


@contextmanager
def sweeping(thresholds: tuple[int, int, int]) -> Iterator[None]:
    before = gc.get_threshold()
    gc.set_threshold(*thresholds)
    try:
        yield
    finally:
        gc.set_threshold(*before)


@contextmanager
def not_collecting() -> Iterator[None]:
    """For a build, which keeps nearly all that it makes. What is in no cycle is still freed.

    It serves as a decorator too.
    """
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_collecting and not gc.get_freeze_count():
            # All that was made counts as old, or the very next sweep would go through it after all.
            gc.freeze()
            gc.unfreeze()
        if was_collecting:
            gc.enable()

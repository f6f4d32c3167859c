"""Processes, and which libraries are at hand."""

import os


def has_spare_core() -> bool:
    """Whether a second process could work beside this one."""
    return (os.cpu_count() or 1) > 1


def need(extra: str) -> None:
    """Called before a library that few projects use is imported. Here all are installed."""

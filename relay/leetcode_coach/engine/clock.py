"""Time, as the engine is told it."""

from collections.abc import Callable
from datetime import UTC, datetime

Clock = Callable[[], int]
"""Gives Unix milliseconds."""


def local_time(at: int) -> datetime:
    return datetime.fromtimestamp(at / 1000, UTC).astimezone()

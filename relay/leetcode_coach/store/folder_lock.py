"""Ensures that only one relay uses a folder at a time."""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path

from leetcode_coach.core.errors import RelayError
from leetcode_coach.files import lines


@contextlib.contextmanager
def claim(*folders: Path) -> Iterator[None]:
    """Locks the folders themselves, so there is no file to go stale: the lock dies with the process."""
    with contextlib.ExitStack() as stack:
        for folder in dict.fromkeys(folder.resolve() for folder in folders):
            with lines.as_advice(folder):
                lines.make_folder(folder)
                fd = os.open(folder, os.O_RDONLY)
            stack.callback(os.close, fd)
            if not lines.try_lock(fd):
                raise RelayError(
                    f"A relay is already running on {folder}. Use that one, or stop it: `leetcode relay --stop`."
                )
        yield

"""Doing two slow things at once before the first prompt, where threads would only take turns."""

import contextlib
import gc
import os
import sys
import threading
from collections.abc import Callable, Iterator


@contextlib.contextmanager
def aside(show: Callable[[], None]) -> Iterator[None]:
    """Runs `show` in a copy of this process while the block runs, so all that lasts of it is what it prints.

    Where no copy can be made, or the copy fails, it runs here after the block, and raises what it raises.
    """
    child = None
    gc.disable()  # both sides are importing, and a collection would only copy the pages that they share
    if threading.active_count() == 1:  # a copy would hold another thread's locks for ever
        sys.stdout.flush()
        with contextlib.suppress(OSError):
            child = os.fork()
    if child == 0:
        status = 1
        try:
            show()
            sys.stdout.flush()
            status = 0
        finally:
            os._exit(status)
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
        shown = child is not None and os.waitpid(child, 0)[1] == 0
    if not shown:
        show()

"""The process in which a target runs. It prints a line of JSON for each input, and dies of one that takes too long."""

import faulthandler
import json
import logging
import pkgutil
import random
import resource
import signal
import sys
import time
import traceback
from pathlib import Path

_WAITING_SECONDS = 120
"""For a deadlock, which uses no CPU."""


class _Swallowed(logging.Handler):
    """The exceptions that a catch-all logged, and so hid from the caller."""

    def __init__(self):
        super().__init__()
        self.errors = []

    def emit(self, record):
        if record.exc_info:
            self.errors.append(record.exc_info[1])


def _cap_memory(mebibytes):
    """Above what the imports took. The hard limit stays, so the judge's workers can set their own."""
    used = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (used + (mebibytes << 20), resource.getrlimit(resource.RLIMIT_AS)[1]))


def _cap_time(seconds):
    """Both signals kill, with no handler in Python: a loop in C would never run one."""
    signal.setitimer(signal.ITIMER_PROF, seconds)
    signal.setitimer(signal.ITIMER_REAL, seconds and _WAITING_SECONDS)


def _verdict(target, given, swallowed):
    swallowed.errors.clear()
    try:
        word = target.check(given)
    except Exception as error:
        swallowed.errors.append(error)
    if not swallowed.errors:
        return word, ""
    first = swallowed.errors[0]
    return "memory" if isinstance(first, MemoryError) else "exception", "".join(
        traceback.format_exception(first, limit=-8)
    )


def main(where, seed, start, stop, seconds, mebibytes, failures_left):
    target, swallowed, last_input = pkgutil.resolve_name(where), _Swallowed(), Path("input")
    logging.getLogger().addHandler(swallowed)
    for fatal in (signal.SIGPROF, signal.SIGALRM):
        faulthandler.register(fatal, all_threads=False, chain=True)
    _cap_memory(mebibytes)
    for number in range(start, stop):
        given = target.make(random.Random(f"{seed} {number}"))
        last_input.write_text(shown := ascii(given))
        began = time.process_time()
        _cap_time(seconds)
        word, trace = _verdict(target, given, swallowed)
        _cap_time(0)
        last_input.unlink()
        print(json.dumps([word, time.process_time() - began, trace and shown, trace]), flush=True)
        if trace and not (failures_left := failures_left - 1):
            return


if __name__ == "__main__":
    main(*json.loads(sys.argv[1]))

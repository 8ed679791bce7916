"""Parsers that go wrong on one input, each in its own way, for the tests of the harness."""

import logging
import os
import re
import signal

from fuzz.harness import Target


def _failing(how):
    def check(text):
        if text == "bad":
            how()
        return "read"

    return Target(lambda rng: rng.choice(("good", "good", "bad")), check)


def _loop():
    while True:
        pass


def _hoard():
    held = []
    for _ in range(1024):
        held.append(b"x" * (1 << 20))


def _swallow():
    try:
        {}["key"]
    except KeyError:
        logging.getLogger(__name__).exception("A catch-all")


LOOPS = _failing(_loop)
BACKTRACKS = _failing(lambda: re.match("(a+)+b", "a" * 80))
LOOPS_IN_C = _failing(lambda: sum(range(1 << 60)))
HOARDS = _failing(_hoard)
RAISES = _failing(lambda: {}["key"])
SWALLOWS = _failing(_swallow)
DIES = _failing(lambda: os.kill(os.getpid(), signal.SIGKILL))

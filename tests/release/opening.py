"""Opening the learner's folders with today's code."""

import contextlib
import json
from dataclasses import replace
from pathlib import Path

from leetcode_coach.config import settings
from leetcode_coach.relay.app import Relay
from leetcode_coach.relay.coach import Deps
from support.daemon import Client, cli

FOLDERS = Path(__file__).parent / "folders"


@contextlib.contextmanager
def opened(now):
    """A client of a relay whose clock stands at that time. It sends no reminder and looks for no Accepted."""
    chosen = replace(settings.load(), remind_at="off", username="")
    relay = Relay(Deps(settings=chosen, clock_ms=lambda: now)).start()
    try:
        yield Client(chosen.relay_dir)
    finally:
        relay.stop()


def printed(*words):
    done = cli(*words, "--json")
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)

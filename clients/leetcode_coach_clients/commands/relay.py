"""`leetcode relay`."""

import argparse
import os
import sys
from collections.abc import Sequence

from leetcode_coach.config import settings
from leetcode_coach_clients.connection import daemon


def main(argv: Sequence[str]) -> int:
    parser = argparse.ArgumentParser("leetcode relay", description="Run the daemon in the foreground.")
    parser.add_argument("--stop", action="store_true", help="stop the one that is running")
    if not parser.parse_args(argv).stop:
        # In place of this process, so that the clients never import the relay and signals reach it directly.
        os.execv(sys.executable, daemon.COMMAND)
    print("The relay has stopped." if daemon.Daemon(settings.load()).stop() else "No relay is running.")
    return 0

"""`leetcode relay`."""

import os
import sys

from cyclopts import App

from leetcode_coach.config import settings
from leetcode_coach_clients.connection import daemon

app = App(name="relay")


@app.default
def relay(*, stop: bool = False) -> None:
    """
    Args:
        stop: Stop the relay that is running.
    """
    if not stop:
        # The relay replaces this process, so that the clients never import the relay and signals reach it directly.
        os.execv(sys.executable, daemon.COMMAND)
    print("The relay has stopped." if daemon.Daemon(settings.load()).stop() else "No relay is running.")

"""The CPU time of a sweep for reminders that has nothing to do, beside a stat call, and as a share of a core."""

import json
import tempfile
import time
from datetime import datetime
from pathlib import Path

from leetcode_coach.config.settings import Settings
from leetcode_coach.integrations.reminders.service import Reminders

NOON = datetime.fromisoformat("2026-03-02 12:00").astimezone()
ROUNDS = 2000


def cost(call):
    call()
    start = time.process_time()
    for _ in range(ROUNDS):
        call()
    return (time.process_time() - start) / ROUNDS


for count in (0, 10_000):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (logs := folder / "sessions").mkdir()
        solved = "".join(json.dumps({"event": each, "ts": NOON.isoformat()}) + "\n" for each in ("code", "postmortem"))
        for n in range(count):
            (logs / f"{NOON.date()}-problem-{n}.jsonl").write_text(solved)
        # Nothing is due yet, so nothing is ever sent to this topic.
        settings = Settings(logs, folder, folder, desktop_reminders=False, ntfy_url="http://127.0.0.1/unused")
        reminders = Reminders(settings, folder, lambda: int(NOON.timestamp() * 1000), str)
        sweep, status, stat = cost(reminders.sweep), cost(reminders.status), cost(logs.stat)
        print(
            f"{count} logs: a sweep {sweep * 1e6:.0f} µs ({sweep / stat:.0f} stat calls), "
            f"{sweep / 60:.6%} of a core at one a minute; status() {status * 1e6:.1f} µs"
        )

"""Logs as another writer leaves them: few fields, and no `session_start` unless one is asked for."""

import json
from datetime import date, timedelta


def days_ago(days):
    return date.today() - timedelta(days)  # noqa: DTZ011


def write_log(folder, day, slug, *events):
    """Appends. An event is a name, or its fields."""
    folder.mkdir(exist_ok=True)
    path = folder / f"{day}-{slug}.jsonl"
    fields = ({"event": each} if isinstance(each, str) else each for each in events)
    with path.open("a") as file:
        file.writelines(json.dumps({"ts": f"{day}T12:00:00+00:00"} | each) + "\n" for each in fields)
    return path


def solve(folder, day, slug):
    return write_log(folder, day, slug, "code", "postmortem")

"""`leetcode due`. It reads the logs itself, so it needs no daemon."""

import json
import sys
from datetime import date
from pathlib import Path
from typing import Annotated

from cyclopts import App, Parameter

from leetcode_coach.config import settings
from leetcode_coach.core.errors import BadFileError, BadInputError
from leetcode_coach.core.schedule import retests
from leetcode_coach.files.textfile import path_of
from leetcode_coach.reports import progress
from leetcode_coach_clients import plain_output
from leetcode_coach_clients.commands.common.parameters import AsJson

_MOST_SHOWN = 100


app = App(name="due")


@app.default
def due(
    *,
    as_json: AsJson = False,
    ics: Annotated[list[str | Path] | None, Parameter(consume_multiple=(0, 1), metavar="[FILE]")] = None,
) -> None:
    """
    Args:
        ics: Write a calendar of every re-test to come. With no FILE, it is printed.
    """
    if ics is not None and as_json:
        raise BadInputError("Give --ics or --json, not both.")
    if ics is not None:
        _export(str(ics[-1]) if ics else "-")
    elif as_json:
        print(json.dumps(progress.due_retests()))
    else:
        _show()


def _show() -> None:
    """Names no cluster, since that would give the approach away."""
    today, waiting = progress.day_of(), retests.waiting(progress.index().summaries())
    if count := sum(each.due <= today for each in waiting):
        print("1 re-test is due:" if count == 1 else f"{count} re-tests are due:")
        for day, _, slug, stage in waiting[: min(count, _MOST_SHOWN)]:
            print(plain_output.inert(f"  {slug}: re-test {stage} of 2, {_when(day - today)}"))
        if count > _MOST_SHOWN:
            print(f"  and {count - _MOST_SHOWN} more, which --json lists")
        print("Start the oldest: leetcode --retest")
    elif waiting:
        day, _, slug, _ = waiting[0]
        print(plain_output.inert(f"No re-test is due. The next is {slug}, {_when(day - today)} ({progress.iso(day)})."))
    else:
        print("No re-test is due. One comes 3 days after you solve a problem, and another after 10.")


def _when(days: int) -> str:
    if days < -1:
        return f"due {-days} days ago"
    return {-1: "due yesterday", 0: "due today", 1: "due tomorrow"}.get(days) or f"due in {days} days"


def _export(file: str) -> None:
    # Deferred because these take over 100 ms to import, mostly for icalendar, and only --ics needs them.
    from leetcode_coach.integrations.reminders.calendar import ics
    from leetcode_coach_clients.terminal.problem.offer import titles

    loaded, today = settings.load(), date.fromordinal(progress.day_of())
    planned = progress.upcoming(loaded.sessions_dir, today)
    data = ics(planned, titles(loaded), loaded, today=today)
    if file == "-":
        sys.stdout.buffer.write(data)
        return
    try:
        path_of(file).write_bytes(data)
    except OSError as error:
        raise BadFileError(f"Cannot write {file}: {error.strerror}. Give another path.") from error
    advice = "Import it into your calendar." if planned else "There is nothing to import until you solve a problem."
    print(f"Wrote {len(planned)} re-test{'s' * (len(planned) != 1)} to {file}. {advice}")

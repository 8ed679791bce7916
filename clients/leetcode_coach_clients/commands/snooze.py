"""`leetcode snooze`."""

import json
import re
import time
from typing import Annotated

from cyclopts import App, Parameter

from leetcode_coach.core.errors import CoachError
from leetcode_coach_clients.commands.common.parameters import AsJson
from leetcode_coach_clients.connection.daemon import connect

_LENGTH = re.compile(r"([0-9]+(?:[.,][0-9]{1,2})?|\.[0-9]+)\s*(?:(m)(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|(d)(?:ays?)?)?")
_MOST_DAYS = 60


app = App(name="snooze")


@app.default
def snooze(*length: Annotated[str, Parameter(name="HOURS")], as_json: AsJson = False) -> None:
    """
    Args:
        length: Such as 4, 90m or 3d. The default is 24, and 0 ends a snooze.
    """
    hours = _hours(" ".join(length) or "24")
    reminders = connect().request("snooze", hours=hours)
    until = reminders["snoozed_until"]
    if as_json:
        print(json.dumps({"snoozed_until": until}))
    elif reminders["at"] == "off":
        print("Reminders are off anyway. To turn them on, set `remind_at` to a time.")
    elif until:
        end = time.strftime("%a %d %b, %H:%M", time.localtime(until / 1000))
        print(f"No reminders until {end}. `leetcode snooze 0` ends that.")
    else:
        print("Reminders are on again.")


def _hours(text: str) -> float:
    found = _LENGTH.fullmatch(re.sub("^off$", "0", text.strip().lower()))
    if not found:
        raise CoachError(f"{text!r} is no length of time. Give hours, such as 4, or 90m, or 3d. 0 ends a snooze.")
    hours = float(found[1].replace(",", ".")) * (1 / 60 if found[2] else 24 if found[3] else 1)
    if hours > _MOST_DAYS * 24:
        raise CoachError(f'A snooze is {_MOST_DAYS} days at most. To stop reminders, set `remind_at = "off"`.')
    return hours

"""`leetcode doctor`: checks each part, and says how to mend it. It changes nothing, and starts no relay.

A check yields `Finding`s. `machine` has those of this computer, `services` those of other programs and services, and
`reminders` those of the reminders. This module runs them side by side, and prints what they found.
"""

import json
import shutil
import sys
import textwrap
import threading
import time
from collections.abc import Callable, Iterable
from dataclasses import asdict
from functools import partial

from cyclopts import App

from leetcode_coach.config import settings as settings_file
from leetcode_coach.config.settings import Settings
from leetcode_coach.core.errors import CoachError
from leetcode_coach_clients.commands.common.parameters import AsJson
from leetcode_coach_clients.commands.doctor import machine, reminders, services
from leetcode_coach_clients.commands.doctor.finding import Finding

Check = Callable[[], Iterable[Finding]]

_WITH_SETTINGS: dict[str, Callable[[Settings], Iterable[Finding]]] = {
    "folders": machine.folders,
    "port": machine.port,
    "service": machine.service,
    "web app": machine.web_app,
    "models": services.models,
    "leetcode": services.leetcode,
    "username": services.username,
    "firebase": services.firebase,
    "anki": services.anki,
    "reminders": reminders.reminders,
}
_SECONDS = 15
_INDENT = 17


app = App(name="doctor", help_epilogue="It exits with 1 if any check has failed.")


@app.default
def doctor(*, remind: bool = False, as_json: AsJson = False) -> int:
    """
    Args:
        remind: Send a test reminder by every channel, in place of the checks.
    """
    findings = list(reminders.trial(settings_file.load())) if remind else _examine()
    failed = sum(each.state == "fail" for each in findings)
    if as_json:
        print(json.dumps([asdict(each) | {"ok": each.state != "fail"} for each in findings], indent=2))
    else:
        print(*map(_row, findings), sep="\n")
        if not remind:
            print(f"\n{failed} to mend." if failed else "\nNothing has failed. What is off is optional.")
    return int(failed > 0)


def _examine() -> list[Finding]:
    checks: dict[str, Check] = {"sandbox": machine.sandbox}
    path = settings_file.config_file()
    try:
        settings = settings_file.load()
    except CoachError as error:
        # Defaults in their place would have the other checks pass or fail on things that the user never chose.
        broken = Finding("settings", "fail", f"{error} The other checks wait for that.")
        return [broken, *_together(checks)]
    checks |= {name: partial(check, settings) for name, check in _WITH_SETTINGS.items()}
    read = f"Read from {path}." if path.exists() else f"To change the defaults, make {path}."
    return [Finding("settings", "ok", read), *_together(checks)]


def _together(checks: dict[str, Check]) -> list[Finding]:
    """Runs the checks in daemon threads, since a DNS look-up has no timeout and must not keep the program alive."""
    done: dict[str, list[Finding]] = {}

    def run(name: str) -> None:
        try:
            done[name] = list(checks[name]())
        except CoachError as error:
            done[name] = [Finding(name, "fail", str(error))]
        except Exception as error:  # a broken install is just what this command is for
            done[name] = [Finding(name, "fail", f"The check itself broke ({error!r}). Install the coach again.")]

    threads = [threading.Thread(target=run, args=(name,), daemon=True) for name in checks]
    deadline = time.monotonic() + _SECONDS
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join(max(0, deadline - time.monotonic()))
    late = f"No answer in {_SECONDS} seconds. Check the network, and try again."
    return [each for name in checks for each in done.get(name, [Finding(name, "warn", late)])]


def _row(finding: Finding) -> str:
    head = f"{'FAIL' if finding.state == 'fail' else finding.state:<6}{finding.name}".ljust(_INDENT)
    detail = " ".join(finding.detail.split())
    if not sys.stdout.isatty():
        return head + detail
    width = max(40, min(shutil.get_terminal_size().columns, 120))
    return textwrap.fill(
        detail,
        width,
        initial_indent=head,
        subsequent_indent=" " * _INDENT,
        break_long_words=False,
        break_on_hyphens=False,
    )

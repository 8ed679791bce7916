"""A notification on this computer's own screen. The text is only ever an argument, never part of a script."""

import shutil
import subprocess
from collections.abc import Iterator
from functools import partial

from leetcode_coach.integrations.reminders.channels.base import Check, DeliveryError, Destination, Setup
from leetcode_coach.integrations.reminders.digest import Digest

_SECONDS = 10
_APPLESCRIPT = ("on run argv", "display notification (item 2 of argv) with title (item 1 of argv)", "end run")
# notify-send reads backslash escapes in the body, and the desktop then reads it as markup.
_AS_TEXT = str.maketrans({"\\": "\\\\", "&": "&amp;", "<": "&lt;", ">": "&gt;"})


def destinations(setup: Setup) -> Iterator[Destination]:
    if setup.settings.desktop_reminders and (program := _program()):
        yield Destination("desktop", "desktop", partial(send, program))


def check(setup: Setup) -> Iterator[Check]:
    if not setup.settings.desktop_reminders:
        yield Check("off", "`desktop_reminders` is false.")
    elif program := _program():
        yield Check("ok", f"By {program}.", "desktop")
    else:
        yield Check("off", "Install notify-send (libnotify-bin or libnotify) for reminders on this screen.")


def _program() -> str | None:
    return next(filter(shutil.which, ("osascript", "notify-send")), None)


def send(name: str, digest: Digest) -> None:
    if name == "osascript":
        arguments = [*(word for line in _APPLESCRIPT for word in ("-e", line)), "--", digest.title, digest.body]
    else:
        arguments = ["--app-name=LeetCode coach", "--", digest.title, digest.body.translate(_AS_TEXT)]
    try:
        done = subprocess.run([name, *arguments], stdin=subprocess.DEVNULL, capture_output=True, timeout=_SECONDS)
    except subprocess.TimeoutExpired:
        raise DeliveryError(f"{name} did not finish in time.") from None
    except OSError as error:
        raise DeliveryError(f"{name} could not start: {error.strerror}.") from error
    if done.returncode:
        said = " ".join(done.stderr.decode(errors="replace").split())[:160] or f"exit status {done.returncode}"
        raise DeliveryError(f"{name} failed ({said}). With no desktop here, set `desktop_reminders = false`.")

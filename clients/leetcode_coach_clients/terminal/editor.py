"""Opening a file in the learner's editor."""

import os
import shlex
import shutil
import subprocess
from pathlib import Path

from leetcode_coach.core.errors import CoachError

_ACCEPT_LINE_NUMBER = ("vi", "vim", "nvim", "nano", "emacs", "emacsclient", "micro", "kak")


def edit(file: Path, line: int) -> None:
    """Returns when the editor closes. It opens at `line` if it can, and at its usual place if `line` is 0."""
    chosen = os.environ.get("VISUAL") or os.environ.get("EDITOR")
    editor = chosen or next(filter(shutil.which, ("nano", "editor")), "vi")
    try:
        command = shlex.split(editor)
        at = [f"+{line}"] if line and Path(command[0]).name in _ACCEPT_LINE_NUMBER else []
        status = subprocess.call([*command, *at, file])
    except (OSError, ValueError, IndexError):
        raise CoachError(f"Cannot start {editor}. Set EDITOR, or edit {file} yourself and type /run.") from None
    except KeyboardInterrupt:
        raise CoachError(f"Stopped waiting for the editor. When you have saved {file}, type /run.") from None
    if status:
        raise CoachError("The editor ended with an error, so the code was not run. Type /run to run it anyway.")

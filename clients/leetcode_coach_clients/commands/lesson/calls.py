"""What the lesson commands share: the current folder, and how they report a refusal."""

import json
import sys
from collections.abc import Callable
from pathlib import Path

from leetcode_coach.core.errors import BadInputError, CoachError, RelayError
from leetcode_coach_clients.connection.api import RefusedError


def here() -> str:
    try:
        return str(Path.cwd())
    except OSError:
        raise BadInputError("The current folder is gone. Change to another, and try again.") from None


def reporting(command: Callable[[], object], *, as_json: bool) -> int:
    """Runs the command. It returns 1 for a refusal and 2 for other errors, which `--json` also prints as JSON."""
    try:
        command()
    except CoachError as error:
        usual = "relay_error" if isinstance(error, RelayError) else "bad_input"
        if as_json:
            code = error.code if isinstance(error, RefusedError) else usual
            print(json.dumps({"ok": False, "code": code, "error": str(error)}))
        print(error, file=sys.stderr)
        return 1 if isinstance(error, RefusedError) else 2
    return 0

"""What every lesson command asks of the relay, and how it reports a refusal."""

import json
import sys
from collections.abc import Callable
from pathlib import Path

from leetcode_coach.config import settings
from leetcode_coach.core.errors import BadInputError, CoachError, RelayError
from leetcode_coach.core.text import inert
from leetcode_coach_clients.connection.api import Json, RefusedError, data_of
from leetcode_coach_clients.connection.daemon import Daemon


def here() -> str:
    try:
        return str(Path.cwd())
    except OSError:
        raise BadInputError("The current folder is gone. Change to another, and try again.") from None


class Relay:
    """The relay, started if need be. Its calls wait through a restart."""

    def __init__(self) -> None:
        self._daemon = Daemon(settings.load())
        self._daemon.ensure()

    def get(self, path: str) -> Json:
        return self._daemon.get(path)

    def send(self, kind: str, **body: object) -> Json:
        """Returns the result's data, or raises RefusedError."""
        return data_of(self._daemon.send(kind, **body))


def reporting(command: Callable[[], object], *, as_json: bool) -> int:
    """Runs the command. It returns 1 for a refusal and 2 for other errors, which `--json` also prints as JSON."""
    try:
        command()
    except CoachError as error:
        usual = "relay_error" if isinstance(error, RelayError) else "bad_input"
        if as_json:
            code = error.code if isinstance(error, RefusedError) else usual
            print(json.dumps({"ok": False, "code": code, "error": str(error)}))
        print(inert(str(error)), file=sys.stderr)
        return 1 if isinstance(error, RefusedError) else 2
    return 0

"""Groups a log's lines into commits. A commit is one whole request of the relay's, or one line by another program."""

import json
from collections.abc import Iterator
from typing import Any

_EVENTS = (
    *("chat", "grade", "code", "rung", "req", "req_check"),
    *("session_start", "session_end", "reveal", "postmortem", "retest"),
)
ENDINGS = {"postmortem": "done", "reveal": "reveal", "session_end": "ended"}


class Line(dict[str, Any]):
    source = b""
    """The line's bytes, as they are in the file."""

    def text(self, field: str) -> str | None:
        value = self.get(field)
        return value if isinstance(value, str) else None


def read(data: bytes) -> Iterator[list[Line]]:
    """Yields each commit. A request's lines count only once, and only if its last line is present."""
    pending: list[Line] = []
    done: set[str | None] = set()
    for line in _lines(data):
        match line.get("part"):
            case None:
                yield [line]
            case [int(n), int(total)]:
                rid = line.text("rid")
                if pending and (pending[-1].text("rid") != rid or pending[-1]["part"][0] >= n):
                    pending = []
                pending.append(line)
                if n == total:
                    if rid is None or rid not in done:
                        yield pending
                    done.add(rid)
                    pending = []


def _lines(data: bytes) -> Iterator[Line]:
    for marked in data.splitlines():
        source = marked.removeprefix("\ufeff".encode())
        try:
            fields = json.loads(source.decode(errors="replace"))
        except (ValueError, RecursionError):
            continue
        if isinstance(fields, dict) and fields.get("event") in _EVENTS:
            line = Line(fields)
            line.source = source
            yield line

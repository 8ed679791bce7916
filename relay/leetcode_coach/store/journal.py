"""The results of requests that logged nothing, such as refusals, so that a resend gets the same answer."""

import contextlib
import threading
from pathlib import Path

import msgspec

from leetcode_coach.files import lines
from leetcode_coach.protocol.results import Result
from leetcode_coach.store import records

GENERATION = 2000
"""The file is rotated when it holds this many results, so at least this many are remembered."""


class _Entry(msgspec.Struct):
    rid: str
    result: Result


class Journal:
    def __init__(self, folder: Path) -> None:
        self._path = folder / "results.jsonl"
        self._older_path = folder / "results.older.jsonl"
        self._newer = _read(self._path)
        self._older = _read(self._older_path)
        self._mutex = threading.Lock()

    def result(self, rid: str) -> Result | None:
        stored = self._newer.get(rid) or self._older.get(rid)
        return msgspec.json.decode(stored, type=Result) if stored else None

    def record(self, rid: str, result: Result) -> None:
        with self._mutex:
            if len(self._newer) >= GENERATION:
                with lines.as_advice(self._path), contextlib.suppress(FileNotFoundError):
                    self._path.replace(self._older_path)
                self._older, self._newer = self._newer, {}
            with lines.Locked(self._path, write=True) as file:
                file.append(records.json_line({"rid": rid, "result": result}))
            self._newer[rid] = msgspec.json.encode(result)


def _read(path: Path) -> dict[str, bytes]:
    results = {}
    with lines.as_advice(path), contextlib.suppress(FileNotFoundError):
        for line in path.read_bytes().splitlines():
            with contextlib.suppress(msgspec.DecodeError, ValueError, RecursionError):  # torn, or damaged since
                entry = msgspec.json.decode(line, type=_Entry)
                results[entry.rid] = msgspec.json.encode(entry.result)
    return results

"""Session logs, for a coach of your own. They are read and locked as the relay does it, so the two can share one."""

import contextlib
import os
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import reduce
from pathlib import Path
from typing import Any, get_args

import msgspec

from leetcode_coach.config import settings
from leetcode_coach.core.errors import StorageError
from leetcode_coach.core.session import events as e
from leetcode_coach.core.session.state import Session, evolve
from leetcode_coach.engine.clock import local_time
from leetcode_coach.engine.storage import Commit
from leetcode_coach.files import lines
from leetcode_coach.library.questions import slug_from
from leetcode_coach.store import folder, merge, records
from leetcode_coach.store.copies import SessionListing
from leetcode_coach.store.session_format import SessionReplay
from leetcode_coach.store.session_repository import LOOK_BACK

__all__ = ["EVENTS", "append", "current", "has_code", "log_of", "log_path", "read", "state"]

Line = dict[str, Any]
Events = Iterable[Mapping[str, Any]]
AnyPath = str | os.PathLike[str]
EVENTS: tuple[str, ...] = tuple(event.__struct_config__.tag for event in get_args(e.Event))
_RELAYS_OWN = ("rid", "part", "rev", "result")


def log_path(problem: str) -> Path:
    """Returns the file of the problem's unended session, or else today's, which may not exist yet.

    `problem` is a slug, URL or number.
    """
    slug, directory = slug_from(problem), settings.load().sessions_dir
    today = directory / f"{time.strftime('%Y-%m-%d')}-{slug}.jsonl"
    names = SessionListing(directory).logs_of(slug, LOOK_BACK)
    # Only the latest can be live: other writers carry on in the next day's file, and never end the first.
    for path in (today, *(directory / name for name in reversed(names))):
        if events := read(path):
            return path if state(events).live else today
    return today


def log_of(session_id: str) -> Path | None:
    """The file that holds a session. Its id starts with the date of that file."""
    directory, day = settings.load().sessions_dir, f"{session_id[:4]}-{session_id[4:6]}-{session_id[6:8]}-"
    listing = SessionListing(directory)
    for name in sorted({listing.original(name) for name in listing.names if day in name}):
        if session_id in _load(directory / name).states:
            return directory / name
    return None


def append(path: AnyPath, event: str, **fields: Any) -> None:
    """Appends one event and syncs it to disk. Raises ValueError for an unknown event, or fields of the wrong type."""
    line = _line({"event": event, **fields}, settings.load())
    with _locked(Path(path)) as (file, _):
        file.append(line)


def read(path: AnyPath) -> list[Line]:
    """Returns the events of the log and its copies as dicts. Skips damaged lines and requests that were cut short."""
    return _load(Path(path)).lines


def current(events: Events) -> list[Line]:
    """The events of the latest session."""
    kept: list[Line] = []
    sid = None
    for event in events:
        # A line of the relay's with a new `sid` is a new session even if its `session_start` was damaged.
        ours = event.get("sid") if event.get("part") else None
        if event.get("event") == "session_start" or (ours and sid and ours != sid):
            kept, sid = [], None
        kept.append(dict(event))
        sid = ours or sid
    return kept


def has_code(path: AnyPath) -> bool:
    """Whether the latest session in the file has a `code` event."""
    return state(read(path)).code_seen


def state(events: Events) -> Session:
    """Returns the state of the latest session. Events that the relay could not read are ignored."""
    found = []
    for event in current(events):
        with contextlib.suppress(ValueError, TypeError):
            found.append(records.decode(records.json_line(event)))
    start = found[0].event if found and isinstance(found[0].event, e.SessionStart) else e.SessionStart()
    start = msgspec.structs.replace(start, cluster=found[0].envelope.cluster if found else None)
    return reduce(evolve, (record.event for record in found), Session("", start))


class SharedLog:
    """A log as the engine sees it, for a writer that is not the relay: its lines carry no request id or result."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def read(self) -> dict[str, Session]:
        return {"": state(read(self._path))}

    def result(self, rid: str) -> None:
        return None

    def next_rev(self, state: Session) -> int:
        return state.rev

    def append(self, commit: Commit[Session], seen: Mapping[str, Session]) -> bool:
        chosen = settings.load()
        data = b"".join(_line(msgspec.to_builtins(event) | {"at": None}, chosen) for event in commit.decision.events)
        with _locked(self._path) as (file, history):
            if state(_Reader(self._path, history()).lines) != seen[""]:
                return False
            file.append(data)
        return True


@contextlib.contextmanager
def _locked(path: Path) -> Iterator[tuple[lines.Locked, Callable[[], bytes]]]:
    """Gives the log's file, once it has taken in what only its copies held, and a way to read the whole history."""
    log, copies = _with_copies(path)
    with lines.Locked(log, write=True) as file:

        def history() -> bytes:
            return merge.merged(file.read_from(0), copies)

        if copies:
            file.extend_to(history())
        yield file, history


def _line(fields: Line, chosen: settings.Settings) -> bytes:
    if fields["event"] not in EVENTS:
        raise ValueError(f"{fields['event']!r} is no event. Use one of: {', '.join(EVENTS)}.")
    if taken := [name for name in _RELAYS_OWN if name in fields]:
        raise ValueError(f"`{taken[0]}` marks the relay's own requests. Give the field another name.")
    ts = local_time(time.time_ns() // 1_000_000).isoformat(timespec="milliseconds")
    stamps = {"event": fields["event"], "ts": ts} | ({"cluster": chosen.cluster} if chosen.cluster else {})
    given = {name: value for name, value in fields.items() if value is not None}
    if given.get("role") == "learner":
        given["role"] = chosen.learner_role
    try:
        line = records.json_line(stamps | given)
        records.decode(line)
    except (ValueError, TypeError, RecursionError) as error:
        raise ValueError(f"That `{fields['event']}` event could not be read back: {error}.") from None
    return line


class _Reader(SessionReplay):
    """The relay's own replay, which also keeps each line that counted."""

    def __init__(self, path: Path, data: bytes) -> None:
        super().__init__(path.name)
        self.lines: list[Line] = []
        self.feed_all(data)

    def _apply(self, batch: list[records.Record]) -> None:
        self.lines += [msgspec.json.decode(record.line) for record in batch]
        super()._apply(batch)


def _load(path: Path) -> _Reader:
    path, copies = _with_copies(path)
    with lines.as_advice(path):
        if not path.exists() or path.is_char_device():  # /dev/null stands for no log, and is not ours to lock
            return _Reader(path, merge.merged(b"", copies))
        if not path.is_file():
            raise StorageError(f"{path} is no file. Give a log's own path, as `log_path` returns it.")
    with lines.Locked(path, write=False) as file:
        data = file.read_from(0)
    return _Reader(path, merge.merged(data, copies))


def _with_copies(path: Path) -> tuple[Path, list[bytes]]:
    """The log that the file is or copies, and what its copies hold."""
    if not folder.FILE.fullmatch(path.name):
        return path, []
    listing = SessionListing(path.parent)
    # A new file is what its name says, since its first line is not there yet to tell.
    name = listing.original(path.name) if path.name in listing.names else path.name
    return path.with_name(name), listing.read_copies(name)

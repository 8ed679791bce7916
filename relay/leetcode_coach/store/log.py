"""One log file, and the sessions that it holds as far as we have read it."""

import contextlib
import logging
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from leetcode_coach.core.state import Session
from leetcode_coach.errors import StorageError
from leetcode_coach.store import lines, records
from leetcode_coach.store.folder import NAME
from leetcode_coach.store.replay import Replay

_OVERLAP = 64

OnChange = Callable[["Log", Session, int], None]
"""Called with the log, a session's new state, and the number of messages that it had before."""
Commit = Callable[[bytes, Session, records.Record], None]
"""Takes one request's lines, the state that they lead to, and the last of them as a record."""

logger = logging.getLogger(__name__)


class Log:
    """Memory is a cache of the file: it changes only once the lines are on disk."""

    def __init__(self, path: Path, on_change: OnChange, on_result: Callable[[str], None] = lambda _: None) -> None:
        self.path = path
        self.name = path.name
        self._on_result = on_result
        self._on_change = on_change
        self._start_over()
        self.written = False
        """Whether this process has committed to it."""
        self.sessions: dict[str, Session] = {}
        """Replaced whole at each change, so any thread may read it without the lock."""

    def _start_over(self) -> None:
        name = NAME.fullmatch(self.name)
        assert name
        self._replay = Replay(name["day"], name["slug"], on_result=self._on_result)
        self.results = self._replay.results
        """By request id, as JSON. Only a relay's lines have any."""
        self._offset = 0
        self._line = 1
        self._tail = b""
        self._seen: tuple[int, int] | None = None
        self.damage: dict[int, str] = {}
        """A warning for each line that was skipped, by its number."""

    @property
    def last(self) -> Session | None:
        return next(reversed(self.sessions.values()), None)

    @property
    def size(self) -> int:
        """The bytes read so far. What it takes in memory is about the same."""
        return self._offset

    def refresh(self) -> None:
        """Folds in what others appended. It never waits: a locked file is left for next time."""
        try:
            stat = self.path.stat()
            if self._seen != (stat.st_size, stat.st_mtime_ns):
                self.load(patience=0)
                self._seen = (stat.st_size, stat.st_mtime_ns)
        except FileNotFoundError:  # deleting a log is how a learner forgets it
            self.sessions, self._seen = {}, None
        except (OSError, StorageError):
            pass  # the next write waits for the lock, or says what is wrong

    def load(self, patience: float = lines.LOCK_PATIENCE) -> None:
        with lines.Locked(self.path, write=False, patience=patience) as file:
            self._catch_up(file)

    @contextlib.contextmanager
    def writing(self) -> Iterator[Commit]:
        """Holds the lock, with the state up to date, and gives the function that commits."""
        with lines.Locked(self.path, write=True) as file:
            self._catch_up(file)

            def commit(data: bytes, session: Session, last: records.Record) -> None:
                file.append(data)
                self.written = True
                if session.id in self.sessions and file.size == self._offset + len(data):
                    # Nothing but these lines is new, so reading them back would give the state that we have.
                    self._replay.adopt(session, last)
                    self._line += data.count(b"\n")
                    self._advance(data, [session.id])
                else:
                    self._catch_up(file)

            yield commit

    def _catch_up(self, file: lines.Locked) -> None:
        data = file.read_from(self._offset - len(self._tail))
        if not data.startswith(self._tail):  # someone rewrote the file
            self._start_over()
            data = file.read_from(0)
        elif data == self._tail and self.sessions:
            return
        with contextlib.suppress(OSError):
            file.sync()  # its writer may have been killed between the write and the sync
        unread = data[len(self._tail) :]
        self._advance(unread[: self._fold(unread)], self._replay.sessions)

    def _advance(self, folded: bytes, touched: Iterable[str]) -> None:
        self._offset += len(folded)
        self._tail = (self._tail + folded[-_OVERLAP:])[-_OVERLAP:]
        before, self.sessions = self.sessions, dict(self._replay.sessions)
        for sid in touched:
            old, session = before.get(sid), self.sessions[sid]
            if old is not session and (old or session.live):  # reading an old log again changes nothing
                self._on_change(self, session, len(old.chat) if old else 0)

    def _fold(self, data: bytes) -> int:
        """Returns how many bytes are done with. An unfinished last line is read again next time."""
        *whole, rest = data.split(b"\n")
        for line in whole:
            self._feed(line)
            self._line += 1
        return len(data) if self._feed(rest) else len(data) - len(rest)

    def _feed(self, line: bytes) -> bool:
        if not line.strip():
            return True
        try:
            self._replay.feed(records.decode(line))
        except records.DamagedError as error:
            warning = f"Line {self._line} of {self.path} is damaged ({error}). It is skipped, and kept in the file."
            if self._line not in self.damage:
                logger.warning("%s", warning)
            self.damage[self._line] = warning
            return False
        self.damage.pop(self._line, None)
        return True

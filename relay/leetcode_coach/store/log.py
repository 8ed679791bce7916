"""One log, and the sessions that it and its copies hold as far as we have read them."""

import contextlib
import hashlib
import logging
import threading
from collections.abc import Callable, Iterable, Iterator
from itertools import takewhile
from operator import eq
from pathlib import Path

from leetcode_coach.core.errors import StorageError
from leetcode_coach.core.session.state import Session
from leetcode_coach.files import lines
from leetcode_coach.store import folder, merge, records
from leetcode_coach.store.copies import Listing
from leetcode_coach.store.replay import Replay

_OVERLAP = 64

OnChange = Callable[["Log", Session, int], None]
"""Called with the log, a session's new state, and the number of messages that it had before."""
Commit = Callable[[bytes, Session, records.Record], None]
"""Takes one request's lines, the state that they lead to, and the last of them as a record."""

logger = logging.getLogger(__name__)


class Log:
    """Memory is a cache of the files: it changes only once the lines are on disk."""

    def __init__(
        self,
        path: Path,
        on_change: OnChange,
        on_result: Callable[[str], None] = lambda _: None,
        listing: Callable[[], Listing] | None = None,
    ) -> None:
        self.path = path
        self.name = path.name
        self._on_result = on_result
        self._on_change = on_change
        self._listing = listing or (lambda: Listing(path.parent))
        self._mutex = threading.RLock()
        """For a log of which only copies are left, and so no file to lock."""
        self._start_over()
        self._seen: tuple[object, ...] = ()
        """The stamps of the file and its copies, when they were last read."""
        self._merged: bytes | None = None
        """The whole history, if copies hold some of it that the file lacks."""
        self._deleted = False
        self._rescued: str | None = None
        self.written = False
        """Whether this process has committed to it."""
        self.sessions: dict[str, Session] = {}
        """Replaced whole at each change, so any thread may read it without the lock."""
        self.results = self._replay.results
        """By request id, as JSON. Only a relay's lines have any."""

    def _start_over(self) -> None:
        self._replay = self._new_replay()
        self._data = bytearray()
        """The file as far as it is folded in. It is all that is left of those lines if the file is replaced."""
        self._line = 1
        self.damage: dict[int, str] = {}
        """A warning for each line that was skipped, by its number."""

    def _new_replay(self) -> Replay:
        name = folder.NAME.fullmatch(self.name)
        assert name
        return Replay(name["day"], name["slug"], on_result=self._on_result)

    @property
    def last(self) -> Session | None:
        return next(reversed(self.sessions.values()), None)

    @property
    def size(self) -> int:
        """The bytes read so far. What it takes in memory is about twice that."""
        return len(self._merged or self._data)

    @property
    def warnings(self) -> list[str]:
        return [*self.damage.values(), *filter(None, [self._rescued])]

    def refresh(self) -> None:
        """Folds in what others have written. It never waits: a locked file is left for next time."""
        with contextlib.suppress(OSError, StorageError):  # the next write waits for the lock, or says what is wrong
            stamp = None
            with contextlib.suppress(FileNotFoundError):
                stamp = lines.stamp_of(self.path.stat())
            if self._seen != (stamp, self._copy_stamps()):
                self.load(patience=0)

    def load(self, patience: float = lines.LOCK_PATIENCE) -> None:
        with lines.as_advice(self.path):
            there = self.path.exists()
        if there:
            with lines.Locked(self.path, write=False, patience=patience) as file, self._mutex:
                self._catch_up(file)
        elif self._mutex.acquire(timeout=patience):
            try:
                if not self.path.exists():  # else a writer got in first
                    self._catch_up(None)
            finally:
                self._mutex.release()

    @contextlib.contextmanager
    def writing(self) -> Iterator[Commit]:
        """Holds the lock, with the state up to date, and gives the function that commits."""
        with lines.Locked(self.path, write=True) as file, self._mutex:
            if file.created:
                self._catch_up(None)
            self._catch_up(file)
            if self._merged:
                file.extend_to(self._merged)
                self._catch_up(file)

            def commit(data: bytes, session: Session, last: records.Record) -> None:
                file.append(data)
                self.written = True
                if session.id in self.sessions and not self._merged and file.size == len(self._data) + len(data):
                    # Nothing but these lines is new, so reading them back would give the state that we have.
                    self._replay.adopt(session, last)
                    self._line += data.count(b"\n")
                    self._data += data
                    self._seen = (file.stamp, self._seen[1])
                    self._show(self._replay, [session.id])
                else:
                    self._catch_up(file)

            yield commit

    def _copy_stamps(self) -> dict[str, int]:
        names = self._listing().copies(self.name)
        return dict(zip(names, folder.stamps(self.path.parent, names), strict=True)) if names else {}

    def _catch_up(self, file: lines.Locked | None) -> None:
        seen = (file and file.stamp, self._copy_stamps())
        if seen == self._seen and (not file or self._ends_as_it_did(file)):
            return
        data = file.read_from(0) if file else b""
        rewritten = not data.startswith(self._data)
        # A sync tool that replaces the file may have made a copy of it just now.
        copies = (Listing(self.path.parent) if rewritten else self._listing()).read_copies(self.name)
        if not (data or copies) and (not file or self._deleted):  # deleting a log is how a learner forgets it
            self.sessions, self._deleted, self._seen = {}, True, seen
            return
        if rewritten or (self._merged and self.last and self.last.live):
            copies = self._with_rescued(data, copies)
        if rewritten:
            self._start_over()
        if file:
            with contextlib.suppress(OSError):
                file.sync()  # its writer may have been killed between the write and the sync
        unread = data[len(self._data) :]
        self._data += unread[: self._fold(unread)]
        whole = merge.merged(data, copies)
        self._merged, self._deleted, self._seen = None if whole is data else whole, False, seen
        replay = self._replayed(whole) if self._merged else self._replay
        self._show(replay, replay.sessions, reread=rewritten or bool(self._merged))

    def _ends_as_it_did(self, file: lines.Locked) -> bool:
        """Two changes within one tick of the clock may leave one stamp."""
        tail = self._data[-_OVERLAP:]
        return file.read_from(len(self._data) - len(tail)) == tail

    def _with_rescued(self, data: bytes, copies: list[bytes]) -> list[bytes]:
        """Saves what we have read as one more copy, if the files no longer hold it all.

        It does not go back into the file at once, since whatever is replacing that may be halfway through.
        """
        known = self._merged or bytes(self._data)
        left = merge.merged(data, copies)
        if not merge.lacks(left, known) or (self._deleted and not merge.related(left, known)):
            return copies
        kept = self.path.with_suffix(f".rescued-{hashlib.sha256(known).hexdigest()[:8]}.jsonl")
        lines.replace_file(kept, known)
        self._rescued = (
            f"{self.path} was changed by another program, and lacked some of your work. Nothing is lost: that work is "
            f"kept in {kept.name} beside it, and still counts. To edit a log yourself, stop the relay first."
        )
        logger.warning("%s", self._rescued)
        return Listing(self.path.parent).read_copies(self.name)

    def _replayed(self, data: bytes) -> Replay:
        replay = self._new_replay()
        for line in data.split(b"\n"):
            with contextlib.suppress(records.DamagedError):
                replay.feed(records.decode(line))
        return replay

    def _show(self, replay: Replay, touched: Iterable[str], *, reread: bool = False) -> None:
        before, self.sessions, self.results = self.sessions, dict(replay.sessions), replay.results
        for sid in touched:
            old, session = before.get(sid), self.sessions[sid]
            if old is session or not (old or session.live):  # reading an old log again changes nothing
                continue
            if not (old and reread):
                self._on_change(self, session, len(old.chat) if old else 0)
            elif old != session:
                same = takewhile(bool, map(eq, old.chat, session.chat))
                self._on_change(self, session, sum(same))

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

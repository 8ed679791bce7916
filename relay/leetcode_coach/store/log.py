"""One log file of either kind, and the states that it and its copies replay to."""

import contextlib
import hashlib
import logging
import threading
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Generic, Protocol, TypeVar

import msgspec

from leetcode_coach.core.errors import StorageError
from leetcode_coach.engine.replay import DamagedError, Replay, S
from leetcode_coach.engine.storage import Commit
from leetcode_coach.files import lines
from leetcode_coach.protocol.results import Result
from leetcode_coach.store import folder
from leetcode_coach.store.folder import Listing

L = TypeVar("L", bound=Listing, covariant=True)
_OVERLAP = 64
logger = logging.getLogger(__name__)


class Format(Protocol[S, L]):
    """How the logs of one kind are named, written, read and merged."""

    def listing(self, folder: Path) -> L: ...

    def replay(self, name: str) -> Replay[S]:
        """An empty replay for the log of this name."""

    def encode(self, commit: Commit[S]) -> bytes: ...

    def merged(self, log: bytes, copies: list[bytes]) -> bytes:
        """Returns the whole history, which is `log` itself if the copies add nothing."""

    def lacks(self, log: bytes, other: bytes) -> bool:
        """Whether the other holds a commit that the log does not."""

    def related(self, log: bytes, other: bytes) -> bool:
        """Whether the two share a commit."""


class Log(Generic[S]):
    """Memory is a cache of the files: it changes only once the lines are on disk.

    The file is locked only while bytes are read or appended, and the states that follow from them are published.
    """

    def __init__(
        self,
        path: Path,
        form: Format[S, Listing],
        *,
        listing: Callable[[], Listing] | None = None,
        next_rev: Callable[[S], int] = lambda state: state.rev,
        on_change: Callable[["Log[S]", S | None, S], None] = lambda *_: None,
    ) -> None:
        """`on_change` is given the log, and a session's state before and after."""
        self.path = path
        self.name = path.name
        self.next_rev = next_rev
        self._format = form
        self._on_change = on_change
        self._listing = listing or (lambda: form.listing(path.parent))
        self._mutex = threading.RLock()
        """Guards memory, also for a log of which only copies are left, and so no file to lock."""
        self._start_over()
        self._seen: tuple[object, ...] = ()
        """The stamps of the file and its copies, when they were last read."""
        self._merged: bytes | None = None
        """The whole history, if copies hold some of it that the file lacks."""
        self._deleted = False
        self._rescued: str | None = None
        self.written = False
        """Whether this process has committed to it."""
        self.states: dict[str, S] = {}
        """Replaced whole at each change, so any thread may read it without the lock."""
        self.results = self._replay.results

    def _start_over(self) -> None:
        self._replay = self._format.replay(self.name)
        self._data = bytearray()
        """The file as far as it has been replayed. It is all that is left of those lines if the file is replaced."""
        self._line = 1
        self.damage: dict[int, str] = {}
        """A warning for each line that was skipped, by its number."""

    @property
    def last(self) -> S | None:
        return next(reversed(self.states.values()), None)

    @property
    def history(self) -> bytes:
        return self._merged or bytes(self._data)

    @property
    def size(self) -> int:
        """The bytes read so far. The log takes about twice that in memory."""
        return len(self._merged or self._data)

    @property
    def warnings(self) -> list[str]:
        return [*self.damage.values(), *filter(None, [self._rescued])]

    def result(self, rid: str) -> Result | None:
        stored = self.results.get(rid)
        return msgspec.json.decode(stored, type=Result) if stored else None

    def read(self, patience: float = lines.LOCK_PATIENCE) -> dict[str, S]:
        """Reads what other programs have appended. It waits up to `patience` seconds for one that is writing."""
        stamp = None
        with lines.as_advice(self.path), contextlib.suppress(FileNotFoundError):
            stamp = lines.stamp_of(self.path.stat())
        if self._seen == (stamp, self._copy_stamps()):
            return self.states
        if stamp:
            with lines.Locked(self.path, write=False, patience=patience) as file, self._mutex:
                self._catch_up(file)
        elif self._mutex.acquire(timeout=patience):
            try:
                if not self.path.exists():  # else a writer got in first
                    self._catch_up(None)
            finally:
                self._mutex.release()
        return self.states

    def refresh(self) -> dict[str, S]:
        with contextlib.suppress(OSError, StorageError):  # the next write waits for the lock, or says what is wrong
            self.read(patience=0)
        return self.states

    def append(self, commit: Commit[S], seen: Mapping[str, S]) -> bool:
        data = self._format.encode(commit)
        with lines.Locked(self.path, write=True) as file, self._mutex:
            if file.created:
                self._catch_up(None)
            self._catch_up(file)
            if self._merged:
                file.extend_to(self._merged)
                self._catch_up(file)
            if self.states != seen:
                return False
            file.append(data)
            self.written = True
            is_all_that_is_new = not self._merged and file.size == len(self._data) + len(data)
            if is_all_that_is_new and commit.decision.state.id in self.states:
                self._replay.adopt(commit)
                self._data += data
                self._line += data.count(b"\n")
                self._seen = (file.stamp, self._seen[1])
                self._publish(self._replay)
            else:
                self._catch_up(file)
        return True

    def announce(self, session_id: str) -> None:
        with self._mutex:  # so that no listener hears of an older state after a newer one
            if state := self.states.get(session_id):
                self._on_change(self, state, state)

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
        copies = (self._format.listing(self.path.parent) if rewritten else self._listing()).read_copies(self.name)
        if not (data or copies) and (not file or self._deleted):  # deleting a log is how a learner forgets it
            self.states, self._deleted, self._seen = {}, True, seen
            return
        if rewritten or (self._merged and self.last and self.last.live):
            copies = self._with_rescued(data, copies)
        if rewritten:
            self._start_over()
        if file:
            with contextlib.suppress(OSError):
                file.sync()  # its writer may have been killed between the write and the sync
        self._replay_more(data[len(self._data) :])
        whole = self._format.merged(data, copies)
        self._merged, self._deleted, self._seen = None if whole is data else whole, False, seen
        replay = self._replay
        if self._merged:
            (replay := self._format.replay(self.name)).feed_all(whole)
        self._publish(replay)

    def _ends_as_it_did(self, file: lines.Locked) -> bool:
        """Compares the end of the file too, because two changes within one clock tick may leave the same stamp."""
        tail = self._data[-_OVERLAP:]
        return file.read_from(len(self._data) - len(tail)) == tail

    def _with_rescued(self, data: bytes, copies: list[bytes]) -> list[bytes]:
        """Saves what we have read as one more copy, if the files no longer hold it all.

        It does not go back into the file at once, since whatever is replacing that may be halfway through.
        """
        known, left = self.history, self._format.merged(data, copies)
        if not self._format.lacks(left, known) or (self._deleted and not self._format.related(left, known)):
            return copies
        kept = self.path.with_suffix(f".rescued-{hashlib.sha256(known).hexdigest()[:8]}.jsonl")
        lines.replace_file(kept, known)
        self._rescued = (
            f"{self.path} was changed by another program, and lacked some of your work. Nothing is lost: that work is "
            f"kept in {kept.name} beside it. To edit a log yourself, stop the relay first."
        )
        logger.warning("%s", self._rescued)
        return self._format.listing(self.path.parent).read_copies(self.name)

    def _publish(self, replay: Replay[S]) -> None:
        before, self.states, self.results = self.states, dict(replay.states), replay.results
        for session_id, state in self.states.items():
            old = before.get(session_id)
            # Listeners are not told when an old log is read, or when a replay gives the same state as before.
            if old is not state and (old or state.live) and not (old and old.rev == state.rev and old == state):
                self._on_change(self, old, state)

    def _replay_more(self, data: bytes) -> None:
        """Replays new bytes. An unfinished last line is left to be read again."""
        *whole, rest = data.split(b"\n")
        for line in whole:
            self._feed(line)
            self._line += 1
        self._data += data if self._feed(rest) else data[: len(data) - len(rest)]

    def _feed(self, line: bytes) -> bool:
        if not line.strip():
            return True
        try:
            self._replay.feed(line)
        except DamagedError as error:
            warning = f"Line {self._line} of {self.path} is damaged ({error}). It is skipped, and kept in the file."
            if self._line not in self.damage:
                logger.warning("%s", warning)
            self.damage[self._line] = warning
            return False
        self.damage.pop(self._line, None)
        return True

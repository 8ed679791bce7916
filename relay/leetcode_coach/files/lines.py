"""Writing files so that a crash loses nothing: replacing one whole, or appending lines to it under `flock`."""

import contextlib
import errno
import fcntl
import os
import time
from collections.abc import Iterator
from pathlib import Path

from leetcode_coach.core.errors import StorageError

LOCK_PATIENCE = 10.0


def _advice(error: OSError, path: Path) -> StorageError:
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return StorageError(
            f"The disk is full, so nothing was saved. Free some space for {path.parent}, then try again."
        )
    return StorageError(f"Cannot use {path}: {error.strerror}. Nothing was saved. Put that right, then try again.")


@contextlib.contextmanager
def as_advice(path: Path) -> Iterator[None]:
    """Turns an OSError into what the user should do about it."""
    try:
        yield
    except OSError as error:
        raise _advice(error, path) from error


def make_folder(folder: Path) -> None:
    if not folder.is_dir():
        make_folder(folder.parent)
        folder.mkdir(mode=0o700, exist_ok=True)
        sync_folder(folder.parent)


def sync_folder(folder: Path) -> None:
    """A new file survives a power cut only once its folder is synced."""
    fd = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(fd)
    finally:
        os.close(fd)


def replace_file(path: Path, data: bytes) -> None:
    """Writes a file that only the user can read, and syncs it. Readers see the old file or the whole new one."""
    draft = path.with_suffix(".new")
    with as_advice(path):
        make_folder(path.parent)
        draft.unlink(missing_ok=True)
        with os.fdopen(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
        sync_folder(path.parent)


class Locked:
    """The open file, locked for a `with` block. Each block opens it anew, so the lock holds between threads too."""

    def __init__(self, path: Path, *, write: bool, patience: float = LOCK_PATIENCE) -> None:
        self._path = path
        self._flags = os.O_RDWR | os.O_APPEND if write else os.O_RDONLY
        self.created = False
        self._patience = patience

    def __enter__(self) -> "Locked":
        with as_advice(self._path):
            self._fd = self._open()
        deadline = time.monotonic() + self._patience
        while not try_lock(self._fd):
            if time.monotonic() >= deadline:
                os.close(self._fd)
                raise StorageError(f"Another program is holding {self._path}. Close it, then try again.")
            time.sleep(0.002)
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        # Explicitly: a worker being forked in another thread holds a copy of the descriptor for a moment.
        fcntl.flock(self._fd, fcntl.LOCK_UN)
        os.close(self._fd)
        if isinstance(error, OSError):
            raise _advice(error, self._path) from error

    def _open(self) -> int:
        try:
            return os.open(self._path, self._flags)
        except FileNotFoundError:
            if self._flags == os.O_RDONLY:
                raise
        make_folder(self._path.parent)
        self.created = True
        return os.open(self._path, self._flags | os.O_CREAT, 0o600)

    @property
    def size(self) -> int:
        return os.lseek(self._fd, 0, os.SEEK_END)

    @property
    def stamp(self) -> tuple[int, ...]:
        return stamp_of(os.fstat(self._fd))

    def read_from(self, offset: int) -> bytes:
        return os.pread(self._fd, max(0, self.size - offset), offset)

    def sync(self) -> None:
        os.fsync(self._fd)

    def extend_to(self, whole: bytes) -> None:
        """If `whole` begins with the file's content, appends the rest of `whole`."""
        data = self.read_from(0)
        if whole.startswith(data) and (rest := whole[len(data) :].lstrip(b"\n")):
            self.append(rest)

    def append(self, lines: bytes) -> None:
        """Appends and syncs all of the lines, or none. A half-written last line is ended first, and is kept."""
        size = self.size
        data = memoryview(b"\n" + lines if size and os.pread(self._fd, 1, size - 1) != b"\n" else lines)
        try:
            while data:
                data = data[os.write(self._fd, data) :]
            self.sync()
            if not size:
                sync_folder(self._path.parent)
        except OSError:
            with contextlib.suppress(OSError):
                os.ftruncate(self._fd, size)  # only bytes of our own, which nobody has been told of
            raise


def stamp_of(stat: os.stat_result) -> tuple[int, ...]:
    """Returns a value that changes whenever the file does. It uses ctime, because sync tools can set mtime."""
    return stat.st_ino, stat.st_size, stat.st_ctime_ns


def try_lock(fd: int) -> bool:
    try:
        fcntl.flock(fd, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True

"""An append-only file of lines, shared between processes under `flock`."""

import contextlib
import errno
import fcntl
import os
import time
from collections.abc import Iterator
from pathlib import Path

from leetcode_coach.errors import StorageError

LOCK_PATIENCE = 10.0
_sync = getattr(os, "fdatasync", os.fsync)


@contextlib.contextmanager
def as_advice(path: Path) -> Iterator[None]:
    """Turns an OSError into what the user should do about it."""
    try:
        yield
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            advice = f"The disk is full, so nothing was saved. Free some space for {path.parent}, then try again."
        else:
            advice = f"Cannot use {path}: {error.strerror}. Nothing was saved. Put that right, then try again."
        raise StorageError(advice) from error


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
    """Private to the user, and synced. Readers see the old file or the whole new one."""
    draft = path.with_suffix(".new")
    with as_advice(path):
        make_folder(path.parent)
        draft.unlink(missing_ok=True)
        with os.fdopen(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "wb") as file:
            file.write(data)
            file.flush()
            _sync(file.fileno())
        draft.replace(path)
        sync_folder(path.parent)


class Locked:
    """The open file, for as long as its lock is held."""

    def __init__(self, path: Path, fd: int) -> None:
        self._path = path
        self._fd = fd

    @property
    def size(self) -> int:
        return os.lseek(self._fd, 0, os.SEEK_END)

    def read_from(self, offset: int) -> bytes:
        return os.pread(self._fd, max(0, self.size - offset), offset)

    def sync(self) -> None:
        _sync(self._fd)

    def append(self, lines: bytes) -> None:
        """All of it, synced, or none of it. A torn last line is closed first, and stays where it is."""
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


@contextlib.contextmanager
def locked(path: Path, *, write: bool, create: bool = False, patience: float = LOCK_PATIENCE) -> Iterator[Locked]:
    """Each call opens the file anew, so the lock also holds between threads."""
    with as_advice(path):
        if create:
            make_folder(path.parent)
        flags = (os.O_RDWR | os.O_APPEND if write else os.O_RDONLY) | os.O_CREAT * create
        fd = os.open(path, flags, 0o600)
        try:
            deadline = time.monotonic() + patience
            while not try_lock(fd):
                if time.monotonic() >= deadline:
                    raise StorageError(f"Another program is holding {path}. Close it, then try again.")
                time.sleep(0.002)
            yield Locked(path, fd)
        finally:
            # Explicitly: a worker being forked in another thread holds a copy of the descriptor for a moment.
            fcntl.flock(fd, fcntl.LOCK_UN)
            os.close(fd)


def try_lock(fd: int) -> bool:
    try:
        fcntl.flock(fd, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True
